//! Loops. The planner picks a solver for each, and all else here is one of those.

mod accumulators;
mod board;
mod dense;
mod listing;
mod planner;
mod playing;
mod reading;
mod route;
mod running_totals;
mod surveyor;

pub(super) use accumulators::Accumulators;
pub(super) use route::Route;
