//! The distance between two results.

mod card;
mod figures;
mod two_sides;

pub use two_sides::{Comparison, Contender, compared};

use crate::options::Declaration;
use crate::report::Plot;

/// The plot `compare`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("compare", "Compare two results"),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
