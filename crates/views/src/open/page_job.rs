//! The job of a page itself: its results in order, then its answer, then its notes.
//!
//! They share one budget, so they are worked out in that order whichever is asked for first. A first try that has run out of
//! steps is only a draft, so there the answer does not wait for the remaining results.

use crate::errand::Effort;
use crate::results::{MechanicAt, Part, Pick};
use dice::Precision;
use eval::{Found, Job, Odds, Tally};
use lang::{Fault, Outcome, Setting};
use std::rc::Rc;

pub struct PageJob {
    job: Job,
    effort: Effort,
    settings: Vec<Setting>,
    /// Those that have been worked out so far.
    results: Vec<Worked>,
    paragraphs: Option<Paragraphs>,
}

#[derive(Clone)]
pub struct Worked {
    pub odds: Found<Rc<Odds>>,
    /// It ran out of steps after the results above it had taken many, so a budget of its own may do.
    pub was_starved: bool,
}

pub struct Paragraphs {
    /// The first that applies, and its place among them all.
    pub answer: Option<(usize, Found<Vec<Part>>)>,
    pub notes: Vec<Found<Vec<Part>>>,
    pub precision: Precision,
    /// How many results were worked out before them.
    pub results_above: usize,
}

/// An outcome, and which others count with it.
#[derive(Clone)]
pub struct Tallied {
    /// Which others.
    pub tally: Tally,
    /// The outcome.
    pub outcome: Outcome,
}

/// One figure of the answer, and the result that it is taken from.
#[derive(Clone)]
pub struct Headline {
    /// Its place among the answer's pieces.
    pub piece: usize,
    /// `None` where no result has its roll.
    pub pick: Option<Pick>,
    /// It is taken of that result itself, and not only of the same roll.
    pub is_the_result: bool,
    /// The outcomes of the result that it is the chance of.
    pub chance_of: Option<Tallied>,
}

impl PageJob {
    /// `job` has spent what it took to find the picks.
    pub fn new(job: Job, effort: Effort, settings: Vec<Setting>) -> Self {
        Self { job, effort, settings, results: Vec::new(), paragraphs: None }
    }

    pub fn result(&mut self, picks: &[Pick], index: usize) -> &Worked {
        while self.results.len() <= index {
            self.work_out_the_next(picks);
        }
        &self.results[index]
    }

    pub fn paragraphs(&mut self, picks: &[Pick]) -> &Paragraphs {
        while self.paragraphs.is_none() && self.results.len() < picks.len() {
            self.work_out_the_next(picks);
        }
        self.written()
    }

    pub fn worked_so_far(&self) -> usize {
        self.results.len()
    }

    pub fn steps_spent(&self) -> u64 {
        self.job.budget.spent()
    }

    fn written(&mut self) -> &Paragraphs {
        let rule = MechanicAt { job: &self.job, settings: &self.settings };
        let mechanic = &self.job.cached.mechanic;
        self.paragraphs.get_or_insert_with(|| {
            self.job.precision.take();
            let answer =
                mechanic.answers.iter().enumerate().find_map(|(at, answer)| Some((at, rule.paragraph(answer, None)?)));
            let notes = mechanic.notes.iter().filter_map(|note| rule.paragraph(note, None)).collect();
            Paragraphs { answer, notes, precision: self.job.precision.get(), results_above: self.results.len() }
        })
    }

    fn work_out_the_next(&mut self, picks: &[Pick]) {
        let has_spent_much = self.job.left() < self.effort.steps - self.effort.steps / 10;
        let odds = MechanicAt { job: &self.job, settings: &self.settings }.odds(&picks[self.results.len()]);
        let ran_out = odds.as_ref().is_err_and(Fault::is_out_of_steps);
        self.results.push(Worked { odds, was_starved: has_spent_much && ran_out });
        if self.effort.is_hurried && self.job.budget.has_run_out() && !self.job.cached.mechanic.answers.is_empty() {
            self.written();
        }
    }
}
