//! The rule in plain words.

mod card;
mod figures;
mod read_back;

pub use figures::{ReadBack, Told};

use crate::options::Declaration;
use crate::report::Plot;

/// The plot `words`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("words", "In plain words"),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
