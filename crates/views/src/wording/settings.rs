//! An input at a value, as a player would say it: `8 dice`, `modifier −1`.

use super::phrases::{input, is_a_clause, lower, places_named};
use crate::results::Axis;
use lang::prose::singular;

/// A longer label does not run straight into its number.
const MOST_WORDS: usize = 3;

/// `5 attack dice`, where the label names things that can be counted and the amount is a count, or several.
pub fn as_a_count(amount: &str, label: &str) -> Option<String> {
    let (start, last) = label.split_at(label.rfind(' ').map_or(0, |space| space + 1));
    let ends_in_its_noun = start.split(' ').count() <= 2;
    let singulars = [Some(singular(label)), ends_in_its_noun.then(|| format!("{start}{}", singular(last)))];
    let one = singulars.into_iter().flatten().find(|one| one != label)?;
    let is_a_name = !start.is_empty() && label.split(' ').all(|word| word.starts_with(char::is_uppercase));
    if amount.contains(['-', '−', '%', '+']) || label.ends_with(" on") || is_a_name {
        return None;
    }
    let verb_ending = if start.ends_with(" that ") && !last.ends_with("ed") && !last.ends_with('s') { "s" } else { "" };
    Some(if amount == "1" {
        format!("1 {}{verb_ending}", one.replace(" that are ", " that is "))
    } else {
        format!("{amount} {label}")
    })
}

/// Whether a number can follow this label with nothing between them.
pub fn runs_into_a_number(label: &str) -> bool {
    label.split(' ').count() <= MOST_WORDS && !label.contains([',', ':'])
}

/// A number or a roll, and not a choice or a list.
fn is_an_amount(value: &str) -> bool {
    value.trim_start_matches(['-', '−']).starts_with(|first: char| first.is_ascii_digit())
        && !value.contains([',', ' '])
}

/// A value alone, in a sentence that has named its input.
pub fn another_value(value: &str) -> String {
    if is_an_amount(value) { value.replace('-', "−") } else { format!("“{value}”") }
}

/// What follows “with”, for an input at a value.
pub fn input_at(label: &str, value: &str) -> String {
    if is_an_amount(value) { input_of(label, value) } else { format!("{} set to “{value}”", input(label)) }
}

/// The same for some places on an axis: `1 to 20 dice`.
pub fn input_among(axis: &Axis, places: &[usize]) -> String {
    let values = places_named(axis, places);
    match places {
        [_] => input_at(&axis.label, &values),
        _ if axis.numbers.is_empty() => format!("{} set to {values}", input(&axis.label)),
        _ => input_of(&axis.label, &values),
    }
}

/// An input at one amount or at several. Any row or heading that its label names comes last.
fn input_of(label: &str, amounts: &str) -> String {
    if let Some((row, field)) = label.rsplit_once(": ") {
        return format!("{} for “{row}”", input_of(field, amounts));
    }
    let (own, heading) = label.split_at(label.find(" (").filter(|_| label.ends_with(')')).unwrap_or(label.len()));
    let (own, amounts) = (lower(own), amounts.replace('-', "−"));
    let joint = match amounts.split(' ').collect::<Vec<_>>()[..] {
        [_, "to", _] => " from ",
        [_] if runs_into_a_number(&own) => " ",
        _ => " at ",
    };
    match as_a_count(&amounts, &own) {
        _ if is_a_clause(label) || own.contains([',', ':']) => format!("{} at {amounts}", input(label)),
        Some(count) => count + heading,
        None => format!("{own}{joint}{amounts}{heading}"),
    }
}
