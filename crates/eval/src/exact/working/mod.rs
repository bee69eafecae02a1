//! A result derived step by step in fractions, so that a reader can check it by hand.

mod deriver;
mod leaves;
mod mapped;
mod repeats;
mod turns;

pub use deriver::derive;
pub use leaves::by_total;
