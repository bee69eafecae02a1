//! Outcomes stacked, for each value of an input or for each result.

mod card;
mod figures;

use crate::options::Declaration;
use crate::report::Plot;

/// The plot `stack`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("stack", "Outcomes stacked"),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
