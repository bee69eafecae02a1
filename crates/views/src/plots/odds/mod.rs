//! The chance of each outcome.

mod card;
mod figures;

pub use figures::{Chances, Simulated};

use crate::options::Declaration;
use crate::report::Plot;

/// The plot `odds`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("odds", "Chance of each outcome").showing_every_result(),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
