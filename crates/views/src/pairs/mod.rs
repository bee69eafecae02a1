//! A result for each of one list against each of another: what matchups, fair prices and flips are all made from.

mod cells;
mod list;
mod reading;
mod scores;
mod taps;

pub use cells::{Cell, Pairing};
pub use list::{List, counterparts, named};
pub use scores::{BOTH_WAYS_ROUND, Scores, ends};
