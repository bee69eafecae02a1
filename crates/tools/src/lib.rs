//! The plots that propose a change to a rule, explain it, or go through it by hand. No built-in page opens on one, so the
//! site loads them only when one is wanted.

#[macro_use]
extern crate card;
#[macro_use]
extern crate views;

pub mod advice;
pub mod balance;
pub mod flips;
mod least_squares;
pub mod matching;
pub mod prices;
pub mod roll;
pub mod settings;
pub mod smooth;
pub mod table;
pub mod words;
pub mod working;

use views::report::Plot;

/// Every tool, in the order in which they are offered.
pub const PLOTS: &[Plot] = &[
    words::PLOT,
    advice::PLOT,
    balance::PLOT,
    settings::PLOT,
    prices::PLOT,
    flips::PLOT,
    matching::PLOT,
    table::PLOT,
    smooth::PLOT,
    working::PLOT,
    roll::PLOT,
];
