//! Average, spread and percentiles.

mod card;
mod figures;

use crate::options::Declaration;
use crate::report::Plot;

/// The plot `summary`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("summary", "Average, spread and percentiles").showing_every_result(),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
