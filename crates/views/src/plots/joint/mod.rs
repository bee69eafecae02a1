//! Two fields of a record together.

mod card;
mod figures;

use crate::options::Declaration;
use crate::report::Plot;

/// The plot `joint`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("joint", "Two fields together"),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
