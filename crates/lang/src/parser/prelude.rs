//! Calls of the prelude's functions.

use super::cursor::Cursor;
use super::{Parsed, Parser};
use crate::Span;
use std::mem::{replace, take};

impl Parser<'_> {
    /// Adds a prelude's `definition` to the mechanic, and gives its place among the `def`s. Each call has a copy of
    /// its own, which points at that `call`: a fault must point into the text that the user can see.
    pub(super) fn adopt(&mut self, definition: &'static str, call: Span) -> Parsed<usize> {
        let (mut own, _) = Cursor::within(definition, Span::new(0, definition.len()));
        own.source = self.tokens.source;
        for lexeme in &mut own.lexemes {
            lexeme.span = call;
        }
        let tokens = replace(&mut self.tokens, own);
        let scope = take(&mut self.scope);
        let defining = self.defining;
        let read = self.def(true);
        self.tokens = tokens;
        self.scope = scope;
        self.defining = defining;
        read.map(|()| self.mechanic.defs.len() - 1)
    }
}
