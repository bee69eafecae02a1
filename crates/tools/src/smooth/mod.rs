//! The smallest change that makes a table's average follow a line.

mod card;
mod figures;
mod ladder;
mod look_up;
mod rising_rows;

pub use figures::Smoothed;

use views::options::Declaration;
use views::report::Plot;

/// The plot `smooth`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("smooth", "Smooth a table").as_a_tool().needing_exact_figures(),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
