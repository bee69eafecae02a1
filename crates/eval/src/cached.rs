//! One mechanic, and what is kept of it from one study to the next.

use crate::journal::{Journal, Key};
use crate::question::Question;
use lang::{Expr, ExprId, Mechanic};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

/// A mechanic, with all that has been worked out from it.
pub struct CachedMechanic {
    /// As it was read.
    pub mechanic: Rc<Mechanic>,
    /// The questions that it has answered.
    pub journal: RefCell<Journal>,
    inputs_read: RefCell<FxHashMap<ExprId, Rc<[usize]>>>,
    copies: RefCell<FxHashMap<ExprId, Rc<Expr>>>,
}

impl CachedMechanic {
    /// With nothing worked out yet.
    pub fn new(mechanic: Mechanic) -> Self {
        Self {
            mechanic: Rc::new(mechanic),
            journal: RefCell::default(),
            inputs_read: RefCell::default(),
            copies: RefCell::default(),
        }
    }

    /// The inputs that an expression reads, through `def`s and `let`s too.
    pub fn inputs_read(&self, expr: &Expr) -> Rc<[usize]> {
        let find = || self.mechanic.reads(expr).inputs.into_iter().collect();
        self.inputs_read.borrow_mut().entry(expr.id).or_insert_with(find).clone()
    }

    /// Whether it reads any of these.
    pub fn reads_any(&self, expr: &Expr, inputs: &[usize]) -> bool {
        self.inputs_read(expr).iter().any(|input| inputs.contains(input))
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
        Key {
            expr: question.expr.id,
            counter: question.counter.map(|item| item.value.clone()),
            settings: self.inputs_read(question.expr).iter().map(|input| question.settings[*input].clone()).collect(),
            is_quick: false,
            simulation: None,
        }
    }
}
