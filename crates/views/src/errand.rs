//! A strip of a large view, as plain data that any engine can work out: in another thread, or in a worker.

use crate::results::{Caveats, Measure, Measured, Spread, Subject};
use dice::Number;
use serde::{Deserialize, Serialize};
use study::Study;

/// How much work an engine does, and what may stand for an exact answer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Effort {
    pub steps: u64,
    /// The steps are for a whole view, and not for each of its points.
    pub is_for_a_whole_view: bool,
    pub is_quick: bool,
    /// A page with a title simulates what is too much work.
    pub estimates: bool,
    /// What runs out of steps will be tried again with more.
    pub is_hurried: bool,
}

/// Some figures to work out, with all that they depend on.
#[derive(Clone, Serialize, Deserialize)]
pub struct Errand {
    /// Its place among its view's strips. An engine that had that strip before may remember much of it.
    pub strip: usize,
    pub(crate) study: Study,
    pub(crate) effort: Effort,
    pub(crate) stops: Vec<Stop>,
    pub(crate) measure: Measure<Plain>,
    pub(crate) spread: Spread,
}

/// One point of an errand.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Stop {
    /// Inputs by their places, with their values as typed.
    pub changes: Vec<(usize, String)>,
    pub results: Vec<Named>,
}

/// A result, as a view knows it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Named {
    pub result: String,
    pub field: Option<String>,
    pub subject: Subject,
}

/// An outcome whose chance is wanted.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Plain {
    Bool(bool),
    Number(Number),
    Label(String),
}

/// What an errand found.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Figures {
    pub(crate) figures: Vec<Measured>,
    pub(crate) caveats: Caveats,
    pub(crate) shows: Vec<usize>,
    pub(crate) has_run_out: bool,
}

/// Runs an engine's errands, each by [`Errand::run`].
pub trait Crew {
    /// What each has found, in order. While any is `None` the view has no figures, and has to be asked for again.
    fn run(&self, errands: &[Errand]) -> Vec<Option<Figures>>;
}
