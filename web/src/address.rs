//! The address bar: following it, and keeping it and the draft in step with the study.

use crate::browser::{self, LocalStore};
use crate::context::Shell;
use crate::fetching;
use crate::session::{Recorder, Session};
use leptos::prelude::*;
use logic::history::{self, Entry, Trail};
use logic::route::{self, Route};
use logic::session::{Edited, Event, WhatIfEvent};
use logic::store::{self, Store};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use study::saved::Saved;
use study::{Study, link};

/// Notes the key of the save that a page was opened from, or was last saved as.
pub const ORIGIN: &str = "origin";
/// What the tab remembers by the key of the record whose link was followed last. Two saves may have one link.
pub const OPENING: &str = "opening";
/// Notes whether the rule's text is in sight.
pub const EDITING: &str = "editing";
/// Notes the number of the what-if that is on the form, or 0 for the original.
const CHOSEN: &str = "chosen";

thread_local! {
/// Counts the addresses that have been waited for.
static WAITS: Cell<u64> = const { Cell::new(0) };
}

/// Goes on once the files that the address needs have come or failed, unless a later address has overtaken it.
/// Stored links may be read at any time, so their files come too. An embed touches no storage.
pub fn when_it_can_be_read(is_embed: bool, go_on: impl FnOnce() + 'static) {
    let trial = move || {
        if is_embed {
            _ = link::open(&browser::fragment());
        } else {
            route::read(&browser::fragment(), || LocalStore.drafts());
            LocalStore.read_every_link();
        }
    };
    let own = WAITS.replace(WAITS.get() + 1) + 1;
    let go_on = move || {
        if WAITS.get() == own {
            go_on();
        }
    };
    if fetching::after_a_trial(Rc::new(trial), Box::new(go_on)) {
        browser::set_state("working");
    }
}

/// Reads the address, loads any study that it holds, and gives its page. `from` is the page on show, if any is.
pub fn follow(shell: Shell, session: Session, from: Option<&Route>) -> Route {
    let (route, visit) = route::read(&browser::fragment(), || LocalStore.drafts());
    // Back and Forward among the settings of one rule leave the page as it is.
    let is_another_page =
        from != Some(&route) || visit.as_ref().is_some_and(|visit| visit.study.rule != session.study().rule);
    browser::arrive(is_another_page);
    let Some(visit) = visit else {
        if is_another_page {
            browser::claim_draft(None);
            session.send(Event::Close);
        }
        return route;
    };
    if is_another_page {
        shell.is_editing.set(browser::noted(EDITING).map_or(visit.is_for_editing, |noted| noted == "true"));
    }
    if visit.is_the_workbench {
        browser::set_address(&link::write(&visit.study), false);
    }
    let save = LocalStore.save_of(&visit.study, browser::recall(OPENING).as_deref());
    if let Some(save) = save.filter(|_| browser::noted(ORIGIN).is_none_or(|key| key.is_empty())) {
        browser::note(ORIGIN, &save);
    }
    let origin = browser::noted(ORIGIN).and_then(|key| Saved::read(&LocalStore.get(&key)?));
    shell.saved_as.set(origin.map(|saved| saved.name));
    shell.is_altered.set(visit.is_altered);
    // Two tabs must not write over each other's work, so the second makes a draft of its own.
    let draft = LocalStore.drafts_of(&visit.study).into_iter().next();
    let is_free = browser::claim_draft(draft.as_deref());
    shell.draft.set_value(draft.filter(|_| is_free));
    session.send(Event::Load(visit.study));
    let chosen = noted_choice();
    if session.peek(|state| state.chosen != chosen) {
        session.send(Event::WhatIf(WhatIfEvent::Choose(chosen)));
    }
    route
}

/// Follows a link to a study that took real work, and keeps it from the start.
pub fn go_to_as_a_draft(study: &Study) {
    if LocalStore.drafts_of(study).is_empty() {
        LocalStore.put_draft(&browser::new_key(store::DRAFT), study, browser::now() as u64);
    }
    browser::go_to(study);
}

fn noted_choice() -> Option<usize> {
    browser::noted(CHOSEN)?.parse().ok().filter(|number| *number > 0)
}

/// Has a reload keep this what-if on the form.
pub fn note_the_choice(chosen: Option<usize>) {
    if chosen != noted_choice() {
        browser::note(CHOSEN, &chosen.unwrap_or(0).to_string());
    }
}

/// Writes each study that the user makes to the address bar and, once it holds real work, to a draft.
pub fn recorder(shell: Shell) -> Recorder {
    let trail = RefCell::new(Trail::default());
    Rc::new(move |state, study, edited| {
        let link = link::write(study);
        let now = browser::now();
        let Some(entry) = trail.borrow_mut().record(&link, edited, &browser::fragment(), now) else { return };
        browser::set_address(&link, entry == Entry::New);
        shell.is_altered.set(false);
        let mut draft = shell.draft.get_value();
        // A draft of a table that was reset still holds that work, so it is left as it is.
        if state.loss.is_some() && *edited != Edited::Source {
            draft.take_if(|key| !LocalStore.drafts_of(study).contains(key));
        }
        draft.take_if(|key| *edited == Edited::Source && LocalStore.would_replace(key, study));
        if draft.is_none() && history::is_worth_a_draft(edited, state.page.as_deref()) {
            draft = Some(browser::new_key(store::DRAFT));
        }
        if let Some(key) = &draft {
            shell.is_store_refusing.set(!LocalStore.put_draft(key, study, now as u64));
        }
        browser::claim_draft(draft.as_deref());
        shell.draft.set_value(draft);
    })
}
