//! The expressions that no operator can split: values, brackets, `if`, `match` and `loop`.

use super::wanted::Wanted;
use super::{KEYWORDS, Parsed, Parser};
use crate::lexer::Token;
use crate::{Expr, Fault, Kind, Loop, Origin, Span};

impl<'a> Parser<'a> {
    pub(super) fn primary(&mut self) -> Parsed<Expr> {
        let start = self.tokens.here();
        if self.is_at_die() {
            return self.dice(None, start);
        }
        let kind = match self.tokens.peek().clone() {
            Token::Number(number) => {
                self.tokens.advance();
                let number = self.finish(Kind::Number(number), start)?;
                return self.perhaps_a_count(number);
            }
            Token::Symbol("(") => {
                let block = self.block()?;
                return self.perhaps_a_count(block);
            }
            Token::Text(text) => {
                self.tokens.advance();
                self.labels.written.push((text.as_str().into(), start));
                Kind::Label(text.into())
            }
            Token::Symbol("[") => {
                self.tokens.advance();
                Kind::List(self.items(start, "]", Self::expression)?)
            }
            Token::Symbol("{") => {
                Kind::Record(self.record()?.into_iter().map(|((word, _), value)| (word.into(), value)).collect())
            }
            Token::Word(word @ ("true" | "false")) => {
                self.tokens.advance();
                Kind::Bool(word == "true")
            }
            Token::Word("if") => self.conditional()?,
            Token::Word("match") => self.matching()?,
            Token::Word("loop") => self.repetition()?,
            Token::Word(_) if self.is_at_a_choice() => self.choice()?,
            Token::Word(word) if !KEYWORDS.contains(&word) && !self.is_at_new_statement() => self.named(word)?,
            _ => return Err(self.unexpected(Wanted::Value)),
        };
        self.finish(kind, start)
    }

    fn perhaps_a_count(&mut self, value: Expr) -> Parsed<Expr> {
        let start = value.span;
        if self.tokens.is_on_same_line() && self.is_at_die() {
            return self.dice(Some(value), start);
        }
        self.reject_foreign_dice(Some(start))?;
        Ok(value)
    }

    /// `( … )`, with or without steps.
    pub(super) fn block(&mut self) -> Parsed<Expr> {
        let start = self.tokens.advance();
        self.scoped(|parser| {
            let mut steps = Vec::new();
            while let Some(step) = parser.step()? {
                steps.push(step);
                if parser.tokens.is_at(")") {
                    let message = "A block ends with its value, as in `(let a = d6; a * a)`.";
                    return Err(Fault::mistake(parser.tokens.here(), message));
                } else if !parser.tokens.take(";") && parser.tokens.is_on_same_line() {
                    return Err(parser.unexpected(Wanted::Spelling(";", "or a new line")));
                }
            }
            let value = parser.expression()?;
            parser.tokens.take(";");
            parser.close(start, ")")?;
            if steps.is_empty() {
                return Ok(Expr { span: parser.shown_at.unwrap_or(parser.tokens.since(start)), ..value });
            }
            parser.finish(Kind::Block(steps, Box::new(value)), start)
        })
    }

    fn record(&mut self) -> Parsed<Vec<((&'a str, Span), Expr)>> {
        let opening = self.tokens.here();
        self.expect("{", "and some fields, as in `{hits: 0}`")?;
        if !matches!(self.tokens.peek(), Token::Word(_)) || self.tokens.spelling(1) == "," {
            let message = "Curly brackets hold named fields, as in `{hits: 2}`. For a die with these faces write `d{…}`, and for a pool `[…]`.";
            return Err(Fault::mistake(opening, message));
        }
        let fields = self.items(opening, "}", |parser| {
            let word = parser.new_word()?;
            parser.expect(":", "after the field's name")?;
            Ok((word, parser.expression()?))
        })?;
        self.reject_repeats(&fields.iter().map(|(word, _)| *word).collect::<Vec<_>>())?;
        Ok(fields)
    }

    fn conditional(&mut self) -> Parsed<Kind> {
        self.tokens.advance();
        let condition = self.expression()?;
        self.expect("then", "after the condition")?;
        let yes = self.expression()?;
        self.expect("else", "and what happens otherwise, such as `else 0`")?;
        Ok(Kind::If(Box::new([condition, yes, self.expression()?])))
    }

    fn matching(&mut self) -> Parsed<Kind> {
        self.tokens.advance();
        let subject = self.expression()?;
        let opening = self.tokens.here();
        self.expect("{", "before the arms")?;
        let arms = self.items(opening, "}", |parser| {
            let pattern = parser.pattern()?;
            parser.expect("=>", "after the pattern")?;
            Ok((pattern, parser.expression()?))
        })?;
        Ok(Kind::Match(Box::new(subject), arms))
    }

    fn repetition(&mut self) -> Parsed<Kind> {
        self.tokens.advance();
        let starts = self.record()?;
        let mut rule = self.scoped(|parser| {
            let fields: Vec<_> =
                starts.into_iter().map(|((word, _), start)| (parser.declare(word, Origin::Changing), start)).collect();
            parser.expect("until", "and when to stop")?;
            let until = parser.expression()?;
            let score = if parser.tokens.take("aim") { Some(parser.expression()?) } else { None };
            parser.expect("next", "and the fields that change")?;
            let mut rule = Loop { fields, until, aim: None, next: parser.expression()?, limit: None };
            rule.aim = parser.aim_of(&rule, score)?;
            Ok(rule)
        })?;
        rule.limit = if self.tokens.take("limit") { Some(self.expression()?) } else { None };
        Ok(Kind::Loop(rule.into()))
    }
}
