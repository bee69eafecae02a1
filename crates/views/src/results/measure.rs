//! One figure for a whole result.

use super::entry::Subject;
use super::refusal::refuse;
use dice::Number;
use eval::{Found, Odds, Tally};
use lang::Outcome;
use serde::{Deserialize, Serialize};

/// One figure for a whole result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure<O = Outcome> {
    /// The average.
    Mean,
    /// The standard deviation, rounded down to [`Measure::SPREAD_PLACES`].
    Spread,
    /// The least that can come up.
    Least,
    /// The most that can come up.
    Most,
    /// The outcome that this share of the rolls is at or below.
    Percentile(Number),
    /// With several outcomes, the mean of their chances.
    Chance(Tally, Vec<O>),
    /// The chance of the first of these, a win, and half that of the second, a draw.
    Score([O; 2]),
}

impl<O> Measure<O> {
    /// The same, with its outcomes in another form.
    pub(crate) fn map<T>(&self, change: impl Fn(&O) -> T) -> Measure<T> {
        match self {
            Self::Mean => Measure::Mean,
            Self::Spread => Measure::Spread,
            Self::Least => Measure::Least,
            Self::Most => Measure::Most,
            Self::Percentile(share) => Measure::Percentile(share.clone()),
            Self::Chance(tally, outcomes) => Measure::Chance(*tally, outcomes.iter().map(change).collect()),
            Self::Score([win, draw]) => Measure::Score([change(win), change(draw)]),
        }
    }
}

impl Measure {
    /// The decimal places that a spread is kept to.
    pub const SPREAD_PLACES: u32 = 9;

    /// Whether this figure of that result is a chance.
    pub fn is_a_chance(&self, subject: &Subject) -> bool {
        matches!(self, Self::Chance(..) | Self::Score(_)) || (subject.is_chance && *self != Self::Spread)
    }
}

/// A figure, or why there is none.
pub type Measured = Found<Point>;

/// One figure of a sweep, a grid or a ranking.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Point {
    /// The figure.
    pub value: Number,
    /// The label that the value is the place of.
    pub label: Option<String>,
    /// The outcomes round it.
    pub band: Option<Band>,
}

/// A range of outcomes round an average.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Band {
    /// The bottom.
    pub low: Number,
    /// The top.
    pub high: Number,
    /// The percentile that stands at the top; the one at the bottom mirrors it. `None` for least to most.
    pub percentile: Option<Number>,
}

/// The band that is wanted round a figure.
#[derive(Clone, Serialize, Deserialize)]
pub enum Spread {
    /// No band.
    None,
    /// Least to most, or these percentiles where there is no most.
    Range(Number),
    /// From the mirror of this percentile up to it.
    Percentiles(Number),
}

/// A figure of some odds, with its band.
pub fn measured(odds: &Odds, measure: &Measure, spread: &Spread) -> Found<Point> {
    let outcome = match measure {
        Measure::Least => odds.least(),
        Measure::Most => odds.most(),
        Measure::Percentile(share) => odds.percentile(share),
        _ => None,
    };
    let value = match measure {
        Measure::Mean => odds.mean(),
        Measure::Spread => odds.variance().map(|variance| variance.root(Measure::SPREAD_PLACES)),
        // Among numbers, yes would be taken for 1.
        Measure::Chance(_, wanted) if matches!(wanted[..], [Outcome::Bool(_)]) && !odds.is_yes_or_no() => {
            return refuse("There the result is not yes or no, so it has no chance of either.");
        }
        Measure::Chance(_, wanted)
            if odds.is_yes_or_no() && wanted.iter().any(|outcome| outcome.number().is_none()) =>
        {
            return refuse("It has outcomes of another sort, so it needs a chart of its own.");
        }
        Measure::Chance(tally, wanted) => mean_chance(odds, *tally, wanted),
        Measure::Score([win, draw]) => {
            let [win, draw] = [win, draw].map(|outcome| odds.chance(Tally::Exactly, outcome));
            win.zip(draw).map(|(win, draw)| &win + &(&draw * &Number::fraction(1, 2)))
        }
        _ => outcome.and_then(|outcome| Outcome::positions([outcome].into_iter())?.pop()),
    };
    let Some(value) = value else { return refuse(why_not(odds, measure)) };
    let label = outcome.filter(|outcome| outcome.number().is_none()).map(ToString::to_string);
    Ok(Point { value, label, band: band(odds, spread) })
}

fn mean_chance(odds: &Odds, tally: Tally, outcomes: &[Outcome]) -> Option<Number> {
    let is_comparable =
        |wanted| tally == Tally::Exactly || Outcome::positions(odds.dist.outcomes().chain([wanted])).is_some();
    let chances = outcomes.iter().map(|wanted| odds.chance(tally, wanted).filter(|_| is_comparable(wanted)));
    chances.sum::<Option<Number>>()?.divided_by(&(outcomes.len() as i64).into())
}

fn why_not(odds: &Odds, measure: &Measure) -> &'static str {
    match measure {
        Measure::Chance(_, outcomes) if outcomes.is_empty() => "Pick an outcome.",
        Measure::Most if odds.unbounded().above => "There is no limit to the most.",
        Measure::Least if odds.unbounded().below => "There is no limit to the least.",
        _ if odds.endless.is_some() => {
            "That lies beyond the counts that are listed. Compare the count with it in the rule."
        }
        Measure::Mean | Measure::Spread => {
            "These outcomes are labels, so they have no average. Ask for the chance of one."
        }
        _ => "These outcomes have no order that holds them all. Put them on a `scale`, or ask for exactly one.",
    }
}

fn band(odds: &Odds, spread: &Spread) -> Option<Band> {
    match spread {
        Spread::None => None,
        Spread::Range(_) if !odds.unbounded().is_any() => {
            Some(Band { low: odds.least()?.number()?, high: odds.most()?.number()?, percentile: None })
        }
        Spread::Range(share) | Spread::Percentiles(share) => Some(Band {
            low: odds.percentile(&(&Number::ONE - share))?.number()?,
            high: odds.percentile(share)?.number()?,
            percentile: Some(share.clone()),
        }),
    }
}

/// Whether two figures are the same, with their bands, or both are missing.
pub fn are_equal(a: &Measured, b: &Measured) -> bool {
    let figures = |point: &Measured| {
        let point = point.as_ref().ok()?;
        Some((point.value.clone(), point.band.as_ref().map(|band| [band.low.clone(), band.high.clone()])))
    };
    figures(a) == figures(b)
}
