//! Taking what has to come next.

use super::wanted::Wanted;
use super::{Parsed, Parser};
use crate::lexer::Token;
use crate::{Fault, Span};

impl<'a> Parser<'a> {
    /// Takes the word that starts an optional part of a statement. On a new line, it may be a name instead.
    pub(super) fn take_clause(&mut self, word: &str) -> bool {
        (self.tokens.is_on_same_line() || self.scope.find(word).is_none()) && self.tokens.take(word)
    }

    pub(super) fn expect_text(&mut self, wanted: &str) -> Parsed<String> {
        self.tokens.take_text().ok_or_else(|| self.missing_quotes(wanted))
    }

    pub(super) fn expect(&mut self, spelling: &str, purpose: &str) -> Parsed<()> {
        if self.tokens.take(spelling) { Ok(()) } else { Err(self.unexpected(Wanted::Spelling(spelling, purpose))) }
    }

    pub(super) fn expect_word(&mut self, wanted: &str) -> Parsed<(&'a str, Span)> {
        let Token::Word(word) = *self.tokens.peek() else { return Err(self.unexpected(Wanted::Described(wanted))) };
        Ok((word, self.tokens.advance()))
    }

    /// Takes the bracket that closes the one at `opening`.
    pub(super) fn close(&mut self, opening: Span, closing: &str) -> Parsed<()> {
        if self.tokens.take(closing) {
            return Ok(());
        }
        if self.tokens.is_on_same_line() {
            return Err(self.unexpected(Wanted::Spelling(closing, "")));
        }
        let end = self.tokens.since(opening).end;
        let message = format!("This `{}` is never closed. It needs a `{closing}`.", self.tokens.text_at(opening));
        let fix = crate::Fix { span: Span { start: end, end }, text: closing.into() };
        Err(Fault { fix: Some(fix), ..Fault::mistake(opening, message) })
    }

    /// Items up to the bracket that closes `opening`, parted by commas or line ends.
    pub(super) fn items<T>(
        &mut self,
        opening: Span,
        closing: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.tokens.is_at(closing) && *self.tokens.peek() != Token::End && !self.is_at_new_statement() {
            items.push(item(self)?);
            if !self.tokens.take(",") && self.tokens.is_on_same_line() {
                break;
            }
        }
        self.close(opening, closing)?;
        Ok(items)
    }
}
