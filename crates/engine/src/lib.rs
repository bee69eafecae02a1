//! A study to a report: evaluate, simulate, sweep, compare, match and explain. No browser, no files.

pub mod exact;

const NOT_CONSTANT: &str = "This must be the same on every roll. Use an input, or a figure such as `mean(…)`.";

pub mod simulate;

use lang::{Expr, NameId, Setting};
use study::Outcome;

/// An expression to work out, with all that it may read.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub expr: &'a Expr,
    pub settings: &'a [Setting],
    pub counter: Option<&'a (NameId, Outcome)>,
}

