//! Moving through the tokens.

use crate::lexer::{Lexeme, Token, tokens};
use crate::{Comparison, Fault, Span};
use std::rc::Rc;

#[derive(Clone)]
pub struct Cursor<'a> {
    pub source: &'a str,
    pub lexemes: Rc<[Lexeme<'a>]>,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    /// At the start of one stretch of the source. With it comes the fault in any text there that is no token.
    pub fn within(source: &'a str, span: Span) -> (Self, Option<Fault>) {
        let (lexemes, fault) = tokens(source, span);
        (Self { source, lexemes: lexemes.into(), at: 0 }, fault)
    }

    /// At the start of one of our own texts, which have no faults.
    pub fn of(source: &'a str) -> Self {
        Self::within(source, Span::new(0, source.len())).0
    }

    /// Whether a pattern could end just before the token some steps ahead.
    pub fn ends_pattern(&self, steps: usize) -> bool {
        matches!(self.spelling(steps), "," | ")" | "=>" | "or" | "}" | "]" | "then" | "and" | ";")
            || self.ahead(steps).token == Token::End
    }

    /// Whether a word comes next, and a name after it on the same line.
    pub fn is_at_a_word_and_a_name(&self, word: &str) -> bool {
        let is_named = matches!(self.ahead(1).token, Token::Word(name) if !super::KEYWORDS.contains(&name));
        self.is_at(word) && is_named && !self.ahead(1).starts_line
    }

    pub fn comparison_sign(&self) -> Option<Comparison> {
        Some(match self.spelling(0) {
            "==" => Comparison::Equal,
            "!=" => Comparison::Unequal,
            "<" => Comparison::Less,
            "<=" => Comparison::AtMost,
            ">" => Comparison::Greater,
            ">=" => Comparison::AtLeast,
            _ => return None,
        })
    }

    pub fn ahead(&self, steps: usize) -> &Lexeme<'a> {
        &self.lexemes[(self.at + steps).min(self.lexemes.len() - 1)]
    }

    pub fn peek(&self) -> &Token<'a> {
        &self.ahead(0).token
    }

    pub fn here(&self) -> Span {
        self.ahead(0).span
    }

    /// From `start` to the last token taken.
    pub fn since(&self, start: Span) -> Span {
        start.to(self.lexemes[self.at.saturating_sub(1)].span)
    }

    pub fn text_at(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    pub fn advance(&mut self) -> Span {
        let span = self.here();
        self.at = (self.at + 1).min(self.lexemes.len() - 1);
        span
    }

    /// The word or symbol some steps ahead; empty for any other token.
    pub fn spelling(&self, steps: usize) -> &'a str {
        self.spelt_at(self.at + steps)
    }

    pub fn spelt_at(&self, at: usize) -> &'a str {
        match self.lexemes.get(at).map(|lexeme| &lexeme.token) {
            Some(&(Token::Word(text) | Token::Symbol(text))) => text,
            _ => "",
        }
    }

    pub fn is_at(&self, spelling: &str) -> bool {
        self.spelling(0) == spelling
    }

    pub fn is_on_same_line(&self) -> bool {
        !self.ahead(0).starts_line
    }

    /// Whether the token some steps ahead follows the one before with no space.
    pub fn touches(&self, steps: usize) -> bool {
        let before = (self.at + steps).checked_sub(1).and_then(|before| self.lexemes.get(before));
        before.is_some_and(|before| before.span.end == self.ahead(steps).span.start)
    }

    pub fn take(&mut self, spelling: &str) -> bool {
        let found = self.is_at(spelling);
        if found {
            self.advance();
        }
        found
    }

    pub fn take_text(&mut self) -> Option<String> {
        let Token::Text(text) = self.peek().clone() else { return None };
        self.advance();
        Some(text)
    }

    /// The tokens from here that lie in no bracket opened from here, up to one that closes an earlier bracket.
    pub fn steps_at_this_level(&self) -> impl Iterator<Item = usize> {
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
