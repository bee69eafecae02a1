//! The names of choices, and of what they turn on.

use lang::prose::{capital, listed};
use lang::{Choice, Mechanic, Options, Outcome};

/// A name in a rule, as a player would write it.
pub fn spaced(name: &str) -> String {
    name.replace('_', " ")
}

/// One result, or the several of a pool, highest first.
pub fn results(results: &[Outcome]) -> String {
    let spelt = |result: &Outcome| match result {
        Outcome::Record(fields) => fields.iter().map(|(_, field)| field.to_string()).collect::<Vec<_>>().join(": "),
        Outcome::Bool(on) => if *on { "yes" } else { "no" }.into(),
        other => other.to_string(),
    };
    let alike = |alike: &[Outcome]| match alike {
        [first, _, ..] if first.number().is_none() => format!("{} ×{}", spelt(first), alike.len()),
        _ => alike.iter().map(spelt).collect::<Vec<_>>().join(", "),
    };
    let spelt: Vec<String> = results.chunk_by(|a, b| a == b).rev().map(alike).collect();
    if spelt.is_empty() { "none".into() } else { spelt.join(", ") }
}

/// `“Keep” or “Again”`, or `Dice to reroll`. A `line` tells apart choices that would have the same heading.
pub fn heading(mechanic: &Mechanic, choice: &Choice, line: Option<usize>) -> String {
    let options = match &choice.options {
        Options::Each { item, .. } => spaced(&mechanic.names[*item].text),
        Options::Named(options) => {
            listed(&options.iter().map(|(name, _)| format!("“{name}”")).collect::<Vec<_>>(), "or")
        }
    };
    let whose = if choice.is_ours { "your" } else { "the opponent's" };
    capital(&format!("{whose} choice: {options}{}", line.map(|line| format!(" (line {line})")).unwrap_or_default()))
}
