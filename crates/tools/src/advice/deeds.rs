//! An option as something to do: `retreat`, `reroll 2 dice`.

use super::names::results;
use eval::advice::{Policy, Sight};
use lang::prose::singular;
use views::prelude::*;

/// An option that starts with one of these reads as an order.
#[rustfmt::skip]
const VERBS: [&str; 31] = [
    "advance", "attack", "bank", "block", "charge", "defend", "dodge", "draw", "fall", "fight", "fire", "flee", "go", "hold", "keep",
    "make", "move", "parry", "push", "reroll", "retreat", "roll", "run", "shoot", "spend", "stand", "stay", "stop", "strike", "take", "use",
];

const ALIKE_FOR_ONE: [&str; 4] = ["aircraft", "artillery", "cavalry", "infantry"];

pub fn spelt(sight: &Sight) -> String {
    results(sight.results())
}

pub fn said(sight: &Sight) -> String {
    if sight.number().is_some() { spelt(sight) } else { format!("“{}”", spelt(sight)) }
}

/// A name that counts something, as “attackers left” and “normal hits” do, as it reads after “1”.
fn one_of(name: &str) -> Option<String> {
    let (start, last) = name.split_at(name.rfind(' ').map_or(0, |space| space + 1));
    if ALIKE_FOR_ONE.contains(&last) {
        return Some(name.into());
    }
    [singular(name), format!("{start}{}", singular(last))].into_iter().find(|one| one != name)
}

pub fn is_plural(name: &str) -> bool {
    one_of(name).is_some()
}

/// `2 dice`, for one value or a range of them.
pub fn counted(amount: &str, name: &str) -> String {
    match amount {
        "0" => format!("no {name}"),
        "1" => format!("1 {}", one_of(name).unwrap_or(name.into())),
        _ => format!("{amount} {name}"),
    }
}

/// What is chosen and what is done with it, where the choice is named as `dice to reroll` is.
pub fn noun_and_verb(policy: &Policy) -> Option<(&str, &str)> {
    policy.item.as_deref()?.split_once(" to ").filter(|(noun, _)| is_plural(noun))
}

/// Whether each option says what it is a choice of.
pub fn speak_for_themselves(policy: &Policy) -> bool {
    let is_an_order =
        |option: &Sight| VERBS.contains(&spelt(option).to_lowercase().split([' ', ',']).next().unwrap_or_default());
    noun_and_verb(policy).is_some() || policy.options.iter().all(is_an_order)
}

/// Taking the option at this place, with the verb as it follows “you” or “they”.
pub fn deed(policy: &Policy, place: usize) -> String {
    let sight = &policy.options[place];
    match (noun_and_verb(policy), &policy.item) {
        (Some((noun, verb)), _) if sight.number().is_some() || sight.results().is_empty() => {
            format!("{verb} {}", counted(&sight.number().map_or("0".into(), ToString::to_string), noun))
        }
        (Some((_, verb)), _) => format!("{verb} {}", said(sight)),
        _ if speak_for_themselves(policy) => lower(&spelt(sight)),
        (_, Some(name)) if sight.number().is_some() && is_plural(name) => {
            format!("choose {}", counted(&spelt(sight), name))
        }
        (_, Some(name)) if sight.number().is_some() => format!("choose {} for “{name}”", spelt(sight)),
        _ => format!("choose {}", said(sight)),
    }
}

/// A deed as the start of a sentence: an order to the player, or what the opponent does.
pub fn told(policy: &Policy, deed: &str) -> String {
    if policy.is_ours { capital(deed) } else { format!("The opponent should {deed}") }
}
