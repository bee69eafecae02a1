//! The value of an input that brings a what-if nearest to the original.

mod card;
mod figures;
mod levers;

use views::options::Declaration;
use views::report::Plot;

/// The plot `balance`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("balance", "Balance it").as_a_tool().needing_a_what_if(),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
