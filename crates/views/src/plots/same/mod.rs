//! The distance between the original and a what-if.

mod figures;
mod pair;

pub use pair::{named_for, pair, what_if};

use crate::options::Declaration;
use crate::report::Plot;

/// The plot `same`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("same", "Is the what-if the same game?").needing_a_what_if(),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
