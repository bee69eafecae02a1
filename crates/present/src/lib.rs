//! A report as words, numbers, charts, tables and snippets. Here, and only here, figures are rounded.

#[macro_use]
mod text;

mod card;
mod cards;
pub mod chart;
pub mod export;
mod numbers;
mod page;
mod probe;
pub mod snippet;
mod table;

pub use card::{Action, Card, Change, Section};
pub use engine::PLOTS;
pub use numbers::{Numbers, Style};
pub use page::Page;
pub use probe::probe;
pub use table::{Cell, Table};
pub use text::{Run, Text};
