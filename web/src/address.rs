//! The address bar: following it, and keeping it and the draft in step with the study.

use crate::browser::{self, LocalStore};
use crate::context::Shell;
use crate::session::{Recorder, Session};
use leptos::prelude::*;
use logic::history::{self, Entry, Trail};
use logic::route::{self, Route};
use logic::session::Event;
use logic::store::{self, Store};
use std::cell::RefCell;
use std::rc::Rc;
use study::link;
use study::saved::Saved;

/// Reads the address, loads any study that it holds, and gives its page. `from` is the page on show.
pub fn follow(shell: Shell, session: Session, from: &Route) -> Route {
    let (route, visit) = route::read(&browser::fragment(), || LocalStore.drafts());
    let Some(visit) = visit else {
        if route != *from {
            session.send(Event::Close);
            browser::scroll_to_top();
        }
        return route;
    };
    // Back and Forward among the settings of one rule leave the page as it is.
    if *from != Route::Study || session.study().rule != visit.study.rule {
        shell.is_editing.set(visit.is_for_editing);
        browser::scroll_to_top();
    }
    if visit.is_the_workbench {
        browser::set_address(&link::write(&visit.study), false);
    }
    shell.is_altered.set(visit.is_altered);
    shell.draft.set_value(None);
    session.send(Event::Load(visit.study));
    route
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
        let draft = shell.draft.get_value();
        if draft.is_some() || history::is_worth_a_draft(edited, state.page.as_deref()) {
            let key = draft.unwrap_or_else(|| browser::new_key(store::DRAFT));
            let is_kept = LocalStore.put_draft(&key, &Saved { name: state.title(), time: now as u64, link });
            shell.is_store_refusing.set(!is_kept);
            shell.draft.set_value(Some(key));
        }
    })
}
