//! The functions that go through rows, and one row by its place.

use super::call::misuse;
use super::{Parsed, Parser};
use crate::function::Over;
use crate::lexer::is_die;
use crate::{Expr, Fault, Function, Kind, Origin, OverRows, Signature, Span, State};

impl Parser<'_> {
    /// The arguments of `pool`, `total` or `in_turn`.
    pub(super) fn over_rows(&mut self, over: Over, function: &Signature, span: Span) -> Parsed<Kind> {
        let holds = |test: fn(&str) -> bool| self.tokens.steps_at_this_level().any(|at| test(self.tokens.spelling(at)));
        if over == Over::Total && holds(is_die) && !holds(|word| word == ",") {
            return Err(Fault::rewrite(span, "`total` goes through rows, and not dice.", "sum"));
        }
        let is_shuffled = over == Over::InTurn && self.scope.find("shuffled").is_none() && self.tokens.take("shuffled");
        let rows = if is_shuffled { self.deck()? } else { self.constant("The list of rows")? };
        self.comma(function, span)?;
        let mut state = None;
        if over == Over::InTurn {
            let start = self.expression()?;
            self.comma(function, span)?;
            if !self.tokens.take("(") || self.tokens.spelling(1) != "," {
                return Err(misuse(function, span.to(self.tokens.here())));
            }
            state = Some((self.new_word()?.0, start));
            self.tokens.advance();
        }
        let (row, _) = self.new_word()?;
        if (state.is_some() && !self.tokens.take(")")) || !self.tokens.take("=>") {
            return Err(misuse(function, span.to(self.tokens.here())));
        }
        let kind = self.scoped(|parser| {
            let state = state.map(|(word, start)| State { name: parser.declare(word, Origin::Changing), start });
            let row = parser.declare(row, if is_shuffled { Origin::Changing } else { Origin::Counter });
            Ok(Kind::OverRows(OverRows { rows, is_shuffled, row, value: parser.expression()?, state }.into()))
        })?;
        Ok(if over == Over::Total { Kind::Function(Function::Sum, vec![self.finish(kind, span)?]) } else { kind })
    }

    /// What follows `shuffled`.
    fn deck(&mut self) -> Parsed<Expr> {
        let opening = self.tokens.here();
        self.expect("(", "after `shuffled`")?;
        let deck = self.expression()?;
        self.close(opening, ")").map(|_| deck)
    }

    /// `rows[2]` or `rows[2, field]`, from its bracket on.
    pub(super) fn row_at(&mut self, rows: Kind, span: Span) -> Parsed<Kind> {
        let rows = self.finish(rows, span)?;
        let opening = self.tokens.advance();
        let pair = [rows, self.expression()?];
        let field = self.tokens.take(",").then(|| self.expect_word("the name of a field")).transpose()?;
        self.close(opening, "]")?;
        Ok(match field {
            Some((field, _)) => Kind::Field(self.joined_by(Kind::RowAt, pair)?.into(), field.into()),
            None => Kind::RowAt(pair.into()),
        })
    }
}
