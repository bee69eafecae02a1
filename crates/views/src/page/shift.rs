//! What a what-if does to each of a page's results.

use crate::open::{Headline, OpenStudy, Tallied};
use crate::results::{Entry, Gap, Part, Pick, Subject};
use eval::{Odds, distance};
use lang::Fault;
use std::rc::Rc;

/// One result that a what-if does not leave as it was.
pub enum Shift {
    /// It has other odds. With them go any outcomes that the answer speaks of.
    Moved { subject: Subject, gap: Gap, outcomes: Vec<Tallied> },
    /// Only the what-if has odds for it.
    New(Entry),
    /// The what-if does not give it.
    Gone(Subject),
    /// The what-if cannot work it out.
    Failed(Subject, Fault),
}

impl OpenStudy<'_> {
    /// The results that differ in a what-if. Those that its answer speaks of come first, and then those that
    /// the page opens with.
    pub(super) fn shifts_to(&self, changed: &OpenStudy) -> Vec<Shift> {
        let before = self.results();
        let opening = changed.opening_results();
        let mut after: Vec<(&Pick, Entry)> = changed.picks.iter().zip(changed.results()).collect();
        after.sort_by_key(|(pick, _)| (changed.prominence(pick), !opening.contains(&pick.show)));
        let mut is_gone = vec![true; before.len()];
        let mut shifts = Vec::new();
        for (pick, entry) in after {
            let own = self.original_of(pick, changed);
            if let Some(at) = own {
                is_gone[at] = false;
            }
            match (own.and_then(|at| before[at].odds.as_ref().ok()), &entry.odds) {
                (Some(old), Ok(new)) => shifts.extend(moved(changed, pick, old, new)),
                (_, Err(fault)) => shifts.push(Shift::Failed(entry.subject, fault.clone())),
                (None, Ok(_)) => shifts.push(Shift::New(entry)),
            }
        }
        let gone = before.into_iter().zip(is_gone).filter(|(_, is_gone)| *is_gone);
        shifts.extend(gone.map(|(entry, _)| Shift::Gone(entry.subject)));
        shifts
    }

    /// A what-if's own answer, if that moves a figure which none of its results gives.
    pub(super) fn answer_beyond_the_shifts(&self, changed: &OpenStudy) -> Option<Vec<Part>> {
        let (before, after) = (self.answer_with_its_place()?.1, changed.answer_with_its_place()?.1);
        let figure = |parts: &[Part], piece: usize| match parts.get(piece) {
            Some(Part::Figure { value, .. }) => Some(value.clone()),
            _ => None,
        };
        let is_of_labels =
            |headline: &Headline| headline.chance_of.as_ref().is_some_and(|chance| chance.outcome.number().is_none());
        let mut untold =
            changed.headlines().iter().filter(|headline| !headline.is_the_result && !is_of_labels(headline));
        untold.any(|headline| figure(&before, headline.piece) != figure(&after, headline.piece)).then_some(after)
    }

    /// The place of the result that a what-if's stands for. A text that rewrites a result may rename it too.
    pub(crate) fn original_of(&self, pick: &Pick, changed: &OpenStudy) -> Option<usize> {
        let has = |opened: &OpenStudy, pick: &Pick| opened.picks.iter().position(|own| own.result == pick.result);
        has(self, pick).or_else(|| {
            // A what-if's text has had any `set` lines taken out of it.
            let at = has(changed, pick).filter(|_| changed.study.source() != self.study.clone().unpacked().source())?;
            has(changed, self.picks.get(at)?).is_none().then_some(at)
        })
    }
}

/// A record moves field by field.
fn moved(changed: &OpenStudy, pick: &Pick, old: &Rc<Odds>, new: &Rc<Odds>) -> Vec<Shift> {
    if distance::are_alike(old, new) {
        return Vec::new();
    }
    let of_field =
        |field| Some(moved(changed, &pick.with_field(&field), &old.field(&field)?.into(), &new.field(&field)?.into()));
    let by_field: Vec<Shift> = new.fields().into_iter().filter_map(of_field).flatten().collect();
    if !by_field.is_empty() {
        return by_field;
    }
    let gap = Gap { distance: distance::between(old, new), odds: [old.clone(), new.clone()] };
    let outcomes = changed.headlines_of(pick).filter_map(|headline| headline.chance_of.clone());
    vec![Shift::Moved { subject: pick.subject.clone(), gap, outcomes: outcomes.collect() }]
}
