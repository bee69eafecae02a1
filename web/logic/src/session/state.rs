//! All that a session knows.

use super::anchors::Anchors;
use super::errands::{Errands, MOST_HELPERS};
use super::translated::Foreign;
use crate::messages::{Budget, Progress, Worker};
use card::{Card, Control, HeaderChoice, Page, RowsForm, WhatIfAnswer};
use lang::Fault;
use std::sync::Arc;
use study::{Key, Study, WhatIf};

/// How the work on a study stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// A worker has yet to answer.
    Working,
    /// Every worker has answered.
    #[default]
    Ready,
    /// An input cannot be read. The results on show are the last good ones.
    BadInput,
    /// The rule has a mistake that leaves it with no results.
    Broken(Fault),
    /// By the user, or by a worker that failed.
    Stopped(String),
}

/// How much of a study is on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    /// The form, the answer and every view.
    #[default]
    WholePage,
    /// One view, which `embed.view` names.
    Embed,
    /// The answer and one view, as on the home page.
    FirstView,
}

/// What the user changed last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edited {
    /// The rule's text.
    Source,
    /// One setting.
    Setting(Key),
    /// Several settings at once, with what the user is told of that.
    Page(Option<&'static str>),
}

/// How a view's card stands to the present study.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is not of the present study, and no other is on its way.
    Stale,
    /// It is in its worker's queue.
    Waiting,
    /// Its worker is on it.
    Asked,
    /// It waits for its errands.
    Dealt,
    /// It is of the present study.
    Fresh,
    /// Its worker could not be loaded, or crashed.
    Failed(String),
}

/// One view of the study.
#[derive(Clone, Debug)]
pub struct View {
    /// The last card that was worked out, or else its outline.
    pub card: Arc<Card>,
    /// Whether that card can be trusted.
    pub standing: Standing,
    /// The card is of the present study, but comes of a hurried try.
    pub(super) is_a_draft: bool,
    pub(super) worker: Worker,
}

/// A study, and what has been found for it so far.
#[derive(Clone, Debug, Default)]
pub struct State {
    /// What the user has chosen.
    pub study: Study,
    /// How the work stands.
    pub status: Status,
    /// The latest form, with the last good answer.
    pub page: Option<Arc<Page>>,
    /// The inputs on that form that are rows.
    pub rows: Vec<RowsForm>,
    /// The last good answers of the what-ifs.
    pub what_ifs: Vec<WhatIfAnswer>,
    /// The number of the what-if that the form and the editor show. `None` for the original.
    pub chosen: Option<usize>,
    /// Whether the answer is that of the present study.
    pub is_answer_fresh: bool,
    /// What is wrong with the rule. While it is worked out again, the last list stays.
    pub faults: Vec<Fault>,
    /// Whether those faults are of the present text, so that their places in it can be trusted.
    pub are_faults_fresh: bool,
    /// The views, in the page's order.
    pub views: Vec<View>,
    /// The steps of a long job that are done, and how many it has.
    pub progress: Option<Progress>,
    /// Counts the forms that have come.
    pub forms: u64,
    /// Counts those that are of a study from outside, such as a link, rather than of a change on the page.
    pub visits: u64,
    /// The id of a view that the user has just added, opened or closed, and that is to be brought into sight.
    pub spotlight: Option<String>,
    /// What the last change threw away, in words.
    pub loss: Option<&'static str>,
    /// How much work may be done.
    pub budget: Budget,
    /// How many workers there may be beside the engine, for large views.
    pub(super) helpers: usize,
    /// The round is on its first, hurried try.
    pub(super) is_hurried: bool,
    pub(super) is_answer_a_draft: bool,
    pub(super) errands: Errands,
    pub(super) foreign: Foreign,
    pub(super) anchors: Anchors,
    pub(super) header_choices: Vec<HeaderChoice>,
    pub(super) showing: Showing,
    /// Counts the rounds of work. A reply from an earlier round is dropped.
    pub(super) round: u64,
    /// `None` until a study from outside is changed.
    pub(super) edited: Option<Edited>,
    pub(super) awaits_a_visit: bool,
    pub(super) awaits_a_view: bool,
}

impl Showing {
    pub(super) fn budget(self) -> Budget {
        if self == Self::Embed { Budget::Embed } else { Budget::Full }
    }
}

impl View {
    /// Why its worker gave no card, if it failed.
    pub fn failure(&self) -> Option<&str> {
        match &self.standing {
            Standing::Failed(reason) => Some(reason),
            _ => None,
        }
    }

    pub(super) fn is_pending(&self) -> bool {
        matches!(self.standing, Standing::Waiting | Standing::Asked | Standing::Dealt)
    }

    fn is_fresh(&self) -> bool {
        self.standing == Standing::Fresh || self.is_a_draft
    }
}

impl State {
    /// A session with no study yet.
    pub fn new(showing: Showing) -> Self {
        Self { showing, budget: showing.budget(), ..Self::default() }
    }

    /// The same on a machine with this many cores. A view away from its page makes do with one.
    pub fn with_cores(self, cores: usize) -> Self {
        let helpers = if self.showing == Showing::WholePage { cores.saturating_sub(1).min(MOST_HELPERS) } else { 0 };
        Self { helpers, ..self }
    }

    /// The what-if that the form and the editor show.
    pub fn what_if(&self) -> Option<WhatIf> {
        self.study.what_if(self.chosen?)
    }

    /// The what-if to show where there is room for only one: that on the form, or else the first.
    pub fn foremost_what_if(&self) -> Option<&WhatIfAnswer> {
        self.what_ifs.iter().find(|what_if| Some(what_if.number) == self.chosen).or(self.what_ifs.first())
    }

    /// The study that the form and the editor show: the original, or what a what-if makes of it.
    pub fn shown_study(&self) -> Study {
        self.what_if().map_or_else(|| self.study.clone(), |what_if| self.study.under(&what_if))
    }

    /// The control on the form with this key.
    pub fn control(&self, key: impl Into<Key>) -> Option<&Control> {
        let key = key.into();
        self.page.as_ref()?.controls().find(|control| control.key == key)
    }

    /// The input with this name, if it is rows.
    pub fn rows_of(&self, input: &str) -> Option<&RowsForm> {
        self.rows.iter().find(|rows| rows.input == input)
    }

    /// The view with this id.
    pub fn view(&self, id: &str) -> Option<&View> {
        self.views.iter().find(|view| view.card.id == id)
    }

    /// Whether the card of this view is that of the present study.
    pub fn is_fresh(&self, id: &str) -> bool {
        self.view(id).is_some_and(View::is_fresh)
    }

    /// Whether any card is that of the present study.
    pub fn has_a_fresh_view(&self) -> bool {
        self.views.iter().any(View::is_fresh)
    }

    /// Whether the page, or any of its views, has quick figures.
    pub fn has_quick_figures(&self) -> bool {
        let of_views = self.views.iter().map(|view| view.card.precision);
        self.page.iter().map(|page| page.precision).chain(of_views).any(|precision| precision.bound().is_some())
    }

    /// Whether a worker has yet to answer.
    pub fn is_working(&self) -> bool {
        matches!(self.status, Status::Working)
    }

    /// What `data-state` says: `working`, `ready` or `error`.
    pub fn data_state(&self) -> &'static str {
        match self.status {
            Status::Working => "working",
            Status::Ready if !self.has_nothing_to_show() => "ready",
            _ => "error",
        }
    }

    fn has_nothing_to_show(&self) -> bool {
        if self.showing == Showing::Embed {
            return self.views.first().is_none_or(|view| view.card.fault.is_some() || view.failure().is_some());
        }
        let has_no_results = |page: &Page| !page.has_results && page.faults.iter().any(|fault| !fault.is_warning());
        self.page.as_deref().is_some_and(has_no_results)
    }

    /// The rule's title, or a stand-in for one.
    pub fn title(&self) -> String {
        match self.page.as_ref().and_then(|page| page.title.as_ref()) {
            Some(title) => title.clone(),
            None => crate::store::UNTITLED.into(),
        }
    }

    /// An id that no view has, for one that the user adds.
    pub fn free_view_id(&self) -> String {
        let is_free = |id: &String| self.view(id).is_none() && !self.study.adds_view(id);
        (1..).map(|copy| format!("view{copy}")).find(is_free).expect("the numbers outlast the views")
    }
}
