//! A results table that stands in for a result.

mod added;
mod card;
mod cells;
mod figures;
mod made;

pub use made::{Fit, Made, MadeRow};

use views::options::Declaration;
use views::report::Plot;

/// The plot `table`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("table", "Make a table").as_a_tool().needing_exact_figures(),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
