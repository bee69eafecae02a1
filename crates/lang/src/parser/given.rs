//! `given` after a value.

use super::{Parsed, Parser};
use crate::{Expr, Kind};

impl Parser<'_> {
    /// The argument of a statistic, with any `given`.
    pub(super) fn measured(&mut self) -> Parsed<Expr> {
        let value = self.expression()?;
        if self.tokens.take("given") { self.only_where(value) } else { Ok(value) }
    }

    /// The value of a result, with any `given`. One that starts a line is a statement of its own.
    pub(super) fn narrowed(&mut self, value: Expr) -> Parsed<Expr> {
        let is_narrowed = value.given().is_none() && self.tokens.is_on_same_line() && self.tokens.take("given");
        if is_narrowed { self.only_where(value) } else { Ok(value) }
    }

    fn only_where(&mut self, value: Expr) -> Parsed<Expr> {
        let condition = self.expression()?;
        self.joined_by(Kind::Given, [value, condition])
    }
}
