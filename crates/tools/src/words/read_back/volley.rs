//! The words for a roll that was typed in a notation.

use super::phrase::{Phrase, joined};
use super::value::{faces_named, sided};
use lang::notation::{Handful, Shots, Volley};
use lang::prose::listed;

pub fn volley(volley: &Volley) -> Phrase {
    if let [only] = &volley.handfuls[..] {
        return handful(only);
    }
    let each: Vec<_> = volley.handfuls.iter().map(|each| format!("({})", joined(&handful(each).steps))).collect();
    Phrase::step(format!("take the best of {}", listed(&each, "and")))
}

fn handful(handful: &Handful) -> Phrase {
    let mut steps = Vec::new();
    for &Shots { count, sides, need } in &handful.dice {
        let is_first = steps.is_empty();
        if !is_first && count == 1 && need == sides && sides == handful.dice[0].sides {
            steps.push(format!("add 1 if one more die shows a {need}"));
            continue;
        }
        let dice = if count == 1 { "die" } else { "dice" };
        steps.push(format!("roll {count} {} {dice}", sided(sides)));
        steps.push(format!("count {}{}", faces_named(need..=sides), if is_first { "" } else { " too" }));
    }
    if handful.lost > 0 {
        steps.push(format!("take away {} (stopping at 0)", handful.lost));
    }
    Phrase { steps, ..Phrase::default() }
}
