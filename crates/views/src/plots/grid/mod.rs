//! A figure as two inputs change.

mod card;
mod figures;

pub use figures::Grid;

use crate::options::Declaration;
use crate::report::Plot;

/// The plot `grid`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("grid", "As two inputs change"),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
