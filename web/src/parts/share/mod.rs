//! Ways to take a page or a view elsewhere.

pub mod copy;
pub mod download;
mod embedding;
pub mod exports;
pub mod hosts;
pub mod page;
pub mod save;
pub mod to_post;
