//! Moving through the tokens.

use super::{Parsed, Parser};
use crate::lexer::{Lexeme, Token};
use crate::{Fault, Span};

impl<'a> Parser<'a> {
    pub(super) fn ahead(&self, steps: usize) -> &Lexeme<'a> {
        &self.lexemes[(self.at + steps).min(self.lexemes.len() - 1)]
    }

    pub(super) fn peek(&self) -> &Token<'a> {
        &self.ahead(0).token
    }

    pub(super) fn here(&self) -> Span {
        self.ahead(0).span
    }

    /// From `start` to the last token taken.
    pub(super) fn since(&self, start: Span) -> Span {
        start.to(self.lexemes[self.at.saturating_sub(1)].span)
    }

    pub(super) fn text_at(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    pub(super) fn advance(&mut self) -> Span {
        let span = self.here();
        self.at = (self.at + 1).min(self.lexemes.len() - 1);
        span
    }

    /// The word or symbol some steps ahead; empty for any other token.
    pub(super) fn spelling(&self, steps: usize) -> &'a str {
        match self.ahead(steps).token {
            Token::Word(text) => text,
            Token::Symbol(text) => text,
            _ => "",
        }
    }

    pub(super) fn is_at(&self, spelling: &str) -> bool {
        self.spelling(0) == spelling
    }

    pub(super) fn is_on_same_line(&self) -> bool {
        !self.ahead(0).starts_line
    }

    /// Whether the token some steps ahead follows the one before with no space.
    pub(super) fn touches(&self, steps: usize) -> bool {
        (self.at + steps)
            .checked_sub(1)
            .and_then(|before| self.lexemes.get(before))
            .is_some_and(|before| before.span.end == self.ahead(steps).span.start)
    }

    pub(super) fn take(&mut self, spelling: &str) -> bool {
        let found = self.is_at(spelling);
        if found {
            self.advance();
        }
        found
    }

    /// Takes the word that starts an optional part of a statement. On a new line, it may be a name instead.
    pub(super) fn take_clause(&mut self, word: &str) -> bool {
        (self.is_on_same_line() || self.scope.find(word).is_none()) && self.take(word)
    }

    pub(super) fn take_text(&mut self) -> Option<String> {
        let Token::Text(text) = self.peek().clone() else { return None };
        self.advance();
        Some(text)
    }

    pub(super) fn expect_text(&mut self, wanted: &str) -> Parsed<String> {
        self.take_text().ok_or_else(|| self.missing_quotes(wanted))
    }

    pub(super) fn expect(&mut self, spelling: &str, purpose: &str) -> Parsed<()> {
        if self.take(spelling) { Ok(()) } else { Err(self.unexpected(&format!("`{spelling}` {purpose}"))) }
    }

    pub(super) fn expect_word(&mut self, wanted: &str) -> Parsed<(&'a str, Span)> {
        let Token::Word(word) = *self.peek() else { return Err(self.unexpected(wanted)) };
        Ok((word, self.advance()))
    }

    /// Takes the bracket that closes the one at `opening`.
    pub(super) fn close(&mut self, opening: Span, closing: &str) -> Parsed<()> {
        if self.take(closing) {
            return Ok(());
        }
        if self.is_on_same_line() {
            return Err(self.unexpected(&format!("`{closing}`")));
        }
        let end = self.since(opening).end;
        let message = format!("This `{}` is never closed. It needs a `{closing}`.", self.text_at(opening));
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
        while !self.is_at(closing) && *self.peek() != Token::End && !self.is_at_new_statement() {
            items.push(item(self)?);
            if !self.take(",") && self.is_on_same_line() {
                break;
            }
        }
        self.close(opening, closing)?;
        Ok(items)
    }

    /// The tokens from here that lie in no bracket opened from here, up to one that closes an earlier bracket.
    pub(super) fn steps_at_this_level(&self) -> impl Iterator<Item = usize> {
        let depths = (0..self.lexemes.len() - self.at).scan(0usize, |depth, steps| {
            let before = *depth;
            match self.spelling(steps) {
                "(" | "[" | "{" => *depth += 1,
                ")" | "]" | "}" => *depth = depth.checked_sub(1)?,
                _ => {}
            }
            Some((steps, before))
        });
        depths.filter(|(_, depth)| *depth == 0).map(|(steps, _)| steps)
    }
}
