//! Which results can share a chart.

use super::calculator::Calculator;
use super::pick::{Pick, distinct};
use crate::open::OpenStudy;
use lang::Outcome;

/// What sort of thing a result is, at the present inputs.
#[derive(Clone, PartialEq)]
pub struct Sort {
    /// Its outcomes are words.
    pub are_labels: bool,
    is_yes_or_no: bool,
    /// It rolls nothing.
    pub is_a_fixed_figure: bool,
    is_chance: bool,
    unit: Option<String>,
    /// The first scale that its first label is on.
    scale: Option<usize>,
    /// It could be worked out.
    is_known: bool,
}

impl Sort {
    /// That of one result.
    pub fn of(calculator: &Calculator, pick: &Pick) -> Self {
        let odds = calculator.odds(pick).ok();
        let odds = odds.as_deref();
        let rolls = calculator.opened.mechanic().shows[pick.show].value.rolls;
        let scale = |outcome: &Outcome| {
            if let Outcome::Label(label) = outcome { Some(label.places.first()?.scale) } else { None }
        };
        Self {
            are_labels: odds.is_some_and(|odds| !odds.is_numeric()),
            is_yes_or_no: odds.is_some_and(|odds| odds.is_yes_or_no()),
            is_a_fixed_figure: !rolls && odds.is_some_and(|odds| odds.certain().is_some()),
            is_chance: pick.subject.is_chance,
            unit: pick.subject.unit.clone(),
            scale: odds.and_then(|odds| odds.dist.outcomes().find_map(scale)),
            is_known: odds.is_some(),
        }
    }

    /// Whether the two belong on one chart. A unit or a scale that is not stated is taken to be the other's.
    pub fn fits(&self, other: &Self) -> bool {
        fn agree<T: PartialEq>(a: &Option<T>, b: &Option<T>) -> bool {
            a.is_none() || b.is_none() || a == b
        }
        self.is_like(other) && agree(&self.unit, &other.unit) && agree(&self.scale, &other.scale)
    }

    /// Whether both are labels, both yes or no, both chances or both other numbers.
    pub fn is_like(&self, other: &Self) -> bool {
        let are_known = self.is_known && other.is_known;
        self.is_chance == other.is_chance
            && (!are_known || (self.are_labels, self.is_yes_or_no) == (other.are_labels, other.is_yes_or_no))
    }
}

/// Results that can share a chart.
pub struct OfOneSort {
    /// What a view's `of` calls them.
    pub keys: Vec<String>,
    /// Or else they are numbers.
    pub are_labels: bool,
}

impl OpenStudy<'_> {
    /// Its results, by the charts that they can share.
    pub fn results_by_sort(&self) -> Vec<OfOneSort> {
        by_sort(&Calculator::new(self), &self.picks)
    }
}

/// These results, gathered by the charts that they can share.
pub fn by_sort(calculator: &Calculator, picks: &[Pick]) -> Vec<OfOneSort> {
    let mut kinds: Vec<(Sort, Vec<String>)> = Vec::new();
    for pick in distinct(picks.iter().flat_map(|pick| calculator.split(pick))) {
        let kind = Sort { scale: None, is_known: true, ..Sort::of(calculator, &pick) };
        match kinds.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, keys)) => keys.push(pick.key()),
            None => kinds.push((kind, vec![pick.key()])),
        }
    }
    kinds.into_iter().map(|(kind, keys)| OfOneSort { keys, are_labels: kind.are_labels }).collect()
}
