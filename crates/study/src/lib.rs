//! What the user chose (a study), what was found (a report), and how a study is stored.

mod odds;
mod outcome;

pub use odds::{Cutoff, Endless, Odds, Tally};
pub use outcome::{Label, Labels, Outcome, Throw, Thrown};
