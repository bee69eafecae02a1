//! A mechanic's inputs.

mod among;
mod columns;
mod headers;
mod kinds;
mod range;
mod read_by_a_rule;
mod rows;
mod typed;

pub use among::{Within, fill_down, row_names};
pub use columns::{Column, ColumnNames, Sheet};
pub use kinds::{Field, Input, InputKind, Manner, Pointer, Schema, Setting, TableSide};
pub use range::{Ends, Range};
