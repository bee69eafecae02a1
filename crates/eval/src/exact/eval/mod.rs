//! Works out a node's distribution, given the values of the variables that it reads.

mod choosing;
mod combine;
mod cutoffs;
mod dealing;

mod evaluator;
mod exploding;
mod face_by_face;

mod figures;
mod handful;
mod in_floats;
mod loops;
mod memo;
mod open_ends;
mod packing;
mod pair_off;

mod pool;
mod quick;
mod reach;

mod sampling;
mod short_sums;
mod space;
mod unlike_dice;
mod walk;

pub use cutoffs::Cutoffs;
pub use evaluator::Evaluator;
pub use loops::{Course, Sight, Steps, Watch};
pub use memo::Memo;
pub use space::{START, limit_of};
