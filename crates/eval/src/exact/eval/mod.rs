//! Works out a node's distribution, given the values of the variables that it reads.

mod board;
mod breaking_off;
mod choosing;
mod combine;
mod cutoffs;
mod duel;
mod evaluator;
mod exploding;
mod face_by_face;
mod fight;
mod figures;
mod forecast;
mod handful;
mod looping;
mod memo;
mod open_ends;
mod packing;
mod pair_off;
mod playing;
mod pool;
mod quick;
mod reach;
mod sides;
mod space;
mod walk;

pub use cutoffs::Cutoffs;
pub use evaluator::Evaluator;
pub use memo::Memo;
