//! A token in its place.

use lang::Span;

#[derive(Clone, Copy)]
pub struct Lexeme<Token> {
    pub token: Token,
    pub span: Span,
}
