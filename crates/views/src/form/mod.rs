//! A mechanic's inputs as a form, and in words.

mod controls;
pub(crate) mod labels;
pub(crate) mod phrase;
mod rows;
