//! What one step of each input does to a figure.

mod card;
mod figures;

use crate::options::Declaration;
use crate::report::Plot;

/// The plot `matters`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("matters", "What matters most?"),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
