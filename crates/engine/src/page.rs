//! The job of a page itself: its results in order, then its answer, then its notes.
//!
//! They share one budget, so they are worked out in that order whichever is asked for first.

use crate::job::Job;
use crate::pick::Pick;
use crate::question::Found;
use crate::scene::Scene;
use dice::Limit;
use lang::{Outcome, Setting};
use std::rc::Rc;
use study::report::Part;
use study::{Odds, Tally};

pub struct Page {
    job: Job,
    budget: u64,
    pub settings: Vec<Setting>,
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
    /// The bound on their quick figures.
    pub within: Option<f64>,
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
    pub chance_of: Option<(Tally, Outcome)>,
}

impl Page {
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
        let scene = Scene { job: &self.job, settings: &self.settings };
        let mechanic = &self.job.bench.mechanic;
        self.paragraphs.get_or_insert_with(|| {
            self.job.within.take();
            let answer =
                mechanic.answers.iter().enumerate().find_map(|(at, answer)| Some((at, scene.paragraph(answer)?)));
            let notes = mechanic.notes.iter().filter_map(|note| scene.paragraph(note)).collect();
            Paragraphs { answer, notes, within: self.job.within.get() }
        })
    }

    fn work_out(&mut self, picks: &[Pick]) {
        for pick in picks.iter().skip(self.results.len()) {
            let has_spent_much = self.job.left() < self.budget - self.budget / 10;
            let odds = Scene { job: &self.job, settings: &self.settings }.odds(pick);
            let ran_out = odds.as_ref().is_err_and(|fault| fault.limit_met() == Some(Limit::Steps));
            self.results.push(Worked { odds, was_starved: has_spent_much && ran_out });
        }
    }
}
