//! The second opinion: runs a mechanic by rolling its dice, at random or in every way that they can fall.
//!
//! It shares only the checked mechanic with the exact evaluator, so that each can test the other. The one exception
//! is a choice, for which it asks the evaluator what best play is.

mod block;
mod choice;
mod fixed;
mod function;
mod held;
mod luck;
mod numbers;
mod pattern;
mod roller;
mod rows;
mod run;
mod throw;

pub use held::Held;
pub use roller::Roller;
