//! A study's results, at its present inputs and at others.

mod axis;
mod calculator;
mod caveats;
mod entry;
mod gap;
pub mod line;
mod measure;
mod mechanic_at;
mod offer;
mod paragraph;
mod pick;
mod refusal;
mod sort;
mod steps;

pub use axis::{Axis, as_a_target};
pub use calculator::{Calculator, SweepPoint, counterpart};
pub use caveats::{Caveats, CutShort};
pub use entry::{Entry, Subject, name_under};
pub use gap::Gap;
pub use measure::{Band, Measure, Measured, Point, Spread, are_equal, measured};
pub use mechanic_at::{MechanicAt, Part, plain};
pub use offer::{Records, choices_of, on_offer};
pub use pick::{Pick, distinct, named};
pub use refusal::refuse;
pub use sort::{OfOneSort, Sort, by_sort};
pub use steps::neighbours;
