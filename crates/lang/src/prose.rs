//! Small pieces of English.

use crate::Outcome;
use dice::Number;

/// The text with its first letter a capital.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// The text with a full stop, unless it is empty or has its own ending.
pub fn as_a_sentence(text: &str) -> String {
    let text = text.trim_end();
    let is_ended = text.trim_end_matches(['”', '"', ')']).ends_with(['.', '?', '!', '…', '。']);
    if text.is_empty() || is_ended { text.into() } else { format!("{text}.") }
}

/// A text after what leads it in, or with no text, nothing.
pub fn after(lead: &str, text: Option<&str>) -> String {
    text.map(|text| format!("{lead}{text}")).unwrap_or_default()
}

/// `a, b and c`.
pub fn listed(items: &[String], word: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} {word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A unit as it reads after "one": `casualties` to `casualty`, `models slain` to `model slain`.
pub fn singular(unit: &str) -> String {
    let (first, rest) = unit.split_at(unit.find(' ').unwrap_or(unit.len()));
    let first = match first {
        "dice" => "die".into(),
        "always" => first.into(),
        "men" => "man".into(),
        _ if first.ends_with("ies") => format!("{}y", &first[..first.len() - 3]),
        _ if ["sses", "xes", "ches", "shes"].iter().any(|end| first.ends_with(end)) => first[..first.len() - 2].into(),
        _ => first.strip_suffix('s').filter(|stem| !stem.ends_with(['s', 'u', 'i', '\'', '’'])).unwrap_or(first).into(),
    };
    first + rest
}

/// `1 hit`, `2 hits`, `Pin`.
pub fn counted(outcome: &Outcome, unit: Option<&str>) -> String {
    match (outcome, unit) {
        (Outcome::Number(number), Some(unit)) if *number == Number::ONE => format!("1 {}", singular(unit)),
        (Outcome::Number(_), Some(unit)) => format!("{outcome} {unit}"),
        _ => outcome.to_string(),
    }
}
