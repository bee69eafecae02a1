//! Estimates a graph by random trials, as a last resort.
//!
//! The [simulator](crate::simulate) reads the rule as it is written, so that it can be a second opinion. This has the graph,
//! whose rows are written out and whose constants are folded, and draws from the exact chances of any part that is light.

mod choosing;
mod drawing;
mod looping;
mod playing;
mod sampler;
mod stopping;
mod table;
mod trials;

pub use sampler::Sampler;
