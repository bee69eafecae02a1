//! Expressions that can be read but are wrong, or probably not meant.

mod calls;
mod given;
mod linter;
mod slips;
mod totals;
mod walk;

pub use walk::warnings;
