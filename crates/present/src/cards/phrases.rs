//! Pieces of sentences that several cards share.

use crate::numbers::decimal;
use dice::Number;
use study::prose::listed;
use study::report::Axis;
use study::{Outcome, Tally};

pub fn ordinal(share: &Number) -> String {
    let number = decimal(&(share * &100.into()));
    let ending = [("11", "th"), ("12", "th"), ("13", "th"), ("1", "st"), ("2", "nd"), ("3", "rd")]
        .into_iter()
        .find(|(end, _)| number.ends_with(end));
    format!("{number}{}", ending.map_or("th", |(_, ending)| ending))
}

/// `2 or more`, `Pin or worse`.
pub fn tallied(outcome: &Outcome, tally: Tally) -> String {
    let words = match (tally, outcome.number().is_some()) {
        (Tally::Exactly, _) => "",
        (Tally::AtLeast, true) => " or more",
        (Tally::AtMost, true) => " or less",
        (Tally::AtLeast, false) => " or worse",
        (Tally::AtMost, false) => " or milder",
    };
    format!("{outcome}{words}")
}

/// A label as it reads in the middle of a sentence.
pub fn lower(label: &str) -> String {
    let mut letters = label.chars();
    let first = letters.next();
    let second = letters.clone().next();
    if second.is_some_and(char::is_lowercase) {
        first.into_iter().flat_map(char::to_lowercase).chain(letters).collect()
    } else {
        label.into()
    }
}

/// `3, 5 to 9 and 12`, for places on an axis.
pub fn places_named(axis: &Axis, places: &[usize]) -> String {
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
