//! A folder for each plot: its options and its figures, and its card.

pub mod compare;
pub mod flow;
pub mod grid;
pub mod joint;
pub mod matchups;
pub mod matters;
pub mod odds;
pub mod rank;
pub mod same;
pub mod stack;
pub mod summary;
pub mod sweep;
pub mod turns;

use crate::report::Plot;

/// Every plot but the tools, in the order in which they are offered.
pub const PLOTS: &[Plot] = &[
    odds::PLOT,
    summary::PLOT,
    sweep::PLOT,
    stack::PLOT,
    grid::PLOT,
    matchups::PLOT,
    joint::PLOT,
    rank::PLOT,
    flow::PLOT,
    turns::PLOT,
    compare::PLOT,
    matters::PLOT,
    same::PLOT,
];
