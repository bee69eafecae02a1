//! A result in plain words, as instructions that a player could follow.
//!
//! Whatever is the same on every roll is worked out first, so the words are those of the present inputs.

mod choice;
mod function;
mod phrase;
mod reader;
mod readings;
mod rows;
mod value;
mod volley;

pub use reader::sentences;
