//! Ways to take a page or a view elsewhere.

mod copy;
pub mod download;
mod embedding;
pub mod exports;
pub mod page;
