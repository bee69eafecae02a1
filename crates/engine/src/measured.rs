//! One figure for a whole result.

use crate::question::{Found, refuse};
use dice::Number;
use lang::Outcome;
use study::report::{Band, Measure, Point};
use study::{Odds, Tally};
use words::Refusal;

/// The band round a figure.
#[derive(Clone)]
pub enum Spread {
    None,
    /// Least to most, or these percentiles where there is no most.
    Range(Number),
    Percentiles(Number),
}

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
            return refuse(Refusal::NotYesOrNoHere);
        }
        Measure::Chance(_, wanted)
            if odds.is_yes_or_no() && wanted.iter().any(|outcome| outcome.number().is_none()) =>
        {
            return refuse(Refusal::OtherSortOfOutcome);
        }
        Measure::Chance(tally, wanted) => mean_chance(odds, *tally, wanted),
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

fn why_not(odds: &Odds, measure: &Measure) -> Refusal {
    match measure {
        Measure::Chance(_, outcomes) if outcomes.is_empty() => Refusal::NoOutcome,
        Measure::Most if odds.unbounded().above => Refusal::NoMost,
        Measure::Least if odds.unbounded().below => Refusal::NoLeast,
        _ if odds.endless.is_some() => Refusal::BeyondTheListed,
        Measure::Mean | Measure::Spread => Refusal::NoAverage,
        _ => Refusal::NoOrder,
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
