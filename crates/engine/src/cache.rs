//! What is kept from one study to the next, so that unchanged results are not worked out again.

use crate::Question;
use crate::exact::Machine;
use crate::simulate::Roller;
use dice::Meter;
use dice::limits::STEPS;
use lang::{Diagnostic, Mechanic, Setting, Span};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use study::{Odds, Outcome};

const KEPT_MECHANICS: usize = 4;
const KEPT_WORDS: u64 = 6_000_000;
const TRIALS_FOR_AN_ESTIMATE: u64 = 10_000;

pub struct Engine {
    /// The one used last comes last.
    benches: RefCell<Vec<Rc<Bench>>>,
    budget: u64,
    /// The steps left for the present piece of work.
    left: Cell<u64>,
}

/// One mechanic, and the answers found for it so far.
pub struct Bench {
    pub mechanic: Rc<Mechanic>,
    machine: RefCell<Machine>,
    /// The inputs that each expression reads.
    reads: RefCell<FxHashMap<Span, Rc<[usize]>>>,
    answers: RefCell<FxHashMap<Key, Answer>>,
    words: Cell<u64>,
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    expr: Span,
    counter: Option<Outcome>,
    settings: Vec<Setting>,
    /// The trials and the seed.
    simulation: Option<(u64, u64)>,
}

struct Answer {
    odds: Result<Rc<Odds>, Diagnostic>,
    /// A refusal stands unless there are now more steps to spend than this.
    steps_it_had: u64,
}

impl Default for Engine {
    fn default() -> Self {
        Self::with_budget(STEPS)
    }
}

impl Engine {
    /// Each view, and a page's results together, may take this many steps.
    pub fn with_budget(budget: u64) -> Self {
        Self { benches: RefCell::default(), budget, left: Cell::new(budget) }
    }

    pub(crate) fn refill(&self) {
        self.left.set(self.budget);
    }

    pub(crate) fn bench(&self, source: &str) -> Result<Rc<Bench>, Diagnostic> {
        let mut benches = self.benches.borrow_mut();
        let bench = match benches.iter().position(|bench| bench.mechanic.source == source) {
            Some(at) => benches.remove(at),
            None => {
                let mechanic = Rc::new(Mechanic::parse(source)?);
                let machine = RefCell::new(Machine::new(mechanic.clone()));
                Rc::new(Bench {
                    mechanic,
                    machine,
                    reads: RefCell::default(),
                    answers: RefCell::default(),
                    words: Cell::new(0),
                })
            }
        };
        benches.push(bench.clone());
        if benches.len() > KEPT_MECHANICS {
            benches.remove(0);
        }
        Ok(bench)
    }

    pub(crate) fn spend(&self, steps: u64) -> Result<(), Diagnostic> {
        self.left.set(
            self.left.get().checked_sub(steps).ok_or_else(|| Diagnostic::limit(Span::default(), dice::Limit::Steps))?,
        );
        Ok(())
    }

    pub(crate) fn with_machine<T>(&self, bench: &Bench, work: impl FnOnce(&mut Machine) -> T) -> T {
        let mut machine = bench.machine.borrow_mut();
        machine.meter = Meter::new(self.left.get());
        let result = work(&mut machine);
        self.left.set(machine.meter.left());
        result
    }

    /// The roller may take one part in `share` of the steps that are left.
    pub(crate) fn with_roller<'a, T>(
        &self,
        bench: &'a Bench,
        question: Question<'a>,
        share: u64,
        work: impl FnOnce(&mut Roller<'a>) -> T,
    ) -> T {
        let allowed = self.left.get() / share;
        let mut roller = Roller::new(&bench.mechanic, question, Meter::new(allowed));
        let result = work(&mut roller);
        self.left.set(self.left.get() - (allowed - roller.meter.left()));
        result
    }

    /// Exact odds or, where those are too much work and `may_estimate`, simulated ones.
    pub(crate) fn odds(&self, bench: &Bench, question: Question, may_estimate: bool) -> Result<Rc<Odds>, Diagnostic> {
        // The user has already waited once for the exact answer, so most of the steps go to the estimate.
        let held_back = if may_estimate { self.left.get() - self.left.get() / 50 } else { 0 };
        self.left.set(self.left.get() - held_back);
        let exact =
            self.remembered(bench, question, None, || self.with_machine(bench, |machine| machine.odds(question)));
        self.left.set(self.left.get() + held_back);
        match exact {
            Err(fault) if fault.is_limit && may_estimate => self.simulated(bench, question, TRIALS_FOR_AN_ESTIMATE, 1),
            exact => exact,
        }
    }

    pub(crate) fn simulated(
        &self,
        bench: &Bench,
        question: Question,
        trials: u64,
        seed: u64,
    ) -> Result<Rc<Odds>, Diagnostic> {
        self.remembered(bench, question, Some((trials, seed)), || {
            self.with_roller(bench, question, 4, |roller| roller.simulate(trials, seed))
        })
    }

    fn remembered(
        &self,
        bench: &Bench,
        question: Question,
        simulation: Option<(u64, u64)>,
        work: impl FnOnce() -> Result<Odds, Diagnostic>,
    ) -> Result<Rc<Odds>, Diagnostic> {
        let settings = bench.inputs_read(question.expr).iter().map(|input| question.settings[*input].clone()).collect();
        let key = Key {
            expr: question.expr.span,
            counter: question.counter.map(|(_, item)| item.clone()),
            settings,
            simulation,
        };
        let steps_it_had = self.left.get();
        let stands = |known: &&Answer| {
            !known.odds.as_ref().is_err_and(|fault| fault.is_limit)
                || steps_it_had <= known.steps_it_had + self.budget / 10
        };
        if let Some(known) = bench.answers.borrow().get(&key).filter(stands) {
            return known.odds.clone();
        }
        let odds = work().map(Rc::new);
        let words = 60 + odds.as_ref().map_or(0, |odds| odds.dist.len() as u64 * (12 + odds.dist.total().words()));
        bench.words.set(bench.words.get() + words);
        if bench.words.get() > KEPT_WORDS {
            bench.answers.borrow_mut().clear();
            bench.words.set(words);
        }
        bench.answers.borrow_mut().insert(key, Answer { odds: odds.clone(), steps_it_had });
        odds
    }
}

impl Bench {
    pub fn inputs_read(&self, expr: &lang::Expr) -> Rc<[usize]> {
        self.reads
            .borrow_mut()
            .entry(expr.span)
            .or_insert_with(|| self.mechanic.reads(expr).inputs.into_iter().collect())
            .clone()
    }
}
