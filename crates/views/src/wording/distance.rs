//! A distance between two results, in a sentence or a cell.

use super::style::Style;
use crate::results::{Gap, Measure, Subject};
use card::{Run, Text};
use dice::Number;
use eval::Odds;
use eval::distance::{Distance, DistanceUnit};

/// How a distance feels at the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Closeness {
    /// Nobody would notice.
    VeryClose,
    /// Few would.
    Close,
    /// Players would, in time.
    Noticeable,
    /// It is another game.
    FarApart,
}

/// The standard deviation, which a distance is judged against.
pub fn spread(odds: &Odds) -> Option<Number> {
    Some(odds.variance()?.root(Measure::SPREAD_PLACES))
}

/// `None` where there is nothing to measure by, or the bounds disagree. docs/guide.md gives these thresholds.
pub fn closeness(found: &Distance, is_chance: bool, spreads: &dyn Fn() -> Option<[Number; 2]>) -> Option<Closeness> {
    let yardstick = match found.unit {
        DistanceUnit::Own if !is_chance => spreads()?.iter().map(Number::to_f64).sum::<f64>() / 2.0,
        DistanceUnit::StepsOnAScale => 0.5,
        _ => 0.2,
    };
    let of = |distance: &Number| match distance.to_f64() {
        size if size < 0.1 * yardstick => Closeness::VeryClose,
        size if size < 0.3 * yardstick => Closeness::Close,
        size if size < yardstick => Closeness::Noticeable,
        _ => Closeness::FarApart,
    };
    (of(&found.low) == of(&found.high) && yardstick > 0.0).then(|| of(&found.low))
}

/// Whether both sides of a gap are chances, or yes or no.
pub fn is_of_chances(gap: &Gap, subject: &Subject) -> bool {
    subject.is_chance || gap.odds.iter().all(|odds| odds.is_yes_or_no())
}

/// Whether a player would notice a gap, as a sentence that follows another.
pub fn noticing(gap: &Gap, subject: &Subject) -> &'static str {
    let spreads = || Some([spread(&gap.odds[0])?, spread(&gap.odds[1])?]);
    match closeness(&gap.distance, is_of_chances(gap, subject), &spreads) {
        Some(Closeness::VeryClose) => " A player would hardly notice.",
        Some(Closeness::Close) => " A player might notice in time.",
        Some(Closeness::Noticeable) => " A player would notice.",
        Some(Closeness::FarApart) => " It plays like another game.",
        None => "",
    }
}

/// A distance in words, with its unit.
pub fn distance(distance: &Distance, subject: &Subject, style: Style) -> Text {
    let said = |number: &Number| match distance.unit {
        DistanceUnit::Own if subject.is_chance => points(number, style),
        DistanceUnit::Own => style.counted(number, subject),
        DistanceUnit::StepsOnAScale if *number == Number::ONE => say![style.amount(number), " step on the scale"],
        DistanceUnit::StepsOnAScale => say![style.amount(number), " steps on the scale"],
        DistanceUnit::ShareOfChance => say![style.as_a_share().said(number, true), " of the chance"],
    };
    if distance.low == distance.high {
        return said(&distance.low);
    }
    let unit = lang::prose::after(" ", subject.unit.as_deref());
    say!["between ", bound(&distance.low, false), " and ", bound(&distance.high, true), unit]
}

/// The gap between two chances.
pub fn points(gap: &Number, style: Style) -> Text {
    let unit = if *gap == Number::fraction(1, 100) { " percentage point" } else { " percentage points" };
    say![style.points(gap), unit]
}

/// A bound is rounded outward, so that it stays true.
fn bound(number: &Number, is_upper: bool) -> Run {
    let thousandths = number * &1000.into();
    (&if is_upper { thousandths.ceil() } else { thousandths.floor() } * &Number::fraction(1, 1000)).decimals(3).into()
}

/// A distance, or its bounds, for a table.
pub fn distance_cell(distance: &Distance, is_chance: bool, style: Style) -> Run {
    match distance.low == distance.high {
        true => style.for_gaps().figure(&distance.low, is_chance || distance.unit == DistanceUnit::ShareOfChance),
        false => format!("{} to {}", bound(&distance.low, false).text, bound(&distance.high, true).text).into(),
    }
}
