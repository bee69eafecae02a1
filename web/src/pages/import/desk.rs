//! What the page knows, joined to the worker that reads tables.

use crate::browser;
use crate::context::Lines;
use crate::undo::Undo;
use leptos::prelude::*;
use logic::import::{Event, Import};
use logic::messages::Worker;

/// What the tab remembers the table by.
pub const TABLE: &str = "table";

/// An [`Import`] in a signal, joined to the reader.
#[derive(Clone, Copy)]
pub struct Desk {
    pub import: RwSignal<Import>,
    pub lines: Lines,
    pub undo: Undo,
}

impl Desk {
    /// Takes an event in. One that changes the text can be undone.
    pub fn send(self, event: Event) {
        // A reply may come after the page has gone.
        let Some(before) =
            self.import.try_with_untracked(|import| (import.change_by(&event), import.memory(), import.text.clone()))
        else {
            return;
        };
        let (change, memory, text) = before;
        self.hear(event);
        if self.import.read_untracked().text != text {
            self.undo.note(change, memory, move |memory| {
                let now = self.import.try_with_untracked(Import::memory)?;
                self.hear(Event::Recall(memory.clone()));
                Some(now)
            });
        }
    }

    /// The same, with no step to undo.
    pub fn hear(self, event: Event) {
        let Some(request) = self.import.try_update(|import| import.hear(event)) else { return };
        browser::remember(TABLE, &self.import.read_untracked().memory());
        browser::set_state(self.import.read_untracked().data_state());
        let line = self.lines.to(Worker::Reader);
        match request {
            Some(request) => line.ask(request, move |reply| self.send(Event::Heard(reply))),
            None => line.abandon(),
        }
    }

    pub fn open(self, file: Option<web_sys::File>) {
        if let Some(file) = file {
            browser::set_state("working");
            browser::read_file(&file, move |bytes| self.send(Event::Open(bytes)));
        }
    }
}
