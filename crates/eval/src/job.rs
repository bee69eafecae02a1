//! One piece of work with one budget: a page's results, or a view.
//!
//! A job behaves as if its machine began empty and worked out every question in turn. Where the journal already has an
//! answer, the job is charged what that cost and the machine's work is put off. It is done only if a later question
//! is new. So a warm job meets every limit just where a cold one does.

use crate::budget::Budget;
use crate::cached::CachedMechanic;
use crate::exact::Machine;
use crate::journal::{self, History, KEPT_WORDS, Key, Simulation};
use crate::odds::Odds;
use crate::question::{Found, Item, Question};
use crate::simulate::Roller;
use dice::{Meter, Precision};
use lang::{Expr, Fault, Mechanic, Outcome, Setting};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The user has already waited once for the exact answer, so it now gets only one part in this many of the steps.
const SHARE_BEFORE_AN_ESTIMATE: u64 = 50;
const SHARE_OF_A_SIMULATION: u64 = 4;
/// Before a last resort, one part in this many of the steps is held back for the light questions that follow.
const SHARE_HELD_BACK: u64 = 8;

/// A run of questions about one mechanic, within one budget.
pub struct Job {
    /// The mechanic.
    pub cached: Rc<CachedMechanic>,
    /// The jobs of one view share it.
    pub budget: Rc<Budget>,
    /// What may stand for an exact answer.
    pub leeway: Leeway,
    /// The loosest of the odds that its machine has given.
    pub precision: Cell<Precision>,
    exact: RefCell<Exact>,
    /// Questions about chosen rows begin afresh with each choice, so that their answers outlast a change to other rows.
    about_rows: RefCell<(Vec<Option<Outcome>>, Exact)>,
    /// They go on from one another instead, where the rows are changed only a little.
    is_one_run: bool,
    answered: RefCell<Answered>,
}

/// What may stand for an exact answer.
#[derive(Clone, Copy)]
pub struct Leeway {
    /// A simulation, where the exact answer passes a limit.
    pub estimating: Estimating,
    /// Decimals with a proven bound, where fractions would be slow.
    pub is_quick: bool,
}

/// When a simulation stands for an exact answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimating {
    /// The limit is the answer.
    Never,
    /// After a short try.
    Readily,
    /// After a try with the whole budget.
    AsALastResort,
}

/// The questions so far that were not simulated.
#[derive(Default)]
struct Exact {
    history: History,
    machine: Option<Machine>,
    put_off: Vec<PutOff>,
}

/// A question that the journal answered, and that the machine has not seen.
struct PutOff {
    expr: Rc<Expr>,
    settings: Vec<Setting>,
    counter: Option<Item>,
    allowed: u64,
    estimates: bool,
}

/// A question that one job asks twice is paid for once.
#[derive(Default)]
struct Answered {
    odds: FxHashMap<Key, Found<Rc<Odds>>>,
    words: u64,
}

impl Job {
    /// A job that has been asked nothing.
    pub fn new(cached: Rc<CachedMechanic>, budget: Rc<Budget>, leeway: Leeway) -> Self {
        Self {
            cached,
            budget,
            leeway,
            precision: Cell::default(),
            exact: RefCell::default(),
            about_rows: RefCell::default(),
            is_one_run: false,
            answered: RefCell::default(),
        }
    }

    /// Makes this job draw on another's steps.
    pub fn sharing(self, other: &Self) -> Self {
        Self { budget: other.budget.clone(), ..self }
    }

    /// Makes it keep what it has worked out when a chosen row changes, as a search over one pair's prices needs.
    pub fn in_one_run(self) -> Self {
        Self { is_one_run: true, ..self }
    }

    /// The steps that are left.
    pub fn left(&self) -> u64 {
        self.budget.left()
    }

    /// Charges for work that was done elsewhere.
    pub fn spend(&self, steps: u64) -> Found<()> {
        Ok(self.budget.spend(steps)?)
    }

    /// Exact odds or, where those pass a limit and the leeway allows it, an estimate.
    pub fn odds(&self, question: Question) -> Found<Rc<Odds>> {
        let exact = match self.leeway.estimating {
            Estimating::Never => return self.exact(question),
            Estimating::Readily => {
                self.by_machine(question, false, self.left() / SHARE_BEFORE_AN_ESTIMATE, &self.budget)
            }
            Estimating::AsALastResort => self.exact(question),
        };
        if !exact.as_ref().is_err_and(Fault::allows_an_estimate) {
            return exact;
        }
        let estimate = || self.budget.with_trials(|trials| self.by_machine(question, true, trials.left(), trials));
        match estimate() {
            Err(fault) if fault.is_out_of_steps() && self.budget.call_on_the_reserve() => estimate(),
            estimated => estimated,
        }
    }

    /// Odds that are never simulated.
    pub fn exact(&self, question: Question) -> Found<Rc<Odds>> {
        let held_back =
            if self.leeway.estimating == Estimating::AsALastResort { self.left() / SHARE_HELD_BACK } else { 0 };
        self.by_machine(question, false, self.left() - held_back, &self.budget)
    }

    fn by_machine(&self, question: Question, estimates: bool, allowed: u64, budget: &Budget) -> Found<Rc<Odds>> {
        let is_quick = self.leeway.is_quick;
        let odds = self.once(
            Key { is_quick, steps_for_trials: estimates.then_some(0), ..self.cached.key(question) },
            |key| {
                // An estimate takes a share of its steps, so it differs with them even where it has enough.
                let key = &Key { steps_for_trials: estimates.then_some(allowed), ..key.clone() };
                let (mut usual, mut about_rows) = (self.exact.borrow_mut(), self.about_rows.borrow_mut());
                if !key.rows.is_empty() && key.rows != about_rows.0 && !self.is_one_run {
                    *about_rows = (key.rows.clone(), Exact::default());
                }
                let exact = if key.rows.is_empty() { &mut *usual } else { &mut about_rows.1 };
                let known = self.cached.journal.borrow().find(exact.history, key, allowed);
                let record = match known {
                    Some(record) => {
                        exact.put_off.push(PutOff {
                            expr: self.cached.copy_of(question.expr),
                            settings: question.settings[..self.cached.mechanic.inputs.len()].to_vec(),
                            counter: question.counter.cloned(),
                            allowed,
                            estimates,
                        });
                        record
                    }
                    None => {
                        let after = exact.history;
                        let machine = exact.caught_up(&self.cached, is_quick);
                        (machine.meter, machine.estimates) = (Meter::new(allowed), estimates);
                        let odds = machine.work_out(question);
                        self.cached.journal.borrow_mut().add(after, key.clone(), odds, allowed, &machine.meter)
                    }
                };
                exact.history = record.history;
                record.paid_from(budget)
            },
        )?;
        self.precision.set(self.precision.get().looser(odds.precision));
        Ok(odds)
    }

    /// A simulation remembers nothing, so its answer has no history.
    pub fn simulated(&self, question: Question, trials: u64, seed: u64) -> Found<Rc<Odds>> {
        let key = Key { simulation: Some(Simulation { trials, seed }), ..self.cached.key(question) };
        self.once(key, |key| {
            let allowed = self.left() / SHARE_OF_A_SIMULATION;
            let known = self.cached.journal.borrow().find(History::default(), key, allowed);
            let record = known.unwrap_or_else(|| {
                let mut roller = Roller::new(&self.cached.mechanic, question, Meter::new(allowed));
                let odds = roller.estimate(trials, seed);
                self.cached.journal.borrow_mut().add(History::default(), key.clone(), odds, allowed, &roller.meter)
            });
            record.paid_from(&self.budget)
        })
    }

    fn once(&self, key: Key, work: impl FnOnce(&Key) -> Found<Rc<Odds>>) -> Found<Rc<Odds>> {
        if let Some(known) = self.answered.borrow().odds.get(&key) {
            return known.clone();
        }
        let odds = work(&key);
        // The reserve may yet bring it more.
        if key.steps_for_trials.is_some() && odds.as_ref().is_err_and(Fault::is_out_of_steps) {
            return odds;
        }
        let mut answered = self.answered.borrow_mut();
        if answered.words > KEPT_WORDS {
            *answered = Answered::default();
        }
        answered.words += journal::words(&key, &odds);
        answered.odds.insert(key, odds.clone());
        odds
    }

    /// Lends a machine of its own, for work that is not remembered.
    pub fn with_machine<T>(&self, work: impl FnOnce(&mut Machine) -> T) -> T {
        self.with_machine_on(&self.budget, work)
    }

    pub(crate) fn with_machine_on<T>(&self, budget: &Budget, work: impl FnOnce(&mut Machine) -> T) -> T {
        self.with_a_machine_for(self.cached.mechanic.clone(), budget, work)
    }

    pub(crate) fn with_a_machine_for<T>(
        &self,
        mechanic: Rc<Mechanic>,
        budget: &Budget,
        work: impl FnOnce(&mut Machine) -> T,
    ) -> T {
        let mut machine = Machine::new(mechanic);
        // The work may ask the job for odds too, which lowers what is left.
        let allowed = budget.left();
        machine.meter = Meter::new(allowed);
        let result = work(&mut machine);
        budget.settle(allowed, &machine.meter);
        result
    }

    /// Lends a roller, which may take one part in `share` of the steps that are left.
    pub fn with_roller<'a, T>(
        &'a self,
        question: Question<'a>,
        share: u64,
        work: impl FnOnce(&mut Roller<'a>) -> T,
    ) -> T {
        let allowed = self.left() / share;
        let mut roller = Roller::new(&self.cached.mechanic, question, Meter::new(allowed));
        let result = work(&mut roller);
        self.budget.settle(allowed, &roller.meter);
        result
    }
}

impl Exact {
    /// The machine, as it would be had it worked out every question so far.
    fn caught_up(&mut self, cached: &CachedMechanic, is_quick: bool) -> &mut Machine {
        let machine = self.machine.get_or_insert_with(|| Machine::new(cached.mechanic.clone()));
        machine.is_quick = is_quick;
        for PutOff { expr, settings, counter, allowed, estimates } in self.put_off.drain(..) {
            (machine.meter, machine.estimates) = (Meter::new(allowed), estimates);
            _ = machine.work_out(Question { expr: &expr, settings: &settings, counter: counter.as_ref() });
        }
        machine
    }
}
