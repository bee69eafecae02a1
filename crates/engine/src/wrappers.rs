//! Methods that programs already call, whose faults come ready to show. Each wraps one that gives a typed fault.

use crate::exact::Machine;
use crate::simulate::Roller;
use crate::{Case, Engine, Question, Watch};
use lang::Diagnostic;
use study::report::{Report, View};
use study::{Odds, Outcome, Study, Throw};

impl Engine {
    /// [`Self::case`], with the fault ready to show.
    pub fn open(&self, study: &Study) -> Result<Case<'_>, Diagnostic> {
        Ok(self.case(study)?)
    }
}

impl Case<'_> {
    /// The report of [`Self::examine`].
    pub fn report(&self, view: &View, watch: Watch) -> Report {
        self.examine(view, watch).report
    }
}

impl Machine {
    /// [`Self::work_out`], with the fault ready to show.
    pub fn odds(&mut self, question: Question) -> Result<Odds, Diagnostic> {
        Ok(self.work_out(question)?)
    }

    /// The first `most` results in a pool that is the same on every roll, lowest first.
    pub fn items(&mut self, question: Question, most: usize) -> Result<Vec<Outcome>, Diagnostic> {
        Ok(self.list(question, most)?)
    }
}

impl Roller<'_> {
    /// [`Self::estimate`], with the fault ready to show.
    pub fn simulate(&mut self, trials: u64, seed: u64) -> Result<Odds, Diagnostic> {
        Ok(self.estimate(trials, seed)?)
    }

    /// [`Self::list_every_way`], with the fault ready to show.
    pub fn enumerate(&mut self) -> Result<Odds, Diagnostic> {
        Ok(self.list_every_way()?)
    }

    /// [`Self::throw_once`], with the fault ready to show.
    pub fn throw(&mut self, seed: u64) -> Result<Throw, Diagnostic> {
        Ok(self.throw_once(seed)?)
    }
}
