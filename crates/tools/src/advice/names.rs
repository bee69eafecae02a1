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
        Outcome::Record(fields) => {
            let texts: Vec<String> = fields.iter().map(|(_, field)| field.to_string()).collect();
            // As in “Red blanks”.
            texts.join(if texts.iter().skip(1).all(|text| text.starts_with(char::is_lowercase)) { " " } else { ": " })
        }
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

/// `“Keep” or “Again”`, or `Dice to reroll`.
pub fn heading(mechanic: &Mechanic, choice: &Choice) -> String {
    let options = match &choice.options {
        Options::Each { item, .. } => spaced(&mechanic.names[*item].text),
        Options::Named(options) => {
            listed(&options.iter().map(|(name, _)| format!("“{name}”")).collect::<Vec<_>>(), "or")
        }
    };
    let whose = if choice.is_ours { "your" } else { "the opponent's" };
    capital(&format!("{whose} choice: {options}"))
}
