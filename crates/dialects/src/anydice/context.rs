//! What the translation of some statements depends on, and the functions that have been translated so far.

use super::arguments::Known;
use super::script::Def;
use super::value::Value;
use lang::Fault;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

pub type Variables<'p> = BTreeMap<&'p str, Rc<Value>>;
pub type Done<T> = Result<T, Fault>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Settings {
    pub explode_depth: i128,
    pub call_depth: i128,
    pub is_descending: bool,
}

/// What some statements are run for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// The program's own, with its outputs.
    Program,
    /// The variables that one branch of an `if` leaves.
    Branch,
    /// A function's result.
    Result,
    /// The same, where AnyDice sums any sequence, because the function is run for each roll.
    Total,
}

/// All that the translation of a function's body depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Occasion<'p> {
    pub function: &'p str,
    pub arguments: Vec<Known>,
    /// The arguments that are taken value by value.
    pub cases: Vec<usize>,
    /// A function sees its caller's variables.
    pub variables: Variables<'p>,
    pub depth: i128,
    pub purpose: Purpose,
    pub settings: Settings,
}

/// A function as `def`s.
#[derive(Clone)]
pub struct Callee {
    pub result: Def,
    /// Whether the result is not the empty die, where it may be.
    pub stands: Option<Def>,
}

/// `None` is a function that always gives the empty die.
pub type Callees<'p> = HashMap<Occasion<'p>, Done<Option<Callee>>>;
