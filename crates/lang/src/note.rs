//! Text with figures worked into it.

use crate::Expr;

/// A paragraph with figures worked into it.
#[derive(Clone, Debug)]
pub struct Note {
    /// The text, split at its figures.
    pub pieces: Vec<Piece>,
    /// It shows only while this holds.
    pub when: Option<Expr>,
}

/// A piece of a name or a paragraph.
#[derive(Clone, Debug)]
pub enum Piece {
    /// Plain text.
    Text(String),
    /// `{value}`, or `{value:%}` for a chance.
    Figure {
        /// The figure.
        value: Expr,
        /// It is written as a chance.
        is_chance: bool,
    },
}

impl Piece {
    /// What is worked out for it, unless it is plain text.
    pub fn figure(&self) -> Option<&Expr> {
        if let Self::Figure { value, .. } = self { Some(value) } else { None }
    }
}
