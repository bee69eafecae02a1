//! What a card says where it has no figure.

use super::phrases::places_named;
use crate::results::{Axis, Subject};
use card::{Card, Text};
use lang::Fault;

/// A cell with no figure.
pub const GAP: &str = "—";
const MOST_REASONS: usize = 3;

/// Why some places have no figure. Places that would get the same sentence share it.
pub fn gaps<'a>(name: &str, axis: &Axis, faults: impl Iterator<Item = Option<&'a Fault>>) -> Vec<Text> {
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

/// A card that is only a fault where nothing could be worked out. Otherwise it keeps a limit's fault, so that an
/// estimate can be offered.
pub fn unless_all_failed<'a, T: 'a>(
    mut results: impl Iterator<Item = &'a Result<T, Fault>> + Clone,
    card: impl FnOnce() -> Card,
) -> Card {
    match results.clone().find_map(|result| result.as_ref().err()) {
        Some(fault) if results.clone().all(Result::is_err) => Card { fault: Some(fault.clone()), ..Card::default() },
        _ => Card {
            fault: results.find_map(|result| result.as_ref().err().filter(|fault| fault.is_limit()).cloned()),
            ..card()
        },
    }
}

/// Why a result has no figures.
pub fn failed(subject: &Subject, fault: &Fault) -> Text {
    say![format!("No figure for “{}”. {}", subject.name, fault.message)]
}
