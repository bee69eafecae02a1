//! What every page and part can reach, besides the session.

use crate::line::Line;
use card::chart::Theme;
use leptos::prelude::*;
use logic::files::FileKind;
use logic::messages::Worker;
use logic::session::MOST_HELPERS;
use std::time::Duration;

const TOAST_TIME: Duration = Duration::from_secs(5);

/// The colours that charts are drawn in.
#[derive(Clone, Copy)]
pub struct Colours(pub Memo<Theme>);

/// Whether a form has room for its rows as tables. Only a rule's own page says.
#[derive(Clone, Copy)]
pub struct RowsAsTables(pub Memo<bool>);

/// The id of the view that a chart is in, where that is on its own page and so can change the study.
#[derive(Clone, Copy)]
pub struct OnItsPage(pub StoredValue<String>);

/// The lines to the workers.
#[derive(Clone, Copy)]
pub struct Lines(StoredValue<Vec<Line>, LocalStorage>);

impl Lines {
    /// Lines whose workers have not been started.
    pub fn new() -> Self {
        let own = [Worker::Engine, Worker::Tools, Worker::Reader, Worker::Dialects];
        let helpers = (0..MOST_HELPERS).map(Worker::Helper);
        let aside = [Worker::Engine, Worker::Tools];
        Self(StoredValue::new_local(own.into_iter().chain(helpers).chain(aside).map(Line::new).collect()))
    }

    /// The line for the page's own work.
    pub fn to(self, worker: Worker) -> Line {
        self.0.read_value().iter().find(|line| line.kind == worker).cloned().expect("each worker has a line")
    }

    /// Ends all of their workers.
    pub fn release(self) {
        self.0.try_get_value().iter().flatten().for_each(Line::release);
    }

    /// A line to the engine for what must not overtake the page's own work.
    pub fn aside(self) -> Line {
        self.for_file(FileKind::Dice)
    }

    /// The line for making a file, which must not overtake the page's own work.
    pub fn for_file(self, kind: FileKind) -> Line {
        let worker = match kind {
            FileKind::Dice => Worker::Engine,
            FileKind::Json => Worker::Tools,
        };
        self.0.read_value().iter().rfind(|line| line.kind == worker).cloned().expect("these two have a second line")
    }
}

/// What the whole site remembers that is not part of a study. An embed has none.
#[derive(Clone, Copy, Default)]
pub struct Shell {
    /// The link that was followed fails its check.
    pub is_altered: RwSignal<bool>,
    /// The rule's text is in sight.
    pub is_editing: RwSignal<bool>,
    /// The last draft could not be kept.
    pub is_store_refusing: RwSignal<bool>,
    /// The name of the save that the study was opened from, or was last saved as.
    pub saved_as: RwSignal<Option<String>>,
    /// There is room for the form beside the charts.
    pub is_wide: RwSignal<bool>,
    /// The key of the present study's draft, once it has one.
    pub draft: StoredValue<Option<String>>,
    /// A passing message. It is empty when there is none.
    pub toast: RwSignal<String>,
}

impl Shell {
    /// Says so if a file cannot be made.
    pub fn say_if_it_fails(self, download: js_sys::Promise) {
        crate::browser::when(download, move |done| {
            if done.is_none() {
                self.say("The file could not be made. Check your connection, and try again.");
            }
        });
    }

    /// Shows a message for a few seconds.
    pub fn say(self, message: impl Into<String>) {
        let message = message.into();
        self.toast.set(message.clone());
        let take_away = move || {
            if self.toast.get_untracked() == message {
                self.toast.set(String::new());
            }
        };
        set_timeout(take_away, TOAST_TIME);
    }
}
