//! One what-if's part of a chart that it shares with the original.

use crate::open::OpenWhatIf;
use crate::results::{Entry, Subject};
use eval::distance::are_alike;
use eval::{Found, Odds};
use parts::in_part;
use std::rc::Rc;

/// The results that a what-if adds to the original's figures.
pub struct Layer<'a> {
    pub(super) what_if: &'a OpenWhatIf<'a>,
    /// By their own names.
    pub(super) added: Vec<String>,
}

impl<'a> Layer<'a> {
    /// Whether it can tell so many results apart. A rule of the user's own has only its one name.
    pub fn has_names_for(&self, results: usize) -> bool {
        results <= 1 || self.what_if.own_rule.is_none()
    }

    /// The what-if's.
    pub fn name(&self) -> &'a str {
        &self.what_if.name
    }

    /// Notes that a result is added, and gives it its name under the what-if.
    pub fn subject(&mut self, subject: &Subject) -> Subject {
        self.added.push(subject.name.clone());
        self.what_if.subject(subject)
    }

    /// The same for a whole result, unless one that is `known` has its name and its odds.
    pub fn entry<'e>(&mut self, entry: &Entry, mut known: impl Iterator<Item = &'e Entry>) -> Option<Entry> {
        let is_known =
            known.any(|old| old.subject.name == entry.subject.name && have_like_odds(&old.odds, &entry.odds));
        (!is_known).then(|| Entry { subject: self.subject(&entry.subject), odds: entry.odds.clone() })
    }
}

/// Whether two results have the same chances, or the same fault.
pub fn have_like_odds(a: &Found<Rc<Odds>>, b: &Found<Rc<Odds>>) -> bool {
    match (a, b) {
        (Ok(a), Ok(b)) => in_part!(layers, |a: &Odds, b: &Odds| -> bool { are_alike(a, b) })(a, b),
        _ => a.as_ref().err() == b.as_ref().err(),
    }
}
