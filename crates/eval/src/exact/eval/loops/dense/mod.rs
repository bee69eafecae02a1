//! Puts a loop to the [dense solver](dice::quick::dense).

mod asking;
mod bindings;
mod clock;
mod part;
mod solving;
mod stages;
mod stopping;
mod totals;

pub use solving::Dense;
