//! What a card says where it has no figure.

use super::phrases::places_named;
use crate::results::{Axis, Subject};
use card::{Card, Text, quoted};
use lang::Fault;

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
    let of = if name.is_empty() { Text::default() } else { say![" for ", quoted(name)] };
    let said = |(reason, places): (&str, Vec<usize>)| {
        say!["No figure", of.clone(), format!(" at {}. {reason}", places_named(axis, &places))]
    };
    reasons.into_iter().map(said).collect()
}

/// A card that is only a fault where nothing could be worked out. Otherwise it keeps a limit's fault, so that an
/// estimate can be offered.
pub fn unless_all_failed<'a, T: 'a>(
    mut results: impl Iterator<Item = &'a Result<T, Fault>> + Clone,
    card: impl FnOnce() -> Card,
) -> Card {
    let mut faults = results.clone().filter_map(|result| result.as_ref().err());
    match faults.clone().next() {
        Some(fault) if results.all(Result::is_err) => Card::failed(fault),
        _ => Card { fault: faults.find(|fault| fault.is_limit()).cloned(), ..card() },
    }
}

/// Why a result has no figures, if it has none.
pub fn failed<T>(subject: &Subject, found: &Result<T, Fault>) -> Option<Text> {
    Some(say!["No figure for ", quoted(&subject.name), ". ", &found.as_ref().err()?.message])
}
