//! Exact distributions: sums, pools and chains of states. Knows no syntax.

pub mod chain;
mod dist;
pub mod keep;
pub mod limits;
mod number;
mod polynomial;
pub mod pool;
pub mod sum;
mod weight;

pub use dist::{Dist, Weights};
pub use limits::{Limit, Meter};
pub use number::Number;
pub use weight::Weight;
