//! A study as a file, which a worker makes.

use crate::browser;
use crate::context::Lines;
use crate::fetching;
use crate::parts::notices::Failure;
use leptos::prelude::*;
use logic::files::{self, FileKind};
use logic::messages::Reply;
use std::rc::Rc;
use study::Study;

/// The downloads of one page or dialog, and what went wrong with the last.
#[derive(Clone, Copy)]
pub struct Downloads {
    lines: Lines,
    /// Kept for a retry.
    last: StoredValue<Option<Download>>,
    is_waiting: RwSignal<bool>,
    problem: RwSignal<Option<String>>,
}

#[derive(Clone)]
struct Download {
    kind: FileKind,
    study: Study,
    title: String,
}

impl Downloads {
    /// Downloads that use the lines in the context.
    pub fn new() -> Self {
        Self {
            lines: expect_context(),
            last: StoredValue::new(None),
            is_waiting: RwSignal::new(false),
            problem: RwSignal::new(None),
        }
    }

    /// Whether a worker has yet to give the file.
    pub fn is_waiting(self) -> bool {
        self.is_waiting.get()
    }

    /// Downloads a study, as a file named for this title.
    pub fn start(self, kind: FileKind, study: Study, title: String) {
        let download = Download { kind, study: study.clone(), title };
        self.last.set_value(Some(download.clone()));
        self.is_waiting.set(true);
        self.problem.set(None);
        // A saved built-in may not have been opened on this visit.
        fetching::after_a_trial(Rc::new(move || _ = study.is_at_hand()), Box::new(move || self.ask_for(download)));
    }

    fn ask_for(self, Download { kind, study, title }: Download) {
        let name = files::name(&title, kind.extension());
        let request = kind.request(study.clone(), &title);

        self.lines.for_file(kind).ask(request, move |reply: Reply| {
            let delivery = kind.delivery(&study, reply);
            if let Some(text) = delivery.text {
                browser::download_text(&name, &text);
            }
            // The dialog may have been closed.
            self.is_waiting.try_set(false);
            self.problem.try_set(delivery.problem);
        });
    }
}

/// Says what went wrong with the last download, and offers to try it again.
#[component]
pub fn DownloadFailure(downloads: Downloads) -> impl IntoView {
    let retry = move || {
        if let Some(Download { kind, study, title }) = downloads.last.get_value() {
            downloads.start(kind, study, title);
        }
    };
    view! { <Failure reason=downloads.problem on_retry=retry /> }
}
