//! The results that a page's own answer speaks of. General views and what-ifs start from them.

use super::page_job::{Headline, Tallied};
use super::study::OpenStudy;
use crate::results::{Part, Pick};
use dice::Number;
use eval::{Odds, Tally};
use lang::{Comparison, Expr, Kind, Mechanic, Outcome, Piece, Statistic};

impl OpenStudy<'_> {
    /// Each statistic in the answer, in order.
    pub(crate) fn headlines(&self) -> &[Headline] {
        self.headlines.get_or_init(|| {
            let Some((answer, parts)) = self.answer_with_its_place() else { return Vec::new() };
            let pieces = self.mechanic().answers[answer].pieces.iter().zip(&parts).enumerate();
            pieces.filter_map(|(at, (piece, part))| self.headline(at, piece, part)).collect()
        })
    }

    /// The place of a result among those that the answer speaks of. Any other comes after them all.
    pub fn prominence(&self, pick: &Pick) -> usize {
        let is_it = |own: &Pick| {
            own.result == pick.result && own.field.as_ref().zip(pick.field.as_ref()).is_none_or(|(a, b)| a == b)
        };
        let place = self.headlines().iter().position(|headline| headline.pick.as_ref().is_some_and(is_it));
        place.unwrap_or(usize::MAX)
    }

    /// The one of these results that the answer speaks of first, or else the first.
    pub(crate) fn foremost<'p>(&self, picks: impl IntoIterator<Item = &'p Pick>) -> Option<&'p Pick> {
        picks.into_iter().min_by_key(|pick| self.prominence(pick))
    }

    /// The answer's figures for one result.
    pub(crate) fn headlines_of(&self, pick: &Pick) -> impl Iterator<Item = &Headline> {
        let key = pick.key();
        self.headlines().iter().filter(move |headline| headline.pick.as_ref().is_some_and(|own| own.key() == key))
    }

    /// The first outcome of a result whose chance the answer gives.
    pub fn outcome_in_the_answer(&self, pick: &Pick) -> Option<Outcome> {
        self.headlines_of(pick).find_map(|headline| Some(headline.chance_of.clone()?.outcome))
    }

    fn headline(&self, at: usize, piece: &Piece, part: &Part) -> Option<Headline> {
        let Piece::Figure { value: figure, .. } = piece else { return None };
        let (statistic, measured) = first_statistic(figure)?;
        let pick = self.result_written_as(measured);
        let mut headline = Headline { piece: at, is_the_result: pick.is_some(), pick, chance_of: None };
        if headline.is_the_result {
            return Some(headline);
        }
        let Some(index) = self.result_with_most_of(measured) else { return Some(headline) };
        if statistic == Statistic::Chance {
            let chance = match (part, &figure.kind) {
                (Part::Figure { value, .. }, Kind::Statistic(..)) => value.number(),
                _ => None,
            };
            let odds = self.worked(index).odds.ok();
            headline.chance_of = odds.and_then(|odds| outcomes_meant(measured, chance?, &odds));
        }
        Some(Headline { pick: Some(self.picks[index].clone()), ..headline })
    }

    fn result_written_as(&self, measured: &Expr) -> Option<Pick> {
        let mechanic = self.mechanic();
        let written_as = |expr: &Expr| {
            let is_it = |pick: &&Pick| spelt(mechanic, &mechanic.shows[pick.show].value) == spelt(mechanic, expr);
            self.picks.iter().filter(|pick| pick.counter.is_none()).find(is_it)
        };
        written_as(measured).cloned().or_else(|| {
            let Kind::Field(record, field) = &measured.kind else { return None };
            Some(written_as(record)?.with_field(field))
        })
    }

    /// The place of the first result that shares the longest roll with `measured`.
    fn result_with_most_of(&self, measured: &Expr) -> Option<usize> {
        let wanted = rolls_in(self.mechanic(), measured);
        let shared = |index: usize| {
            let pick = Some(&self.picks[index]).filter(|pick| pick.counter.is_none())?;
            let own = rolls_in(self.mechanic(), &self.mechanic().shows[pick.show].value);
            let longest = own.iter().filter(|own| wanted.contains(own)).map(String::len).max()?;
            Some((longest, std::cmp::Reverse(index)))
        };
        (0..self.picks.len()).filter_map(shared).max().map(|(_, std::cmp::Reverse(index))| index)
    }
}

fn first_statistic(expr: &Expr) -> Option<(Statistic, &Expr)> {
    match &expr.kind {
        Kind::Statistic(statistic, measured) => Some((*statistic, measured)),
        kind => kind.parts().into_iter().find_map(first_statistic),
    }
}

/// Inside a text, labels stand in single quotes.
fn spelt(mechanic: &Mechanic, expr: &Expr) -> String {
    mechanic.text(expr.span).chars().filter(|c| !c.is_whitespace() && !"'\"“”‘’".contains(*c)).collect()
}

/// Each part of an expression that varies from roll to roll.
fn rolls_in(mechanic: &Mechanic, expr: &Expr) -> Vec<String> {
    if matches!(expr.kind, Kind::Statistic(..)) || !(expr.rolls || expr.reads_a_roll) {
        return Vec::new();
    }
    let of_parts = expr.kind.parts().into_iter().flat_map(|part| rolls_in(mechanic, part));
    of_parts.chain([spelt(mechanic, expr)]).collect()
}

/// The outcomes that a test stands for: those that have its chance. Any label that it names settles a tie.
fn outcomes_meant(test: &Expr, chance: Number, odds: &Odds) -> Option<Tallied> {
    let (tally, named) = match &test.kind {
        Kind::Compare(comparison, sides) => {
            let tally = match comparison {
                Comparison::AtLeast | Comparison::Greater => Tally::AtLeast,
                Comparison::AtMost | Comparison::Less => Tally::AtMost,
                Comparison::Equal | Comparison::Unequal => Tally::Exactly,
            };
            (tally, if let Kind::Label(label) = &sides[1].kind { Some(&**label) } else { None })
        }
        _ => (Tally::Exactly, None),
    };
    let leeway = 2.0 * odds.precision.bound().map_or(0.0, |_| dice::limits::QUICK_BOUND);
    let has_the_chance = |outcome: &&Outcome| {
        odds.chance(tally, outcome).is_some_and(|own| own == chance || (&own - &chance).abs().to_f64() < leeway)
    };
    let candidates = odds.dist.outcomes().filter(|_| !odds.is_yes_or_no()).filter(has_the_chance);
    Some(Tallied { tally, outcome: candidates.max_by_key(|outcome| named == Some(&outcome.to_string()))?.clone() })
}
