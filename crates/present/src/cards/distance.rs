//! A distance between two results, in a sentence or a cell.

use crate::{Run, Style, Text};
use dice::Number;
use study::report::{Distance, DistanceUnit, Subject};

/// A distance in words, with its unit.
pub fn distance(distance: &Distance, subject: &Subject, style: Style) -> Text {
    let said = |number: &Number| match distance.unit {
        DistanceUnit::Own if subject.is_chance => points(number, style),
        DistanceUnit::Own => style.counted(number, subject),
        DistanceUnit::StepsOnAScale => say![
            style.amount(number),
            if *number == Number::ONE { " step on the scale" } else { " steps on the scale" }
        ],
        DistanceUnit::ShareOfChance => say![style.as_a_share().said(number, true), " of the chance"],
    };
    if distance.low == distance.high {
        said(&distance.low)
    } else {
        say![
            "between ",
            bound(&distance.low, false),
            " and ",
            bound(&distance.high, true),
            subject.unit.as_ref().map(|unit| format!(" {unit}")).unwrap_or_default()
        ]
    }
}

/// The gap between two chances.
pub fn points(gap: &Number, style: Style) -> Text {
    let mut run = style.as_a_share().said(gap, true);
    run.text = run.text.replace('%', "");
    let unit = if run.text == "1" { " percentage point" } else { " percentage points" };
    say![run, unit]
}

/// A bound is rounded outward, so that it stays true.
fn bound(number: &Number, is_upper: bool) -> Run {
    let thousandths = number * &1000.into();
    (&if is_upper { thousandths.ceil() } else { thousandths.floor() } * &Number::fraction(1, 1000)).decimals(3).into()
}

pub fn distance_cell(distance: &Distance, is_chance: bool, style: Style) -> Run {
    match distance.low == distance.high {
        true => style.for_gaps().figure(&distance.low, is_chance || distance.unit == DistanceUnit::ShareOfChance),
        false => format!("{} to {}", bound(&distance.low, false).text, bound(&distance.high, true).text).into(),
    }
}
