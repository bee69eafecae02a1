//! Playable rules that come near a result.

mod card;
mod choices;
mod families;
mod figures;
mod fit;
mod found;
mod playable;
mod rule;
mod search;
mod source;
mod targets;
mod wanted;
mod words;

pub use found::{Candidate, Effort, Matches};

use views::options::Declaration;
use views::report::Plot;

/// The plot `match`.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<choices::Options>("match", "Find a match").as_a_tool().needing_exact_figures(),
    find: |builder| Ok(Box::new(figures::find(builder, &builder.options())?)),
};
