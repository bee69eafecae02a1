//! The one figure that two results are set against each other by, and the gap in it.

use super::two_sides::Comparison;
use crate::prelude::*;
use crate::results::{Gap, measured};
use crate::wording::{points, spread, unit};
use dice::limits::LISTED_OUTCOMES;
use eval::Tally;
use eval::distance::DistanceUnit;

/// A figure of the first result and of the second, if both have it.
pub type Pair = Option<[Number; 2]>;

/// A comparison, as its card reads it.
pub struct Sides<'a> {
    pub comparison: &'a Comparison,
    /// The average or, for named outcomes, the chance of the one that differs most.
    pub measure: Measure,
    /// What that figure is counted in.
    pub subject: Subject,
    /// That figure of both results, at each place.
    pub figures: Vec<Pair>,
    /// The second's less the first's.
    pub leads: Vec<Option<Number>>,
    /// The spreads of both, where they are numbers.
    pub spreads: Vec<Pair>,
    pub style: Style,
}

impl<'a> Sides<'a> {
    pub fn of(comparison: &'a Comparison, style: Style) -> Self {
        let known = || comparison.gaps.iter().flatten();
        let are_numbers = comparison.distance.unit == DistanceUnit::Own;
        let measure = match are_numbers {
            true => Measure::Mean,
            false => Measure::Chance(Tally::Exactly, Vec::from_iter(most_unlike(known()))),
        };
        let is_chance = !are_numbers
            || known().flat_map(|gap| &gap.odds).all(|odds| odds.is_yes_or_no())
            || comparison.subjects.iter().all(|subject| subject.is_chance);
        let unit = unit(comparison.subjects.iter()).filter(|_| !is_chance).map(String::from);
        let figure = |odds: &Odds| Some(measured(odds, &measure, &Spread::None).ok()?.value);
        let figures = comparison.each(&|gap| Some([figure(&gap.odds[0])?, figure(&gap.odds[1])?]));
        let leads = leads_of(&figures);
        let spreads = comparison.each(&|gap| Some([spread(&gap.odds[0])?, spread(&gap.odds[1])?]));
        Self {
            comparison,
            subject: Subject { unit, is_chance, ..Subject::default() },
            measure,
            figures,
            leads,
            spreads,
            style,
        }
    }

    /// What the figure is called in a sentence.
    pub fn figure(&self) -> String {
        match &self.measure {
            Measure::Chance(_, outcomes) if !outcomes.is_empty() => format!("the chance of “{}”", outcomes[0]),
            _ if self.subject.is_chance && !self.are_rolled_amounts() => "the chance".into(),
            _ => "the average".into(),
        }
    }

    /// Whether the results are numbers that vary, so that there is more to them than one figure each.
    pub fn are_rolled_amounts(&self) -> bool {
        let varies = |gap: &Gap| !gap.is_of_fixed_figures() && !gap.odds.iter().all(|odds| odds.is_yes_or_no());
        self.measure == Measure::Mean && self.comparison.gaps.iter().flatten().any(varies)
    }

    /// The size of a lead, with its unit.
    pub fn size(&self, lead: &Number) -> Text {
        match self.subject.is_chance {
            true => points(&lead.abs(), self.style),
            false => say![self.style.headline(&lead.abs(), false), self.subject.unit_after(&lead.abs())],
        }
    }

    /// That of the first result or the second, in quotes.
    pub fn name(&self, side: usize) -> Text {
        quoted(&self.comparison.subjects[side].name)
    }

    /// Whether the lead is one amount at every place.
    pub fn has_one_lead(&self) -> bool {
        let known = || self.leads.iter().flatten();
        known().all(|lead| Some(lead) == known().next())
    }
}

/// Those of the numbers that are furthest from 0.
pub fn places_of_the_largest(numbers: &[Option<Number>]) -> Vec<usize> {
    let most = numbers.iter().flatten().map(Number::abs).max();
    (0..numbers.len()).filter(|place| most.is_some() && numbers[*place].as_ref().map(Number::abs) == most).collect()
}

/// The outcomes that either result has, in order. Yes and no are 1 and 0.
pub fn outcomes(gap: &Gap) -> Vec<Outcome> {
    let plain = |outcome: &Outcome| outcome.number().map_or(outcome.clone(), Outcome::Number);
    Outcome::distinct(gap.odds.iter().flat_map(|odds| odds.dist.outcomes()).map(plain).collect())
}

/// The second's figure less the first's, wherever both have one.
pub fn leads_of(pairs: &[Pair]) -> Vec<Option<Number>> {
    pairs.iter().map(|pair| pair.as_ref().map(|[first, second]| second - first)).collect()
}

/// The two chances of each of these outcomes, where both results list it.
pub fn chances_of(gap: &Gap, outcomes: &[Outcome]) -> Vec<Pair> {
    let [first, second] = gap.odds.each_ref().map(|odds| odds.chances(Tally::Exactly, outcomes));
    first.into_iter().zip(second).map(|(first, second)| Some([first?, second?])).collect()
}

/// Those of the chances that are known, and last those of all the other outcomes.
pub fn with_the_rest(chances: &[Pair]) -> Vec<[f64; 2]> {
    let mut all: Vec<_> = chances.iter().flatten().map(|pair| pair.each_ref().map(Number::to_f64)).collect();
    all.push([0, 1].map(|side| (1.0 - all.iter().map(|pair| pair[side]).sum::<f64>()).max(0.0)));
    all
}

/// The outcome whose two chances are furthest apart anywhere. Of equals it is the last, which on most scales is the win.
fn most_unlike<'a>(gaps: impl Iterator<Item = &'a Gap>) -> Option<Outcome> {
    let widest = |gap: &Gap| {
        let mut outcomes = outcomes(gap);
        outcomes.truncate(LISTED_OUTCOMES);
        let sizes = leads_of(&chances_of(gap, &outcomes)).into_iter().map(|lead| lead.map(|lead| lead.abs()));
        sizes.zip(outcomes).max()
    };
    gaps.filter_map(widest).max().map(|(_, outcome)| outcome)
}
