//! A choice among dice in words: which to take first, which only sometimes, and which never.

use super::deeds::{is_plural, noun_and_verb, spelt, told};
use super::worths::worth_of;
use eval::advice::{Circumstance, Policy, Sight};
use std::cmp::Reverse;
use views::prelude::*;

struct Picking<'a>(&'a Policy);

impl Picking<'_> {
    fn dice(&self, option: usize) -> &[Outcome] {
        self.0.options[option].results()
    }

    fn count(&self, option: usize, face: &Outcome) -> usize {
        self.dice(option).iter().filter(|die| *die == face).count()
    }

    fn is_picked(&self, face: &Outcome) -> bool {
        self.0.circumstances.iter().any(|case| self.count(case.best, face) > 0)
    }

    /// Whether such a die is ever left, though more may be picked.
    fn is_left(&self, face: &Outcome) -> bool {
        self.0.circumstances.iter().any(|Circumstance { worths, best, .. }| {
            worths.iter().any(|(other, _)| self.count(*other, face) > self.count(*best, face))
                && worths.iter().any(|(other, _)| self.dice(*other).len() > self.dice(*best).len())
        })
    }

    /// Whether it is ever worse to pick a die of the second kind in place of one of the first.
    fn comes_before(&self, first: &Outcome, second: &Outcome) -> bool {
        self.0.circumstances.iter().any(|case| {
            let mut swapped = self.dice(case.best).to_vec();
            let Some(die) = swapped.iter_mut().find(|die| *die == first) else { return false };
            *die = second.clone();
            swapped.sort();
            case.worths
                .iter()
                .any(|(other, worth)| self.dice(*other) == swapped && Some(worth) != worth_of(case, case.best))
        })
    }
}

/// `1s`, `red blanks`, or else a face in quotes.
fn kind(face: &Outcome) -> String {
    let name = spelt(&Sight::One(face.clone()));
    match face {
        Outcome::Number(_) => format!("{name}s"),
        _ if is_plural(&name) => lower(&name),
        _ => format!("“{name}”"),
    }
}

pub fn in_words(policy: &Policy) -> Vec<Text> {
    let (picking, verb) = (Picking(policy), noun_and_verb(policy).map_or("pick", |(_, verb)| verb));
    let faces = Outcome::distinct(policy.options.iter().flat_map(Sight::results).cloned().collect());
    let (picked, never): (Vec<&Outcome>, _) = faces.iter().partition(|face| picking.is_picked(face));
    let (sometimes, always): (Vec<&Outcome>, Vec<_>) = picked.into_iter().partition(|face| picking.is_left(face));
    let wins = |face: &Outcome| {
        always.iter().filter(|other| picking.comes_before(face, other) && !picking.comes_before(other, face)).count()
    };
    let mut ranked: Vec<(Reverse<usize>, &Outcome)> = always.iter().map(|face| (Reverse(wins(face)), *face)).collect();
    ranked.sort();
    let named = |faces: &[&Outcome], word: &str| listed(&faces.iter().map(|face| kind(face)).collect::<Vec<_>>(), word);
    let ranks = ranked
        .chunk_by(|a, b| a.0 == b.0)
        .map(|alike| named(&alike.iter().map(|(_, face)| *face).collect::<Vec<_>>(), "and"));
    let lines = [
        match &ranks.collect::<Vec<_>>()[..] {
            [] => None,
            [only] => Some(format!("{verb} {only} whenever that is allowed")),
            [first, later @ ..] => Some(format!("{verb} {first} first, then {}", later.join(", then "))),
        },
        (!sometimes.is_empty())
            .then(|| format!("{verb} {} only in some cases, by what the other dice show", named(&sometimes, "and"))),
        (!never.is_empty()).then(|| format!("never {verb} {}", named(&never, "or"))),
    ];
    lines.into_iter().flatten().map(|deed| say![told(policy, &deed), "."]).collect()
}
