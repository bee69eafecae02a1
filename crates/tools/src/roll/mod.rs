//! One throw of a result's dice.

mod card;
mod figures;

use views::options::Declaration;
use views::report::Plot;

/// The plot `roll`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("roll", "Roll it").as_a_tool().needing_exact_figures(),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
