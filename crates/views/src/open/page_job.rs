//! The job of a page itself: its results in order, then its answer, then its notes.
//!
//! They share one budget, so they are worked out in that order whichever is asked for first.

use crate::results::{MechanicAt, Part, Pick};
use dice::{Limit, Precision};
use eval::{Found, Job, Odds, Tally};
use lang::{Outcome, Setting};
use std::rc::Rc;

pub struct PageJob {
    job: Job,
    budget: u64,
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
    /// `job` has spent what it took to find the picks, out of `budget`.
    pub fn new(job: Job, budget: u64, settings: Vec<Setting>) -> Self {
        Self { job, budget, settings, results: Vec::new(), paragraphs: None }
    }

    pub fn result(&mut self, picks: &[Pick], index: usize) -> &Worked {
        self.work_out(&picks[..=index]);
        &self.results[index]
    }

    pub fn paragraphs(&mut self, picks: &[Pick]) -> &Paragraphs {
        self.work_out(picks);
        let rule = MechanicAt { job: &self.job, settings: &self.settings };
        let mechanic = &self.job.cached.mechanic;
        self.paragraphs.get_or_insert_with(|| {
            self.job.precision.take();
            let answer =
                mechanic.answers.iter().enumerate().find_map(|(at, answer)| Some((at, rule.paragraph(answer, None)?)));
            let notes = mechanic.notes.iter().filter_map(|note| rule.paragraph(note, None)).collect();
            Paragraphs { answer, notes, precision: self.job.precision.get() }
        })
    }

    fn work_out(&mut self, picks: &[Pick]) {
        for pick in picks.iter().skip(self.results.len()) {
            let has_spent_much = self.job.left() < self.budget - self.budget / 10;
            let odds = MechanicAt { job: &self.job, settings: &self.settings }.odds(pick);
            let ran_out = odds.as_ref().is_err_and(|fault| fault.limit_met() == Some(Limit::Steps));
            self.results.push(Worked { odds, was_starved: has_spent_much && ran_out });
        }
    }
}
