//! Which changes are a step for Back, and which are worth a draft.

use crate::session::Edited;
use card::{Page, Widget};

/// Changes to one setting that follow each other within this many milliseconds are one step for Back.
const BURST: f64 = 600.0;
/// The same for the rule's text, where people pause to think.
const TYPING_BURST: f64 = 4000.0;

/// How a link goes into the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// After the present one.
    New,
    /// In place of the present one.
    Replacement,
}

/// The last change that went into the history.
#[derive(Default)]
pub struct Trail {
    edited: Option<Edited>,
    time: f64,
    link: String,
}

impl Trail {
    /// Notes a change that was made at `now`, with `address` in the address bar. `None` if it changes nothing.
    pub fn record(&mut self, link: &str, edited: &Edited, address: &str, now: f64) -> Option<Entry> {
        if link == self.link && link == address {
            return None;
        }
        let burst = if *edited == Edited::Source { TYPING_BURST } else { BURST };
        let is_a_burst = self.edited.as_ref() == Some(edited) && now - self.time < burst;
        *self = Self { edited: Some(edited.clone()), time: now, link: link.into() };
        Some(if is_a_burst { Entry::Replacement } else { Entry::New })
    }
}

/// Whether a change took real work, as one to the text or to a table does.
pub fn is_worth_a_draft(edited: &Edited, page: Option<&Page>) -> bool {
    let Edited::Setting(key) = edited else { return *edited == Edited::Source };
    let control = page.and_then(|page| page.controls().find(|control| control.key == *key));
    control.is_some_and(|control| matches!(control.widget, Widget::Table(_)))
}
