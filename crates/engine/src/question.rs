//! What the evaluator and the simulator are asked, and what they answer with.

use lang::{Expr, Fault, NameId, Outcome, Setting, Span};
use words::Refusal;

/// An expression to work out, with all that it may read.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// An expression at the top level of its mechanic.
    pub expr: &'a Expr,
    /// The value of each input, in order.
    pub settings: &'a [Setting],
    /// The variable of a result's `for`, and its value.
    pub counter: Option<&'a (NameId, Outcome)>,
}

pub(crate) type Found<T> = Result<T, Fault>;

/// A fault in what a view was asked for. It has no place in the source.
pub(crate) fn refuse<T>(refusal: Refusal) -> Found<T> {
    Err(Fault::mistake(Span::default(), refusal))
}
