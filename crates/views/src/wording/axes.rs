//! The axes of charts, and their names. A name is made from what was measured.

use super::phrases::ordinal;
use super::style::Style;
use super::tally::tallied_in_a_phrase;
use crate::results::{Axis, Measure, Subject};
use card::chart::{Along, Chart, ChartKind, Scale, Series};
use card::{Run, Table};
use dice::Number;
use eval::Tally;
use lang::Outcome;
use lang::prose::{after, capital, listed, singular};

/// A chart's axis for the values of an input.
pub fn along(axis: &Axis) -> Along {
    let place = |number: &Number| number.to_f64() * if axis.is_percent { 100.0 } else { 1.0 };
    let places = axis.numbers.iter().map(place).collect();
    let texts = axis.texts.iter().map(|text| axis.spelt(text)).collect();
    let ending = if axis.is_a_target { "+" } else { "" };
    let affixes = ["", if axis.is_percent { "%" } else { ending }].map(String::from);
    Along { name: axis.label.clone(), texts, places, affixes, marked: axis.marked, ..Along::default() }
}

/// A chart over the values of an input: lines where those are numbers, and otherwise bars.
pub fn chart_over(axis: &Axis, y: Scale, series: Vec<Series>) -> Chart {
    Chart::new(if axis.numbers.is_empty() { ChartKind::Bars } else { ChartKind::Lines }, along(axis), y, series)
}

/// A table with a row for each value of an input.
pub fn table_over(axis: &Axis) -> Table {
    // A spreadsheet gets the 3 of `3+`.
    let header = |place: usize| match axis.numbers.get(place).filter(|_| axis.is_a_target) {
        Some(number) => Run { text: axis.spelt_at(place), exact: None, ..Style::default().amount(number) },
        None => axis.spelt_at(place).into(),
    };
    Table { marked: axis.marked, ..Table::down(&axis.label, (0..axis.texts.len()).map(header)) }
}

/// A chart's axis for some results.
pub fn along_results<'a>(subjects: impl Iterator<Item = &'a Subject>) -> Along {
    let looks: Vec<Series> = subjects.map(|subject| subject.series(0, Vec::new())).collect();
    Along { texts: looks.iter().map(|row| row.name.clone()).collect(), looks, ..Along::default() }
}

/// The same for the outcomes of a result.
pub fn along_outcomes(name: &str, outcomes: &[Outcome]) -> Along {
    let place = |outcome: &Outcome| match outcome {
        Outcome::Number(number) => Some(number.to_f64()).filter(|place| place.abs() < 1e15),
        _ => None,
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
        Measure::Spread => return format!("Spread{} (standard deviation)", after(" of ", unit)),
        Measure::Least => "least".into(),
        Measure::Most => "most".into(),
        Measure::Percentile(share) if *share == Number::fraction(1, 2) => "median".into(),
        Measure::Percentile(share) => return format!("{} percentile{}", ordinal(share), after(" of ", unit)),
        Measure::Score(_) => return "Chance to win, with a draw as half".into(),
        Measure::Chance(_, outcomes) if outcomes[..] == [Outcome::Bool(true)] => return "Chance".into(),
        Measure::Chance(tally, outcomes) => {
            let each: Vec<_> = outcomes.iter().map(|outcome| tallied_in_a_phrase(outcome, *tally)).collect();
            let is_one = *tally == Tally::Exactly && outcomes[..] == [Outcome::from(1)];
            let unit = unit.map(|unit| if is_one { singular(unit) } else { unit.into() });
            let unit = unit.filter(|_| outcomes.iter().all(|outcome| outcome.number().is_some()));
            let chance = if each.len() > 1 { "mean chance" } else { "chance" };
            format!("{chance} of {}{}", listed(&each, "and"), after(" ", unit.as_deref()))
        }
    };
    match unit {
        Some(unit) if !matches!(measure, Measure::Chance(..)) => capital(&format!("{name} {unit}")),
        _ => capital(&name),
    }
}

/// The scale for a measure of these results.
pub fn measure_scale<'a>(measure: &Measure, subjects: impl Iterator<Item = &'a Subject> + Clone) -> Scale {
    let is_percent = subjects.clone().all(|subject| measure.is_a_chance(subject));
    Scale { name: measure_name(measure, unit(subjects), is_percent), is_percent, ..Scale::default() }
}
