//! Which results can share a chart.

use crate::case::Case;
use crate::inquiry::Inquiry;
use crate::pick::{Pick, distinct};

#[derive(PartialEq)]
struct Kind {
    are_labels: bool,
    is_yes_or_no: bool,
    is_a_fixed_figure: bool,
    is_chance: bool,
    unit: Option<String>,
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
        let kind = kind_of(inquiry, &pick);
        match kinds.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, keys)) => keys.push(pick.key()),
            None => kinds.push((kind, vec![pick.key()])),
        }
    }
    kinds.into_iter().map(|(kind, keys)| (keys, kind.are_labels)).collect()
}

fn kind_of(inquiry: &Inquiry, pick: &Pick) -> Kind {
    let odds = inquiry.odds(pick).ok();
    let odds = odds.as_deref();
    let rolls = inquiry.case.mechanic().shows[pick.show].value.rolls;
    Kind {
        are_labels: odds.is_some_and(|odds| !odds.is_numeric()),
        is_yes_or_no: odds.is_some_and(|odds| odds.is_yes_or_no()),
        is_a_fixed_figure: !rolls && odds.is_some_and(|odds| odds.certain().is_some()),
        is_chance: pick.subject.is_chance,
        unit: pick.subject.unit.clone(),
    }
}
