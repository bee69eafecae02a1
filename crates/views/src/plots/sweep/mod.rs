//! A figure as one input changes.

mod card;
mod figures;
mod reach;
mod reaching;
mod target;
mod tracks;

pub use reach::{Reach, Reached};
pub use tracks::{Step, Sweep, Track, Trend};

use crate::options::Declaration;
use crate::report::Plot;

/// The plot `sweep`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<figures::Options>("sweep", "As one input changes").showing_every_result(),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
