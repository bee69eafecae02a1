//! An input's starting value, and the clauses that say which values it takes.

use super::wanted::Wanted;
use super::{Parsed, Parser};
use crate::function::notations;
use crate::lexer::Token;
use crate::notation::Notation;
use crate::{Ends, Fault, InputKind, Manner, Range, Setting, Span};
use dice::Number;

impl Parser<'_> {
    /// `as target`, `as target or none`, `as penalty` or `as roll`. None is one past the last target.
    pub(super) fn manner(&mut self, kind: &mut InputKind) -> Parsed<Manner> {
        if !matches!(kind, InputKind::Number(_) | InputKind::Text(_)) || !self.take_clause("as") {
            return Ok(Manner::Plain);
        }
        let InputKind::Number(range) = kind else { return self.expect("roll", "after `as`").map(|()| Manner::Roll) };
        if self.tokens.take("penalty") {
            return Ok(Manner::Penalty);
        }
        self.expect("target", "or `penalty` after a number's `as`")?;
        let Some(Ends { most, .. }) = range.ends.as_mut().filter(|_| self.tokens.take("or")) else {
            return Ok(Manner::Target);
        };
        *most = &*most + &range.step;
        self.expect("none", "after `or`").map(|()| Manner::TargetOrNone)
    }

    pub(super) fn starting_value(&mut self) -> Parsed<(Setting, Span)> {
        let start = self.tokens.here();
        let value =
            if self.tokens.take("[") { Setting::List(self.items(start, "]", Self::setting)?) } else { self.setting()? };
        Ok((value, self.tokens.since(start)))
    }

    /// Reads what may follow the starting values, which were written at `span`.
    pub(super) fn kind_for(&mut self, defaults: &[Setting], span: Span) -> Parsed<InputKind> {
        let has_range = self.take_clause("in");
        let opening = self.tokens.here();
        if has_range && self.tokens.take("[") {
            return Ok(InputKind::Choice(self.items(opening, "]", Self::setting)?));
        }
        match defaults.first() {
            Some(Setting::Bool(_) | Setting::Text(_)) if has_range => {
                Err(self.unexpected(Wanted::Described("a list of choices, such as `[\"open\", \"cover\"]`")))
            }
            Some(Setting::Bool(_)) => Ok(InputKind::Tick),
            None | Some(Setting::Text(_)) if self.tokens.spelling(1) != "roll" && self.take_clause("as") => {
                Ok(InputKind::Text(Some(self.notation()?)))
            }
            Some(Setting::Text(_)) => Ok(InputKind::Text(None)),
            _ => self.range(defaults, span, has_range).map(InputKind::Number),
        }
    }

    fn notation(&mut self) -> Parsed<&'static Notation> {
        if let Some(notation) = notations().find(|notation| self.tokens.take(notation.name)) {
            return Ok(notation);
        }
        let names: Vec<_> = notations().map(|notation| format!("`{}`", notation.name)).collect();
        Err(self.unexpected(Wanted::Described(&format!("the name of a notation ({})", names.join(", ")))))
    }

    fn range(&mut self, defaults: &[Setting], span: Span, has_ends: bool) -> Parsed<Range> {
        let start = self.tokens.here();
        let mut ends = None;
        if has_ends {
            let least = self.signed_number()?;
            self.expect("..", "between the least and the most, as in `0..40`")?;
            let most = self.signed_number()?;
            if least > most {
                let fixed = format!("{}..{}", most.typed(), least.typed());
                return Err(Fault::rewrite(self.tokens.since(start), "This range runs backward.", fixed));
            }
            ends = Some(Ends { least, most });
        }
        let mut written =
            self.tokens.lexemes[..self.tokens.at].iter().rev().take_while(|own| own.span.start >= span.start);
        let is_percent = written.any(|own| self.tokens.text_at(own.span).ends_with('%'));
        let is_whole = |setting: &Setting| !matches!(setting, Setting::Number(number) if !number.is_whole());
        let has_whole_ends = ends.iter().all(|ends| ends.least.is_whole() && ends.most.is_whole());
        let all_whole = !is_percent && has_whole_ends && defaults.iter().all(is_whole);
        let step = match self.take_clause("step") {
            true => self.signed_number()?,
            false if all_whole => Number::ONE,
            false => Number::fraction(1, if is_percent { 100 } else { 10 }),
        };
        if step <= Number::ZERO {
            return Err(Fault::mistake(self.tokens.since(start), "The step must be above 0."));
        }
        Ok(Range { is_whole: all_whole && step.is_whole() && has_ends, ends, step, is_percent })
    }

    fn setting(&mut self) -> Parsed<Setting> {
        let span = self.tokens.here();
        if let Some(text) = self.tokens.take_text() {
            self.labels.written.push((text.as_str().into(), span));
            Ok(Setting::Text(text.into()))
        } else if self.tokens.is_at("true") || self.tokens.is_at("false") {
            self.tokens.advance();
            Ok(Setting::Bool(self.tokens.text_at(span) == "true"))
        } else {
            self.signed_number().map(Setting::Number)
        }
    }

    /// `3`, `-2`, `+1`, `40%` or `1/3`.
    pub(super) fn signed_number(&mut self) -> Parsed<Number> {
        let start = self.tokens.here();
        let is_negative = !self.tokens.take("+") && self.tokens.take("-");
        let mut number = self.plain_number()?;
        if self.tokens.take("/") {
            let quotient = number.divided_by(&self.plain_number()?);
            number = quotient.ok_or_else(|| Fault::mistake(self.tokens.since(start), "This divides by zero."))?;
        }
        Ok(if is_negative { -&number } else { number })
    }

    fn plain_number(&mut self) -> Parsed<Number> {
        let Token::Number(number) = self.tokens.peek().clone() else {
            return Err(self.unexpected(Wanted::Described("a plain number, a text in quotes, `true` or `false`")));
        };
        self.tokens.advance();
        Ok(number)
    }
}
