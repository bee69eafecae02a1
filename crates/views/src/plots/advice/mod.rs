//! How a result's choices are best made, and what that gains.

mod card;
mod chart;
mod figures;
mod habits;
mod names;
mod policy;
mod worths;

use crate::options::Declaration;
use crate::report::Plot;

/// The plot `advice`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("advice", "What should I do?"),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
