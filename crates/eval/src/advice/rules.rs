//! Merges like circumstances into a few rules.

use super::policy::{Circumstance, Rule, Sight, Thing};
use rustc_hash::FxHashMap;

/// More would not be read.
const MOST_RULES: usize = 12;

/// The option that is best most often, and of equals the first.
pub fn commonest(circumstances: &[Circumstance], options: usize) -> usize {
    let mut counts = vec![0; options];
    for circumstance in circumstances {
        counts[circumstance.best] += 1;
    }
    (0..options).rev().max_by_key(|option| counts[*option]).unwrap_or(0)
}

/// Rules for every circumstance in which the `usual` option is not the best.
pub fn rules(things: &[Thing], circumstances: &[Circumstance], usual: usize) -> Option<Vec<Rule>> {
    let mut is_heeded = vec![true; things.len()];
    for at in 0..things.len() {
        is_heeded[at] = false;
        is_heeded[at] = !are_settled_by(&is_heeded, circumstances, &|a, b| a.best == b.best);
    }
    let mut rules: Vec<Rule> = Vec::new();
    for seed in circumstances.iter().filter(|circumstance| circumstance.best != usual) {
        if rules.iter().any(|rule| covers(&rule.ranges, seed)) {
            continue;
        } else if rules.len() == 2 * MOST_RULES {
            return None;
        }
        let size = |ranges: &Vec<_>| circumstances.iter().filter(|other| covers(ranges, other)).count();
        let grown = (0..things.len()).map(|first| grown((things, &is_heeded), circumstances, seed, first));
        rules.push(Rule { option: seed.best, ranges: grown.rev().max_by_key(size).unwrap_or_default() });
    }
    // A later rule may have taken in all that an earlier one was for.
    for at in (0..rules.len()).rev() {
        let rule = rules.remove(at);
        let is_covered = |circumstance: &Circumstance| rules.iter().any(|other| covers(&other.ranges, circumstance));
        if !circumstances.iter().filter(|circumstance| covers(&rule.ranges, circumstance)).all(is_covered) {
            rules.insert(at, rule);
        }
    }
    rules.sort_by_key(|rule| rule.option);
    (rules.len() <= MOST_RULES).then_some(rules)
}

/// Whether circumstances are alike wherever the things that are heeded are the same.
pub fn are_settled_by(
    is_heeded: &[bool],
    circumstances: &[Circumstance],
    are_alike: &dyn Fn(&Circumstance, &Circumstance) -> bool,
) -> bool {
    let mut first_of_each = FxHashMap::default();
    circumstances.iter().all(|circumstance| {
        let heeded = circumstance.seen.iter().zip(is_heeded).filter(|(_, is_heeded)| **is_heeded);
        let key: Vec<usize> = heeded.map(|(value, _)| *value).collect();
        are_alike(first_of_each.entry(key).or_insert(circumstance), circumstance)
    })
}

fn covers(ranges: &[[usize; 2]], circumstance: &Circumstance) -> bool {
    ranges.iter().zip(&circumstance.seen).all(|([first, last], value)| (first..=last).contains(&value))
}

/// Widens each thing's range in turn, from `first` on, until it meets a circumstance that calls for another option.
fn grown(
    (things, is_heeded): (&[Thing], &[bool]),
    circumstances: &[Circumstance],
    seed: &Circumstance,
    first: usize,
) -> Vec<[usize; 2]> {
    let whole = |at: usize| [0, things[at].values.len() - 1];
    let mut ranges: Vec<_> =
        (0..things.len()).map(|at| if is_heeded[at] { [seed.seen[at]; 2] } else { whole(at) }).collect();
    for at in (first..things.len()).chain(0..first) {
        let own = seed.seen[at];
        ranges[at] = whole(at);
        let others = circumstances.iter().filter(|other| other.best != seed.best && covers(&ranges, other));
        let walls: Vec<usize> = others.map(|other| other.seen[at]).collect();
        for wall in walls {
            ranges[at] = match &things[at].values[own] {
                // Pools have no order that a player would know.
                Sight::Several(_) => [own; 2],
                _ if wall < own => [ranges[at][0].max(wall + 1), ranges[at][1]],
                _ => [ranges[at][0], ranges[at][1].min(wall.saturating_sub(1))],
            };
        }
    }
    ranges
}
