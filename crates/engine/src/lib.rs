//! A study to a report: evaluate, simulate, sweep, compare, match and explain. No browser, no files.

mod cache;
mod case;
mod distance;
pub mod exact;
mod form;
#[cfg(feature = "tools")]
mod matching;
mod pick;
mod read_back;
pub mod simulate;
mod views;

pub use cache::Engine;
pub use case::Case;
pub use views::{Examination, PLOTS, Progress, Watch};

use lang::{Expr, NameId, Setting};
use study::Outcome;

const NOT_CONSTANT: &str = "This must be the same on every roll. Use an input, or a figure such as `mean(…)`.";

/// An expression to work out, with all that it may read.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub expr: &'a Expr,
    pub settings: &'a [Setting],
    pub counter: Option<&'a (NameId, Outcome)>,
}
