//! Results in order of a figure.

mod card;
mod figures;

pub use figures::{Ranked, Ranking};

use crate::options::Declaration;
use crate::report::Plot;

/// The plot `rank`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("rank", "Results ranked").showing_every_result(),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
