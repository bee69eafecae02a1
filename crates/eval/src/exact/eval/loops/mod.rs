//! Loops. The planner picks a solver for each, and all else here is one of those.

mod accumulators;
mod board;
mod course;
mod dense;
mod listing;
mod planner;
mod playing;
mod reading;
mod route;
mod running_totals;
mod surveyor;
mod watch;
mod watching;

pub(super) use accumulators::Accumulators;
pub use course::{Course, Steps};
pub(super) use route::Route;
pub use watch::{Sight, Watch};
