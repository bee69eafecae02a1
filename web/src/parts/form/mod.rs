//! Controls: the inputs of a rule, and the options of a view.

mod binding;
mod choice;
pub mod field;
mod fold;
mod grid;
pub mod inputs;
mod number;
mod paste;
mod rows;
mod saved_lists;
mod text;
