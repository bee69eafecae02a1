//! The axes of charts, and their names. A name is made from what was measured.

use super::phrases::ordinal;
use super::tally::tallied_in_a_phrase;
use crate::results::{Axis, Measure, Subject};
use card::chart::{Along, Scale};
use dice::Number;
use eval::Tally;
use lang::Outcome;
use lang::prose::{capital, listed, singular};

/// A chart's axis for the values of an input.
pub fn along(axis: &Axis) -> Along {
    let place = |number: &Number| number.to_f64() * if axis.is_percent { 100.0 } else { 1.0 };
    let places = axis.numbers.iter().map(place).collect();
    Along {
        name: axis.label.clone(),
        texts: axis.texts.clone(),
        places,
        is_percent: axis.is_percent,
        marked: axis.marked,
        ends: [None, None],
    }
}

/// The same for the outcomes of a result.
pub fn along_outcomes(name: &str, outcomes: &[Outcome]) -> Along {
    let place = |outcome: &Outcome| {
        if let Outcome::Number(number) = outcome {
            Some(number.to_f64()).filter(|place| place.abs() < 1e15)
        } else {
            None
        }
    };
    let places = outcomes.iter().map(place).collect::<Option<_>>().unwrap_or_default();
    Along { name: name.into(), texts: outcomes.iter().map(Outcome::to_string).collect(), places, ..Along::default() }
}

/// A scale of chances.
pub fn chances() -> Scale {
    Scale { name: "Chance".into(), is_percent: true, ..Scale::default() }
}

/// The unit that these results share.
pub fn unit<'a>(mut subjects: impl Iterator<Item = &'a Subject>) -> Option<&'a str> {
    let first = subjects.next()?.unit.as_deref()?;
    subjects.all(|other| other.unit.as_deref() == Some(first)).then_some(first)
}

/// What an axis or a column of this measure is called.
pub fn measure_name(measure: &Measure, unit: Option<&str>, is_chance: bool) -> String {
    let name = match measure {
        Measure::Mean if is_chance => "chance".into(),
        Measure::Mean => "average".into(),
        Measure::Spread => {
            return format!(
                "Spread{} (standard deviation)",
                unit.map(|unit| format!(" of {unit}")).unwrap_or_default()
            );
        }
        Measure::Least => "least".into(),
        Measure::Most => "most".into(),
        Measure::Percentile(share) if *share == Number::fraction(1, 2) => "median".into(),
        Measure::Percentile(share) => format!("{} percentile of", ordinal(share)),
        Measure::Chance(_, outcomes) if outcomes[..] == [Outcome::Bool(true)] => return "Chance".into(),
        Measure::Chance(tally, outcomes) => {
            let each: Vec<_> = outcomes.iter().map(|outcome| tallied_in_a_phrase(outcome, *tally)).collect();
            let is_one = *tally == Tally::Exactly && outcomes[..] == [Outcome::from(1)];
            let unit = unit.map(|unit| if is_one { singular(unit) } else { unit.into() });
            let unit = unit.filter(|_| outcomes.iter().all(|outcome| outcome.number().is_some()));
            format!(
                "{} of {}{}",
                if each.len() > 1 { "mean chance" } else { "chance" },
                listed(&each, "and"),
                unit.map(|unit| format!(" {unit}")).unwrap_or_default()
            )
        }
    };
    match unit {
        Some(unit) if !matches!(measure, Measure::Chance(..)) => capital(&format!("{name} {unit}")),
        _ => capital(name.trim_end_matches(" of")),
    }
}

/// The scale for a measure of these results.
pub fn measure_scale<'a>(measure: &Measure, subjects: impl Iterator<Item = &'a Subject> + Clone) -> Scale {
    let is_percent = subjects.clone().all(|subject| measure.is_a_chance(subject));
    Scale { name: measure_name(measure, unit(subjects), is_percent), is_percent, ..Scale::default() }
}
