//! Which results can share a chart.

use crate::case::Case;
use crate::inquiry::Inquiry;
use crate::pick::{Pick, distinct};
use lang::Outcome;

/// What sort of thing a result is, at the present inputs.
#[derive(Clone, PartialEq)]
pub struct Kind {
    pub are_labels: bool,
    is_yes_or_no: bool,
    pub is_a_fixed_figure: bool,
    is_chance: bool,
    unit: Option<String>,
    /// The first scale that its first label is on.
    scale: Option<usize>,
    /// It could be worked out.
    is_known: bool,
}

impl Kind {
    pub fn of(inquiry: &Inquiry, pick: &Pick) -> Self {
        let odds = inquiry.odds(pick).ok();
        let odds = odds.as_deref();
        let rolls = inquiry.case.mechanic().shows[pick.show].value.rolls;
        let scale =
            |outcome: &Outcome| if let Outcome::Label(label) = outcome { Some(label.places.first()?.0) } else { None };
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

impl Case<'_> {
    /// The keys of the results that can share a chart, and whether they are labels.
    pub fn results_by_kind(&self) -> Vec<(Vec<String>, bool)> {
        by_kind(&Inquiry::new(self), &self.picks)
    }
}

pub fn by_kind(inquiry: &Inquiry, picks: &[Pick]) -> Vec<(Vec<String>, bool)> {
    let mut kinds: Vec<(Kind, Vec<String>)> = Vec::new();
    for pick in distinct(picks.iter().flat_map(|pick| inquiry.split(pick))) {
        let kind = Kind { scale: None, is_known: true, ..Kind::of(inquiry, &pick) };
        match kinds.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, keys)) => keys.push(pick.key()),
            None => kinds.push((kind, vec![pick.key()])),
        }
    }
    kinds.into_iter().map(|(kind, keys)| (keys, kind.are_labels)).collect()
}
