//! A policy in a player's words.

use super::names::results;
use eval::advice::{Circumstance, Policy, Rule, Sight, Thing};
use lang::prose::singular;
use std::cmp::Ordering;
use views::prelude::*;

pub fn spelt(sight: &Sight) -> String {
    results(sight.results())
}

fn said(sight: &Sight) -> Text {
    if sight.number().is_some() { spelt(sight).into() } else { quoted(&spelt(sight)) }
}

/// A name that counts something, as “attackers left” and “normal hits” do, as it reads after “1”.
fn one_of(name: &str) -> Option<String> {
    let (start, last) = name.split_at(name.rfind(' ').map_or(0, |space| space + 1));
    [singular(name), format!("{start}{}", singular(last))].into_iter().find(|one| one != name)
}

fn is_plural(name: &str) -> bool {
    one_of(name).is_some()
}

/// `2 dice`, for one value or a range of them.
fn counted(amount: &str, name: &str) -> String {
    format!("{amount} {}", one_of(name).filter(|_| amount == "1").unwrap_or(name.into()))
}

/// `“Retreat”`, `2 dice` or `n = 2`.
fn option(policy: &Policy, place: usize) -> Text {
    let sight = &policy.options[place];
    match &policy.item {
        Some(name) if sight.number().is_some() && is_plural(name) => counted(&spelt(sight), name).into(),
        Some(name) if sight.number().is_some() => say![name, " = ", spelt(sight)],
        _ => said(sight),
    }
}

/// Always taking one option, as the subject of a sentence.
pub fn habit(policy: &Policy, place: usize) -> Text {
    let offers = |circumstance: &Circumstance| circumstance.worths.iter().any(|(option, _)| *option == place);
    let proviso = match &policy.options[place] {
        Sight::Several(_) => return "Never picking any".into(),
        _ if policy.circumstances.iter().all(offers) => "",
        sight if sight.number().is_some() => " (or as near as can be)",
        _ => " (where it can be)",
    };
    say!["Always ", option(policy, place), proviso]
}

pub fn in_words(policy: &Policy) -> Vec<Text> {
    let choose = if policy.is_ours { "choose " } else { "they choose " };
    let opening = &capital(choose);
    let usual = option(policy, policy.usual);
    match &policy.rules {
        Some(rules) if rules.is_empty() && policy.things.is_empty() => vec![say![opening, usual, ties(policy), "."]],
        Some(rules) if rules.is_empty() => vec![say![opening, usual, " every time."]],
        _ if matches!(policy.options[0], Sight::Several(_)) => die_by_die(policy),
        _ if let Some(end) = same_end(policy) => vec![say![opening, "the ", end, " that is on offer, every time."]],
        Some(rules) => {
            let line = |rule: &Rule| say![opening, option(policy, rule.option), " ", when(&policy.things, rule), "."];
            rules.iter().map(line).chain([say!["Otherwise ", choose, usual, "."]]).collect()
        }
        None => {
            let names: Vec<String> = policy.things.iter().map(|thing| thing.name.clone()).collect();
            vec![say!["What is best turns on ", listed(&names, "and"), ", in too many ways to put into words."]]
        }
    }
}

/// The options that are as good as the best, where there is only one circumstance.
fn ties(policy: &Policy) -> String {
    let Circumstance { worths, best, .. } = &policy.circumstances[0];
    let top = worths.iter().find(|(option, _)| option == best).map(|(_, worth)| worth);
    let equals = worths.iter().filter(|(other, worth)| other != best && Some(worth) == top);
    let equals: Vec<String> = equals.map(|(other, _)| option(policy, *other).to_string()).collect();
    if equals.is_empty() { String::new() } else { format!(", though {} is as good", listed(&equals, "or")) }
}

/// Where the options are numbers whose range varies, the end of it that is always the best.
fn same_end(policy: &Policy) -> Option<&'static str> {
    policy.options[0].number()?;
    let is_ever_offered = |beside_the_best: Ordering| {
        let offers = |own: &Circumstance| own.worths.iter().any(|(option, _)| option.cmp(&own.best) == beside_the_best);
        policy.circumstances.iter().any(offers)
    };
    if is_ever_offered(Ordering::Greater) {
        (!is_ever_offered(Ordering::Less)).then_some("least")
    } else {
        Some("most")
    }
}

/// `with 2 or fewer attackers left, when x is 3`.
fn when(things: &[Thing], rule: &Rule) -> String {
    let mut counts = Vec::new();
    let mut claims = Vec::new();
    for (Thing { name, values, .. }, &[first, last]) in things.iter().zip(&rule.ranges) {
        let is_numeric = values.iter().all(|value| value.number().is_some());
        let is_a_count = is_numeric && is_plural(name);
        let value = |at: usize| said(&values[at]).to_string();
        let [low, high] = [first, last].map(value);
        let range = match (first == 0, last + 1 == values.len()) {
            (true, true) => continue,
            _ if first == last || !is_numeric => listed(&(first..=last).map(value).collect::<Vec<_>>(), "or"),
            (true, _) => format!("{high} or {}", if is_a_count { "fewer" } else { "less" }),
            (_, true) => format!("{low} or more"),
            _ => format!("{low} {} {high}", if first + 1 == last { "or" } else { "to" }),
        };
        if is_a_count { counts.push(counted(&range, name)) } else { claims.push(format!("{name} is {range}")) }
    }
    let clauses = [("with", counts), ("when", claims)].into_iter().filter(|(_, parts)| !parts.is_empty());
    clauses.map(|(word, parts)| format!("{word} {}", listed(&parts, "and"))).collect::<Vec<_>>().join(", ")
}

/// For a choice of dice: which results are always picked while more may be, which sometimes, and which never.
fn die_by_die(policy: &Policy) -> Vec<Text> {
    let dice = |option: usize| policy.options[option].results();
    let mut faces: Vec<&Outcome> = policy.options.iter().flat_map(Sight::results).collect();
    faces.sort();
    faces.dedup();
    let mut kinds: [Vec<String>; 3] = Default::default();
    for face in faces {
        let count = |option: usize| dice(option).iter().filter(|die| *die == face).count();
        let is_left = |circumstance: &Circumstance| {
            let offered = || circumstance.worths.iter().map(|(option, _)| *option);
            offered().any(|other| count(other) > count(circumstance.best))
                && offered().any(|other| dice(other).len() > dice(circumstance.best).len())
        };
        let is_picked = policy.circumstances.iter().any(|circumstance| count(circumstance.best) > 0);
        let kind = if is_picked { usize::from(policy.circumstances.iter().any(is_left)) } else { 2 };
        kinds[kind].push(said(&Sight::One(face.clone())).to_string());
    }
    let [always, sometimes, never] = kinds.map(|faces| Some(listed(&faces, "or")).filter(|faces| !faces.is_empty()));
    let lines = [
        always.map(|faces| format!("Pick {faces} whenever you may.")),
        sometimes.map(|faces| format!("Pick {faces} only in some cases, by what the other dice show.")),
        never.map(|faces| format!("Never pick {faces}.")),
    ];
    lines.into_iter().flatten().map(Text::from).collect()
}
