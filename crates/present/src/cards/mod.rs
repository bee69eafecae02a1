//! The body of a card for each kind of finding.

mod compare;
mod explain;
mod grids;
#[cfg(feature = "tools")]
mod matches;
mod odds;
mod stack;
mod summary;
mod sweep;
#[cfg(feature = "tools")]
mod tables;

use crate::chart::{Along, Dot, Scale};
use crate::numbers::decimal;
use crate::{Card, Cell, Run, Style, Text};
use dice::Number;
use lang::Diagnostic;
use study::prose::{capital, listed};
use study::report::{Axis, Caveats, Finding, Measure, Measured, Point, Subject, View};
use study::{Outcome, Tally};

const GAP: &str = "—";
const MOST_REASONS: usize = 3;

type Figure<T> = fn(&study::Odds) -> Option<T>;

pub struct Context<'a> {
    pub style: Style,
    pub view: &'a View,
    pub caveats: &'a Caveats,
}

pub fn of(finding: &Finding, context: &Context) -> Card {
    match finding {
        Finding::Odds { entries, tally } => odds::card(entries, *tally, context),
        Finding::Summary { entries, percentile } => summary::card(entries, percentile, context),
        Finding::Rank { measure, items } => summary::ranked(measure, items, context),
        Finding::Joint { subject, odds, fields } => grids::joint(subject, odds, fields, context),
        Finding::Grid { subject, measure, across, down, rows } => {
            grids::swept(subject, measure, [across, down], rows, context)
        }
        Finding::Sweep(sweep) => sweep::card(sweep, context),
        Finding::Stack { subject, axis, odds } => stack::card(subject, axis, odds, context),
        Finding::Words(entries) => explain::words(entries),
        Finding::Working(subject, working) => explain::working(subject, working.as_ref(), context),
        Finding::Throw { subject, throw, seed } => explain::throw(subject, throw, *seed, context),
        Finding::Comparison(comparison) => compare::card(comparison, context),
        #[cfg(feature = "tools")]
        Finding::Matches(matches) => matches::card(matches, context),
        #[cfg(feature = "tools")]
        Finding::Made(made) => tables::made(made, context),
        #[cfg(feature = "tools")]
        Finding::Smoothed(smoothed) => tables::smoothed(smoothed, context),
        #[cfg(not(feature = "tools"))]
        Finding::Matches(_) | Finding::Made(_) | Finding::Smoothed(_) => Card::default(),
    }
}

impl Context<'_> {
    fn style(&self, subject: &Subject) -> Style {
        self.style.for_result(subject, self.caveats)
    }

    fn point(&self, point: &Point, measure: &Measure, subject: &Subject) -> Run {
        match (&point.label, measure) {
            (Some(label), _) => label.into(),
            (None, Measure::Spread) => self.style(subject).rough(&point.value),
            _ => self.style(subject).figure(&point.value, is_a_chance(measure, subject)),
        }
    }

    fn cell(&self, point: &Measured, measure: &Measure, subject: &Subject) -> Cell {
        point.as_ref().map_or(GAP.into(), |point| self.point(point, measure, subject).into())
    }

    fn dot(&self, point: &Measured, measure: &Measure, subject: &Subject) -> Option<Dot> {
        let point = point.as_ref().ok()?;
        let band = point.band.as_ref().filter(|band| band.low != band.high || band.low != point.value);
        let ends =
            band.map(|band| format!(", from {} to {}", decimal(&band.low), decimal(&band.high))).unwrap_or_default();
        let mut dot = Dot::new(&point.value, &self.point(point, measure, subject));
        dot.text += &ends;
        Some(Dot { band: point.band.as_ref().map(|band| [band.low.to_f64(), band.high.to_f64()]), ..dot })
    }
}

fn is_a_chance(measure: &Measure, subject: &Subject) -> bool {
    matches!(measure, Measure::Chance(..)) || (subject.is_chance && *measure != Measure::Spread)
}

fn along(axis: &Axis) -> Along {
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

fn along_outcomes(name: &str, outcomes: &[Outcome]) -> Along {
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

fn chances() -> Scale {
    Scale { name: "Chance".into(), is_percent: true, ..Scale::default() }
}

/// The unit that these results share.
fn unit<'a>(mut subjects: impl Iterator<Item = &'a Subject>) -> Option<&'a str> {
    let first = subjects.next()?.unit.as_deref()?;
    subjects.all(|other| other.unit.as_deref() == Some(first)).then_some(first)
}

fn ordinal(share: &Number) -> String {
    let number = decimal(&(share * &100.into()));
    let ending = [("11", "th"), ("12", "th"), ("13", "th"), ("1", "st"), ("2", "nd"), ("3", "rd")]
        .into_iter()
        .find(|(end, _)| number.ends_with(end));
    format!("{number}{}", ending.map_or("th", |(_, ending)| ending))
}

/// `2 or more`, `Pin or worse`.
fn tallied(outcome: &Outcome, tally: Tally) -> String {
    let words = match (tally, outcome.number().is_some()) {
        (Tally::Exactly, _) => "",
        (Tally::AtLeast, true) => " or more",
        (Tally::AtMost, true) => " or less",
        (Tally::AtLeast, false) => " or worse",
        (Tally::AtMost, false) => " or milder",
    };
    format!("{outcome}{words}")
}

fn measure_name(measure: &Measure, unit: Option<&str>, is_chance: bool) -> String {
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
            let each: Vec<_> = outcomes.iter().map(|outcome| tallied(outcome, *tally)).collect();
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

fn measure_scale<'a>(measure: &Measure, subjects: impl Iterator<Item = &'a Subject> + Clone) -> Scale {
    let is_percent = subjects.clone().all(|subject| is_a_chance(measure, subject));
    Scale { name: measure_name(measure, unit(subjects), is_percent), is_percent, ..Scale::default() }
}

/// A label as it reads in the middle of a sentence.
fn lower(label: &str) -> String {
    let mut letters = label.chars();
    let (first, second) = (letters.next(), letters.clone().next());
    if second.is_some_and(char::is_lowercase) {
        first.into_iter().flat_map(char::to_lowercase).chain(letters).collect()
    } else {
        label.into()
    }
}

/// `3, 5 to 9 and 12`, for places on an axis.
fn places_named(axis: &Axis, places: &[usize]) -> String {
    let runs = places.chunk_by(|a, b| a + 1 == *b && !axis.numbers.is_empty()).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{} to {}", axis.texts[*first], axis.texts[*last])],
        _ => run.iter().map(|place| axis.texts[*place].clone()).collect(),
    });
    let mut runs: Vec<_> = runs.collect();
    if runs.len() > 12 {
        runs.splice(11.., ["others".into()]);
    }
    listed(&runs, "and")
}

/// Why some places have no figure.
fn gaps<'a>(name: &str, axis: &Axis, faults: impl Iterator<Item = Option<&'a Diagnostic>>) -> Vec<Text> {
    let mut reasons: Vec<(&str, Vec<usize>)> = Vec::new();
    for (place, fault) in faults.enumerate().filter_map(|(place, fault)| Some((place, fault?))) {
        match reasons.iter_mut().find(|(reason, _)| *reason == fault.message) {
            Some((_, places)) => places.push(place),
            None => reasons.push((&fault.message, vec![place])),
        }
    }
    let others: Vec<usize> = reasons.iter().skip(MOST_REASONS).flat_map(|(_, places)| places.clone()).collect();
    reasons.truncate(MOST_REASONS);
    reasons.extend((!others.is_empty()).then_some(("Set the input to one of these to see why.", others)));
    let of = if name.is_empty() { String::new() } else { format!(" for “{name}”") };
    reasons
        .iter()
        .map(|(reason, places)| say![format!("No figure{of} at {}. {reason}", places_named(axis, places))])
        .collect()
}

/// A card that is only a fault where nothing could be worked out, and otherwise keeps a limit's fault, so that an estimate can be offered.
fn unless_all_failed<'a, T: 'a>(
    mut results: impl Iterator<Item = &'a Result<T, Diagnostic>> + Clone,
    card: impl FnOnce() -> Card,
) -> Card {
    match results.clone().find_map(|result| result.as_ref().err()) {
        Some(fault) if results.clone().all(Result::is_err) => Card { fault: Some(fault.clone()), ..Card::default() },
        _ => Card {
            fault: results.find_map(|result| result.as_ref().err().filter(|fault| fault.is_limit).cloned()),
            ..card()
        },
    }
}

fn failed(subject: &Subject, fault: &Diagnostic) -> Text {
    say![format!("No figure for “{}”. {}", subject.name, fault.message)]
}
