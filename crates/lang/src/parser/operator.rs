//! Operators. One loop reads them all by their precedence, so that a bracket takes little of the stack.

use super::{Parsed, Parser};
use crate::lexer::Token;
use crate::{Arithmetic, Comparison, Expr, Fault, Kind};

/// How tightly an operator binds, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
}

#[derive(Clone, Copy)]
enum Operator {
    Or,
    And,
    Compare(Comparison),
    Arithmetic(Arithmetic),
}

impl Operator {
    /// Its own level, and that of what follows it.
    fn levels(self) -> [Level; 2] {
        match self {
            Self::Or => [Level::Or, Level::And],
            Self::And => [Level::And, Level::Not],
            Self::Compare(_) => [Level::Comparison, Level::Sum],
            Self::Arithmetic(Arithmetic::Add | Arithmetic::Subtract) => [Level::Sum, Level::Product],
            Self::Arithmetic(_) => [Level::Product, Level::Sign],
        }
    }
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        let first = self.nested(|parser| parser.operation(Level::Or))?;
        if self.tokens.is_at("..") { self.run_from(first) } else { Ok(first) }
    }

    fn run_from(&mut self, first: Expr) -> Parsed<Expr> {
        let depth = |start: usize| {
            let step = |token: &Token| match token {
                Token::Symbol("(" | "[" | "{") => 1,
                Token::Symbol(")" | "]" | "}") => -1,
                _ => 0,
            };
            self.tokens.lexemes.iter().take(self.tokens.at).skip(start).map(|lexeme| step(&lexeme.token)).sum::<i32>()
        };
        if self.before_dots.is_some_and(|start| depth(start) == 0) {
            return Ok(first);
        }
        self.tokens.advance();
        let last = self.nested(Self::sum)?;
        self.joined_by(Kind::Range, [first, last])
    }

    /// Reads something that leaves any `..` outside its brackets to its caller.
    pub(super) fn up_to_dots<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = self.before_dots.replace(self.tokens.at);
        let read = read(self);
        self.before_dots = outer;
        read
    }

    pub(super) fn sum(&mut self) -> Parsed<Expr> {
        self.operation(Level::Sum)
    }

    /// An expression whose operators bind at least as tightly as `loosest`.
    fn operation(&mut self, loosest: Level) -> Parsed<Expr> {
        let mut left =
            if loosest <= Level::Not && self.tokens.is_at("not") { self.negation()? } else { self.signed()? };
        while let Some(operator) = self.operator().filter(|operator| operator.levels()[0] >= loosest) {
            self.tokens.advance();
            let right = self.operation(operator.levels()[1])?;
            left = self.joined(operator, [left, right])?;
        }
        Ok(left)
    }

    fn negation(&mut self) -> Parsed<Expr> {
        let start = self.tokens.advance();
        let inner = self.nested(|parser| parser.operation(Level::Not))?;
        self.finish(Kind::Not(Box::new(inner)), start)
    }

    /// The operator that comes next, if the expression goes on.
    fn operator(&self) -> Option<Operator> {
        let is_a_term = || !self.tokens.ends_pattern(1) && !self.is_at_new_arm();
        Some(match self.tokens.spelling(0) {
            "or" => Operator::Or,
            "and" => Operator::And,
            "+" if is_a_term() => Operator::Arithmetic(Arithmetic::Add),
            "-" if is_a_term() => Operator::Arithmetic(Arithmetic::Subtract),
            "*" => Operator::Arithmetic(Arithmetic::Multiply),
            "/" => Operator::Arithmetic(Arithmetic::Divide),
            "div" => Operator::Arithmetic(Arithmetic::Div),
            "mod" => Operator::Arithmetic(Arithmetic::Mod),
            _ => Operator::Compare(self.tokens.comparison_sign().filter(|_| !self.is_at_new_arm())?),
        })
    }

    fn joined(&mut self, operator: Operator, pair: [Expr; 2]) -> Parsed<Expr> {
        let start = pair[0].span;
        let is_a_sum = operator.levels()[0] == Level::Sum;
        let kind = match operator {
            Operator::Or => Kind::Or(pair.into()),
            Operator::And => Kind::And(pair.into()),
            Operator::Compare(_) if matches!(self.operator(), Some(Operator::Compare(_))) => {
                let message = "Comparisons do not chain. Join two with `and`, as in `2 <= x and x <= 5`, naming the roll with `let` first.";
                return Err(Fault::mistake(self.tokens.here(), message));
            }
            Operator::Compare(sign) => {
                self.labels.compared.extend([start, pair[1].span]);
                Kind::Compare(sign, pair.into())
            }
            _ if is_a_sum && self.tokens.touches(0) && self.tokens.spelling(0).eq_ignore_ascii_case("p") => {
                return Err(self.stray_notation(start));
            }
            Operator::Arithmetic(sign) => Kind::Arithmetic(sign, pair.into()),
        };
        self.finish(kind, start)
    }

    fn signed(&mut self) -> Parsed<Expr> {
        let start = self.tokens.here();
        if self.tokens.take("-") {
            let inner = self.nested(Self::signed)?;
            let kind =
                inner.literal().map(|number| Kind::Number(-number)).unwrap_or_else(|| Kind::Negate(Box::new(inner)));
            return self.finish(kind, start);
        }
        if self.tokens.is_at("+") && matches!(self.tokens.ahead(1).token, Token::Number(_)) {
            self.tokens.advance();
        }
        let mut value = self.primary()?;
        while self.tokens.take(".") {
            let (field, _) = self.expect_word("the name of a field")?;
            let mut kind = Kind::Field(Box::new(value), field.into());
            if self.tokens.is_at("[") && self.tokens.touches(0) {
                kind = self.row_at(kind, start)?;
            }
            value = self.finish(kind, start)?;
        }
        if self.tokens.take("^") { self.raised(value) } else { Ok(value) }
    }

    fn raised(&mut self, base: Expr) -> Parsed<Expr> {
        let power = self.nested(Self::signed)?;
        self.joined_by(Kind::Power, [base, power])
    }

    /// In a `match` without commas, a line such as `> 3 => …` does not carry on the one above.
    fn is_at_new_arm(&self) -> bool {
        let mut line = self.tokens.steps_at_this_level().take_while(|steps| {
            *steps == 0 || !(self.tokens.ahead(*steps).starts_line || self.tokens.spelling(*steps) == ",")
        });
        !self.tokens.is_on_same_line() && line.any(|steps| self.tokens.spelling(steps) == "=>")
    }
}
