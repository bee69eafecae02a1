//! Loops. The planner picks a solver for each, and all else here is one of those.

mod board;
mod dense;
mod listing;
mod planner;
mod playing;
mod reading;
mod route;
mod tallies;

pub(super) use route::Route;
pub(super) use tallies::Tallies;
