//! One file for each plot. Its `find` takes the plot's options, and gives what it found.

pub mod compare;
pub mod grid;
pub mod joint;
pub mod odds;
pub mod rank;
pub mod read_back;
pub mod stack;
pub mod summary;
pub mod sweep;
mod target;
