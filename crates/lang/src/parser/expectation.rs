//! `expect`, by which a page states one of its own figures.

use super::{Parsed, Parser};
use crate::lexer::Token;
use crate::{Comparison, Expectation, Fault, Kind};
use dice::Number;

impl Parser<'_> {
    pub(super) fn is_at_an_expectation(&self) -> bool {
        let next = self.tokens.ahead(1);
        let begins_a_value =
            !matches!(next.token, Token::Symbol(sign) if !["(", "-"].contains(&sign)) && !next.starts_line;
        self.tokens.is_at("expect") && begins_a_value && self.scope.find("expect").is_none()
    }

    pub(super) fn expectation(&mut self) -> Parsed<()> {
        self.tokens.advance();
        let figure = self.constant("An expected figure")?;
        if matches!(figure.kind, Kind::Compare(Comparison::Equal, _)) && !self.tokens.is_at("=") {
            return Err(Fault::mistake(figure.span, "`expect` takes one `=`, as in `expect mean(2d6) = 7`."));
        }
        self.expect("=", "and the number that it should be")?;
        let start = self.tokens.here();
        let expected = self.signed_number()?;
        let written = self.tokens.text_at(self.tokens.since(start));
        let places = written.split_once('.').map(|(_, decimals)| decimals.trim_end_matches('%').len());
        let half_a_step = places.map(|places| {
            &Number::fraction(1, 10).pow((places + if written.ends_with('%') { 2 } else { 0 }) as u32)
                * &Number::fraction(1, 2)
        });
        let values = if self.take_clause("with") { self.typed_values()? } else { Default::default() };
        self.mechanic.expectations.push(Expectation {
            figure,
            expected,
            leeway: half_a_step.unwrap_or(Number::ZERO),
            values,
        });
        Ok(())
    }
}
