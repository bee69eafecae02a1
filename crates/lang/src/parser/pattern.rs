//! Patterns: `6`, `5+`, `3-`, `1..3`, `> x`, `_`, joined by `or`.

use super::{Parsed, Parser};
use crate::lexer::Token;
use crate::{Arithmetic, Comparison, Expr, Fault, Kind, Pattern, Test};

impl Parser<'_> {
    pub(super) fn pattern(&mut self) -> Parsed<Pattern> {
        let mut tests = vec![self.up_to_dots(|parser| parser.nested(Self::test))?];
        while self.tokens.take("or") {
            tests.push(self.up_to_dots(|parser| parser.nested(Self::test))?);
        }
        let pattern = Pattern(tests);
        self.labels.compared.extend(pattern.bounds().map(|bound| bound.span));
        Ok(pattern)
    }

    fn test(&mut self) -> Parsed<Test> {
        let start = self.tokens.here();
        if self.tokens.take("_") {
            return Ok(Test::Anything);
        } else if self.tokens.is_at("else") {
            return Err(Fault::rewrite(start, "The pattern for anything else is an underscore.", "_"));
        } else if self.tokens.is_at("=>")
            && self.tokens.lexemes[..self.tokens.at].last().is_some_and(|last| last.token == Token::Symbol(","))
        {
            return Err(Fault::rewrite(start, "“At least” is spelt another way here.", ">="));
        } else if self.tokens.take("+") {
            let bound = self.sum()?;
            let fixed = format!("{}+", self.tokens.text_at(bound.span));
            return Err(Fault::rewrite(self.tokens.since(start), "For “or more”, the plus comes after.", fixed));
        } else if let Some(sign) = self.tokens.comparison_sign() {
            self.tokens.advance();
            return Ok(Test::Is(sign, self.sum()?));
        }
        let bound = self.sum()?;
        if self.tokens.take("+") {
            return Ok(Test::Is(Comparison::AtLeast, bound));
        } else if self.tokens.take("-") {
            return Ok(Test::Is(Comparison::AtMost, bound));
        } else if self.tokens.take("..") {
            let high = self.sum()?;
            if let Some((low, high)) = bound.literal().zip(high.literal()).filter(|(low, high)| low > high) {
                let fixed = format!("{}..{}", high.typed(), low.typed());
                return Err(Fault::rewrite(self.tokens.since(start), "This range runs backward.", fixed));
            }
            return Ok(Test::Between(bound, high));
        }
        reject_dash_range(&bound)?;
        Ok(Test::Is(Comparison::Equal, bound))
    }
}

/// `1-3`, where a range can stand.
pub(super) fn reject_dash_range(expr: &Expr) -> Parsed<()> {
    if let Kind::Arithmetic(Arithmetic::Subtract, pair) = &expr.kind
        && let Some((low, high)) = pair[0].literal().zip(pair[1].literal()).filter(|(low, high)| low < high)
    {
        let range = format!("{}..{}", low.typed(), high.typed());
        return Err(Fault::rewrite(expr.span, "That is a subtraction, not a range.", range));
    }
    Ok(())
}
