//! Operators, from the loosest to the tightest.

use super::{Parsed, Parser};
use crate::lexer::Token;
use crate::{Arithmetic, Comparison, Expr, Fault, Kind};

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        self.nested(|parser| parser.joined("or", Kind::Or, |parser| parser.joined("and", Kind::And, Self::negation)))
    }

    fn joined(
        &mut self,
        word: &str,
        join: fn(Box<[Expr; 2]>) -> Kind,
        operand: fn(&mut Self) -> Parsed<Expr>,
    ) -> Parsed<Expr> {
        let mut left = operand(self)?;
        while self.take(word) {
            let start = left.span;
            let right = operand(self)?;
            left = self.finish(join(Box::new([left, right])), start)?;
        }
        Ok(left)
    }

    fn negation(&mut self) -> Parsed<Expr> {
        let start = self.here();
        if !self.take("not") {
            return self.comparison();
        }
        let inner = self.nested(Self::negation)?;
        self.finish(Kind::Not(Box::new(inner)), start)
    }

    pub(super) fn comparison_sign(&self) -> Option<Comparison> {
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

    fn comparison(&mut self) -> Parsed<Expr> {
        let left = self.sum()?;
        let Some(sign) = self.comparison_sign().filter(|_| !self.is_at_new_arm()) else { return Ok(left) };
        self.advance();
        let start = left.span;
        let right = self.sum()?;
        if self.comparison_sign().is_some() && !self.is_at_new_arm() {
            let message = "Comparisons do not chain. Join two with `and`, as in `2 <= x and x <= 5`, naming the roll with `let` first.";
            return Err(Fault::mistake(self.here(), message));
        }
        self.labels.compared.extend([left.span, right.span]);
        self.finish(Kind::Compare(sign, Box::new([left, right])), start)
    }

    pub(super) fn sum(&mut self) -> Parsed<Expr> {
        let mut left = self.product()?;
        while (self.is_at("+") || self.is_at("-")) && !self.ends_pattern(1) && !self.is_at_new_arm() {
            let sign = if self.is_at("+") { Arithmetic::Add } else { Arithmetic::Subtract };
            self.advance();
            let start = left.span;
            let right = self.product()?;
            if self.touches(0) && self.spelling(0).eq_ignore_ascii_case("p") {
                return Err(self.stray_notation(start));
            }
            left = self.finish(Kind::Arithmetic(sign, Box::new([left, right])), start)?;
        }
        Ok(left)
    }

    fn product(&mut self) -> Parsed<Expr> {
        let mut left = self.signed()?;
        loop {
            let sign = match self.spelling(0) {
                "*" => Arithmetic::Multiply,
                "/" => Arithmetic::Divide,
                "div" => Arithmetic::Div,
                "mod" => Arithmetic::Mod,
                _ => return Ok(left),
            };
            self.advance();
            let start = left.span;
            let right = self.signed()?;
            left = self.finish(Kind::Arithmetic(sign, Box::new([left, right])), start)?;
        }
    }

    fn signed(&mut self) -> Parsed<Expr> {
        let start = self.here();
        if self.take("-") {
            let inner = self.nested(Self::signed)?;
            let kind =
                inner.literal().map(|number| Kind::Number(-number)).unwrap_or_else(|| Kind::Negate(Box::new(inner)));
            return self.finish(kind, start);
        }
        if self.is_at("+") && matches!(self.ahead(1).token, Token::Number(_)) {
            self.advance();
        }
        let mut value = self.primary()?;
        while self.take(".") {
            let (field, _) = self.expect_word("the name of a field")?;
            value = self.finish(Kind::Field(Box::new(value), field.into()), start)?;
        }
        Ok(value)
    }

    /// In a `match` without commas, a line such as `> 3 => …` does not carry on the one above.
    fn is_at_new_arm(&self) -> bool {
        let mut line = self
            .steps_at_this_level()
            .take_while(|steps| *steps == 0 || !(self.ahead(*steps).starts_line || self.spelling(*steps) == ","));
        !self.is_on_same_line() && line.any(|steps| self.spelling(steps) == "=>")
    }
}
