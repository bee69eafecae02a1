//! The parts of a text that can be edited from outside it. They are known also while the rest has a mistake.

use crate::Span;

/// Where a text has its title, its tables and its settings.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// The `title` that counts.
    pub title: Option<Title>,
    /// Every `table` statement.
    pub tables: Vec<WrittenTable>,
    /// Every `set` statement.
    pub presets: Vec<Preset>,
}

/// A `title` statement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title {
    /// The title.
    pub text: String,
    /// Where it is written, quotes included.
    pub span: Span,
}

/// A `table` statement, whether or not its rows make a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenTable {
    /// The name of its input.
    pub name: String,
    /// Where its rows are written, quotes included.
    pub span: Span,
    /// What stands between those quotes.
    pub csv: String,
}

/// A `set` statement: a setting, as a link would hold it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preset {
    /// The setting's key.
    pub key: String,
    /// As it would be typed.
    pub value: String,
    /// The whole statement.
    pub span: Span,
}
