//! One mechanic, and what is kept of it from one study to the next.

use crate::journal::{Journal, Key};
use crate::question::Question;
use lang::{Expr, ExprId, Mechanic, Reads};
use rustc_hash::FxHashMap;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// A mechanic, with all that has been worked out from it.
pub struct CachedMechanic {
    /// As it was read.
    pub mechanic: Rc<Mechanic>,
    /// The questions that it has answered.
    pub journal: RefCell<Journal>,
    reads: RefCell<FxHashMap<ExprId, Rc<Reads>>>,
    copies: RefCell<FxHashMap<ExprId, Rc<Expr>>>,
    features: OnceCell<Features>,
}

/// What any of a mechanic's results may meet.
#[derive(Clone, Copy)]
pub struct Features {
    /// A choice.
    pub has_a_choice: bool,
    /// See [`Mechanic::runs_a_loop`].
    pub runs_a_loop: bool,
}

impl CachedMechanic {
    /// With nothing worked out yet.
    pub fn new(mechanic: Mechanic) -> Self {
        Self {
            mechanic: Rc::new(mechanic),
            journal: RefCell::default(),
            reads: RefCell::default(),
            copies: RefCell::default(),
            features: OnceCell::new(),
        }
    }

    /// They are kept, since finding them takes a walk through the whole text for each result.
    pub fn features(&self) -> Features {
        let any_result = |test: fn(&Mechanic, &Expr) -> bool| {
            self.mechanic.shows.iter().any(|show| test(&self.mechanic, &show.value))
        };
        *self.features.get_or_init(|| Features {
            has_a_choice: any_result(|mechanic, value| !mechanic.choices_in(value).is_empty()),
            runs_a_loop: any_result(Mechanic::runs_a_loop),
        })
    }

    fn reads(&self, expr: &Expr) -> Rc<Reads> {
        self.reads.borrow_mut().entry(expr.id).or_insert_with(|| self.mechanic.reads(expr).into()).clone()
    }

    /// Whether an expression reads any of these inputs, through `def`s and `let`s too.
    pub fn reads_any(&self, expr: &Expr, inputs: &[usize]) -> bool {
        let reads = self.reads(expr);
        inputs.iter().any(|input| reads.inputs.contains(input) || reads.chosen_from.contains(input))
    }

    /// Whether a result's figures depend on an input, be it only through what its `for` runs over.
    pub fn show_reads(&self, show: usize, input: usize) -> bool {
        let show = &self.mechanic.shows[show];
        self.reads_any(&show.value, &[input]) || show.items().iter().any(|items| self.reads_any(items, &[input]))
    }

    /// An expression that can be kept for later.
    pub fn copy_of(&self, expr: &Expr) -> Rc<Expr> {
        self.copies.borrow_mut().entry(expr.id).or_insert_with(|| Rc::new(expr.clone())).clone()
    }

    /// Leaves out the inputs that the question does not read, so that it is known again when only those differ.
    pub fn key(&self, question: Question) -> Key {
        let inputs = &self.reads(question.expr).inputs;
        let chooses_a_row =
            |input: &&usize| self.mechanic.inputs[**input].among.is_some_and(|rows| !inputs.contains(&rows));
        Key {
            expr: question.expr.id,
            counter: question.counter.map(|item| item.value.clone()),
            settings: inputs.iter().map(|input| question.settings[*input].clone()).collect(),
            rows: inputs
                .iter()
                .filter(chooses_a_row)
                .map(|input| self.mechanic.input_outcome(*input, question.settings))
                .collect(),
            is_quick: false,
            steps_for_trials: None,
            simulation: None,
        }
    }
}
