//! A result derived step by step.

mod card;
mod figures;
mod words;

pub use figures::Derived;

use views::options::Declaration;
use views::report::Plot;

/// The plot `working`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("working", "Show the working").as_a_tool().needing_exact_figures(),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
