//! An expression to a graph. Statistics are worked out on the way, so they are constants in it.

mod call;
mod calls;
mod choice;
mod compiler;
mod function;
mod looping;
mod roll;
mod rows;
mod statistic;

pub use calls::Calls;
pub use compiler::{Compiler, QuickFigure, Wanted};
