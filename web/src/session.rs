//! The study on show, and what the worker has found for it.

use crate::line::Line;
use lang::Diagnostic;
use leptos::prelude::*;
use messages::{Budget, Reply, Request};
use present::{Card, Change, Page};
use std::collections::BTreeSet;
use std::sync::Arc;
use study::{Control, Rule, Study};

/// Options that lose their meaning when another changes.
const DEPENDENTS: [(&str, &[&str]); 5] = [
    ("by", &["from", "to", "values", "x_name", "x_from", "x_to", "shared"]),
    ("down", &["down_from", "down_to", "down_values"]),
    ("of", &["outcome", "names"]),
    ("measure", &["y_name", "y_from", "y_to"]),
    ("against_rule", &["against", "against_by"]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Working,
    Ready,
    /// The results on show are the last good ones.
    BadInput,
    Broken(Diagnostic),
    /// By the user, or by a worker that failed.
    Stopped(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    WholePage,
    /// One view, which `embed.view` names.
    Embed,
    FirstView,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub study: RwSignal<Study>,
    pub status: RwSignal<Status>,
    pub page: RwSignal<Option<Arc<Page>>>,
    pub cards: RwSignal<Vec<Arc<Card>>>,
    /// The views whose cards are those of the present study.
    pub fresh: RwSignal<BTreeSet<String>>,
    pub progress: RwSignal<Option<(usize, usize)>>,
    /// Counts the studies that came from outside, rather than from the form.
    pub visits: RwSignal<u64>,
    /// The latest study whose inputs could all be read, and the key that changed to make it.
    pub accepted: RwSignal<Option<(Study, String)>>,
    pub budget: StoredValue<Budget>,
    /// The next new view was asked for by the user, and is to be brought into sight.
    pub awaits_a_view: StoredValue<bool>,
    showing: Showing,
    last_key: StoredValue<Option<String>>,
    line: StoredValue<Line, LocalStorage>,
}

impl Session {
    /// The key of a change to the source.
    pub const SOURCE: &str = "the source";

    pub fn new(showing: Showing, line: Line) -> Self {
        Self {
            study: RwSignal::new(Study::of_source("")),
            status: RwSignal::new(Status::Ready),
            page: RwSignal::default(),
            cards: RwSignal::default(),
            fresh: RwSignal::default(),
            progress: RwSignal::default(),
            visits: RwSignal::default(),
            accepted: RwSignal::default(),
            budget: StoredValue::new(if showing == Showing::Embed { Budget::Embed } else { Budget::Full }),
            awaits_a_view: StoredValue::default(),
            showing,
            last_key: StoredValue::default(),
            line: StoredValue::new_local(line),
        }
    }

    /// Another rule's results must not stand under this one's link, so they go at once.
    pub fn load(self, study: Study) {
        if self.study.read_untracked().rule != study.rule || self.status.get_untracked() != Status::Ready {
            self.clear();
        }
        self.last_key.set_value(None);
        self.awaits_a_view.set_value(false);
        self.study.set(study);
        *self.visits.write() += 1;
        self.run();
    }

    pub fn clear(self) {
        self.page.set(None);
        self.cards.set(Vec::new());
    }

    pub fn set(self, key: &str, value: Option<String>) {
        self.study.update(|study| {
            if let Some((view, option)) = key.split_once('.') {
                let dependents =
                    DEPENDENTS.iter().filter(|(changed, _)| *changed == option).flat_map(|(_, dependents)| *dependents);
                dependents.for_each(|dependent| _ = study.settings.remove(&format!("{view}.{dependent}")));
                study
                    .settings
                    .retain(|own, _| !(option == "plot" && value.is_none() && own.starts_with(&format!("{view}."))));
            }
            match value {
                Some(value) => study.settings.insert(key.into(), value),
                None => study.settings.remove(key),
            };
        });
        self.last_key.set_value(Some(key.into()));
        self.run();
    }

    pub fn type_in(self, control: &Control, typed: &str) {
        let is_usual = typed.trim() == control.usual
            || (typed.trim().is_empty() && control.key.contains('.') && control.usual.is_empty());
        self.set(&control.key, (!is_usual).then(|| typed.trim().into()));
    }

    pub fn edit(self, source: String) {
        let built_in = rulesets::all().find(|ruleset| ruleset.source == source);
        self.study.write().rule = built_in.map_or(Rule::Source(source), |ruleset| Rule::BuiltIn(ruleset.id.into()));
        self.last_key.set_value(Some(Self::SOURCE.into()));
        self.accept();
        self.run();
    }

    pub fn apply(self, change: Change) {
        match change {
            Change::Set(key, value) => self.set(&key, value),
            Change::Source(source) => {
                self.awaits_a_view.set_value(true);
                self.edit(source)
            }
        }
    }

    pub fn stop(self) {
        self.line.read_value().stop();
        self.finish(Status::Stopped("Stopped. Anything dimmed is not for the present inputs.".into()));
    }

    pub fn run(self) {
        self.status.set(Status::Working);
        self.fresh.set(BTreeSet::new());
        self.progress.set(None);
        crate::browser::set_state("working");
        let (study, budget) = (self.study.get_untracked(), self.budget.get_value());
        self.ask(Request::Open { study, budget, is_embed: self.showing == Showing::Embed }, Vec::new());
    }

    fn accept(self) {
        if let Some(key) = self.last_key.get_value() {
            self.accepted.set(Some((self.study.get_untracked(), key)));
        }
    }

    /// `rest` holds the views to ask for afterwards.
    fn ask(self, request: Request, rest: Vec<String>) {
        self.line.get_value().ask(&request, move |reply| match reply {
            _ if self.status.is_disposed() => {}
            Reply::Opened(page, outlines) => self.opened(*page, outlines),
            Reply::Progress { done, of, so_far } => {
                self.progress.set(Some((done, of)));
                so_far.into_iter().for_each(|card| self.show(*card));
            }
            Reply::Card(card) => {
                self.fresh
                    .write()
                    .extend(card.controls.iter().all(|control| control.fault.is_none()).then(|| card.id.clone()));
                self.show(*card);
                self.ask_for(&rest);
            }
            Reply::Broken(fault) => self.finish(Status::Broken(fault)),
            Reply::Failed(reason) => self.finish(Status::Stopped(reason)),
            Reply::File(_) | Reply::Table(_) => {}
        });
    }

    fn ask_for(self, views: &[String]) {
        self.progress.set(None);
        match views.split_first() {
            Some((id, rest)) => self.ask(
                Request::View { study: self.study.get_untracked(), budget: self.budget.get_value(), id: id.clone() },
                rest.to_vec(),
            ),
            None if self.page.read_untracked().as_ref().is_some_and(|page| page.has_bad_input()) => {
                self.finish(Status::BadInput)
            }
            None => self.finish(Status::Ready),
        }
    }

    fn finish(self, status: Status) {
        self.progress.set(None);
        self.status.set(status);
    }

    fn opened(self, page: Page, mut outlines: Vec<Card>) {
        let last = self.page.get_untracked();
        if self.last_key.get_value().as_deref() == Some(Self::SOURCE)
            && self.drop_overruled_settings(&page, last.as_deref())
        {
            return self.run();
        }
        let is_faulty = !page.has_results && page.diagnostics.iter().any(|fault| !fault.is_warning && !fault.is_limit);
        if !page.has_bad_input() {
            self.accept();
        }
        if page.has_bad_input() || (is_faulty && last.is_some()) {
            let status = page
                .diagnostics
                .first()
                .filter(|_| !page.has_bad_input())
                .cloned()
                .map_or(Status::BadInput, Status::Broken);
            let kept = last
                .map_or_else(|| Page { answer: Vec::new(), notes: Vec::new(), ..page.clone() }, |last| (*last).clone());
            self.page.set(Some(Page { form: page.form, ..kept }.into()));
            return self.finish(status);
        }
        if self.showing != Showing::WholePage {
            let wanted = self.study.read_untracked().get(Study::EMBED_VIEW).map(String::from);
            outlines = outlines
                .into_iter()
                .filter(|card| wanted.as_ref().is_none_or(|id| *id == card.id))
                .take(1)
                .map(|card| Card { is_open: true, ..card })
                .collect();
        }
        let open: Vec<String> = outlines.iter().filter(|card| card.is_open).map(|card| card.id.clone()).collect();
        self.page.set(Some(page.into()));
        self.cards.update(|cards| {
            let kept = |outline: &Card| {
                cards.iter().find(|card| card.id == outline.id && card.is_open && outline.is_open).cloned()
            };
            *cards = outlines.into_iter().map(|outline| kept(&outline).unwrap_or_else(|| outline.into())).collect();
        });
        self.ask_for(&open);
    }

    /// An edit that takes an input away, or gives it a new starting value, overrules what the form had.
    fn drop_overruled_settings(self, page: &Page, last: Option<&Page>) -> bool {
        let was = |key: &str| {
            last.and_then(|last| last.controls().find(|control| control.key == key)).map(|control| &control.usual)
        };
        let changed = page
            .controls()
            .filter(|control| !control.follows && was(&control.key).is_some_and(|usual| *usual != control.usual))
            .map(|control| &control.key);
        let overruled: Vec<&String> =
            changed.chain(&page.strays).filter(|key| self.study.read_untracked().get(key).is_some()).collect();
        overruled.iter().for_each(|key| _ = self.study.write().settings.remove(*key));
        !overruled.is_empty()
    }

    /// A view with a bad option keeps its last good figures.
    fn show(self, card: Card) {
        for shown in self.cards.write().iter_mut().filter(|shown| shown.id == card.id) {
            let has_bad_option = card.controls.iter().any(|control| control.fault.is_some());
            let later = shown
                .controls
                .iter()
                .skip(card.controls.len())
                .filter(|old| card.controls.iter().all(|new| new.key != old.key));
            *shown = Arc::new(match has_bad_option {
                true => Card {
                    controls: card.controls.iter().chain(later).cloned().collect(),
                    fault: card.fault.clone(),
                    ..(**shown).clone()
                },
                false => card.clone(),
            });
        }
    }

    /// What `data-state` says.
    pub fn state(self) -> &'static str {
        let has_no_results = || {
            self.page
                .read()
                .as_ref()
                .is_some_and(|page| page.diagnostics.iter().any(|fault| !fault.is_warning) && !page.has_results)
        };
        let has_failed =
            || self.showing == Showing::Embed && self.cards.read().first().is_none_or(|card| card.fault.is_some());
        match *self.status.read() {
            Status::Working => "working",
            Status::Ready if !has_no_results() && !has_failed() => "ready",
            _ => "error",
        }
    }

    pub fn title(self) -> String {
        self.page.read().as_ref().and_then(|page| page.title.clone()).unwrap_or_else(|| "Your own rule".into())
    }
}
