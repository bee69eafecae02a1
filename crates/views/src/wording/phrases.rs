//! Pieces of sentences that several cards share.

use super::digits::decimal;
use crate::results::Axis;
use card::chart::Scale;
use dice::Number;
use lang::prose::listed;

/// A share as a percentile is spoken of: `90th`.
pub fn ordinal(share: &Number) -> String {
    let number = decimal(&(share * &100.into())).text;
    let ending = [("11", "th"), ("12", "th"), ("13", "th"), ("1", "st"), ("2", "nd"), ("3", "rd")]
        .into_iter()
        .find(|(end, _)| number.ends_with(end));
    format!("{number}{}", ending.map_or("th", |(_, ending)| ending))
}

/// A label as it reads in the middle of a sentence.
pub fn lower(label: &str) -> String {
    let mut letters = label.chars();
    let first = letters.next();
    let second = letters.clone().next();
    // As in “Feel No Pain” or “Side A”.
    let is_a_name = label.split(' ').nth(1).is_some_and(|word| word.starts_with(char::is_uppercase));
    if second.is_some_and(|second| second.is_lowercase() || (first == Some('A') && second == ' ')) && !is_a_name {
        first.into_iter().flat_map(char::to_lowercase).chain(letters).collect()
    } else {
        label.into()
    }
}

/// An input's label in the middle of a sentence. One that is a clause, such as “The target is”, goes in quotes.
pub fn input(label: &str) -> String {
    if is_a_clause(label) || label.contains([',', ':']) { format!("“{label}”") } else { lower(label) }
}

/// Whether a label is the start of a sentence that its value ends.
pub fn is_a_clause(label: &str) -> bool {
    const OF_A_CLAUSE: [&str; 16] =
        ["a", "the", "is", "are", "on", "to", "than", "at", "go", "needs", "who", "be", "in", "off", "add", "by"];
    let words = label.split(" (").next().unwrap_or_default().to_lowercase();
    let words: Vec<&str> = words.split(' ').collect();
    let is_of_a_clause = |word: Option<&&str>| word.is_some_and(|word| OF_A_CLAUSE.contains(word));
    words.len() > 1 && (is_of_a_clause(words.first()) || is_of_a_clause(words.last()) || words.contains(&"is"))
}

/// `3, 5 to 9 and 12`, for places on an axis.
pub fn places_named(axis: &Axis, places: &[usize]) -> String {
    let spelt = |place: &usize| axis.spelt_at(*place);
    let runs = places.chunk_by(|a, b| a + 1 == *b && !axis.numbers.is_empty()).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{} to {}", spelt(first), spelt(last))],
        _ => run.iter().map(spelt).collect(),
    });
    let mut runs: Vec<_> = runs.collect();
    if runs.len() > 12 {
        runs.splice(11.., ["others".into()]);
    }
    listed(&runs, "and")
}

/// The note for a chart whose bands are not from least to most.
pub const ALL_PERCENTILES: &str = "A count here has no limit, so every band is drawn between percentiles.";

/// Has an axis say that it has a band up to this percentile, or else up to the most.
pub fn name_the_band(axis: &mut Scale, percentile: Option<&Number>) {
    axis.name += &match percentile {
        Some(share) => format!(", with the {} to the {} percentile", ordinal(&(&Number::ONE - share)), ordinal(share)),
        None => ", with least to most".into(),
    };
}
