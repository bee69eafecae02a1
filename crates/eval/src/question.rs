//! What the evaluator and the simulator are asked, and what they answer with.

use lang::{Expr, Fault, NameId, Outcome, Setting};

/// The variable of a `for`, or the name of a row, with its present value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Item {
    /// The name.
    pub name: NameId,
    /// Its value.
    pub value: Outcome,
}

/// An expression to work out, with all that it may read.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// An expression at the top level of its mechanic.
    pub expr: &'a Expr,
    /// The value of each input, in order.
    pub settings: &'a [Setting],
    /// The variable of a result's `for`, and its value.
    pub counter: Option<&'a Item>,
}

/// A figure, or why there is none.
pub type Found<T> = Result<T, Fault>;
