//! The pieces that pages are made of.

pub mod card;
pub mod chart;
pub mod dialog;
pub mod editor;
mod embedding;
mod exports;
pub mod field;
pub mod form;
mod grid;
pub mod keyed;
pub mod notices;
pub mod share;
pub mod table;
pub mod text;
