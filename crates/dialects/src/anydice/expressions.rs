//! The value of an expression.

use super::context::{Done, Variables};
use super::sequences::{self, LONGEST, TOO_LONG};
use super::syntax::{Expr, Form, Part};
use super::term::Term;
use super::translator::{STEPS_EACH, Translator, placed};
use super::value::Value;
use super::{library, operators};
use lang::{Fault, Span};
use std::rc::Rc;

impl<'p> Translator<'p> {
    pub fn value(&mut self, expr: &'p Expr<'p>, variables: &Variables<'p>) -> Done<Value> {
        let value = self.nested(expr.span, |translator| translator.unchecked(expr, variables))?;
        self.checked(Ok(value), expr.span)
    }

    fn unchecked(&mut self, Expr { form, span }: &'p Expr<'p>, variables: &Variables<'p>) -> Done<Value> {
        match form {
            Form::Number(number) => Ok(Value::Number(i128::from(*number).into())),
            Form::Variable(name) => read(name, variables, *span).cloned(),
            Form::Sequence(parts) => self.sequence(parts, variables),
            Form::Prefixed(sign, operand) => placed(operators::prefixed(sign, &self.value(operand, variables)?), *span),
            Form::Chain(first, rest) => {
                let mut left = self.value(first, variables)?;
                for (sign, operand) in rest {
                    let right = self.value(operand, variables)?;
                    let span = first.span.to(operand.span);
                    self.spend(pairs(&left, &right, sign), span)?;
                    let value = self.between(&left, sign, &right, span);
                    left = self.checked(value, span)?;
                }
                Ok(left)
            }
            // The library's functions count towards the depth too.
            Form::Call(..) if self.depth >= self.settings.call_depth => {
                self.cut_off = Some(*span);
                Ok(Value::Empty)
            }
            Form::Call(name, arguments) => {
                let values =
                    arguments.iter().map(|argument| self.value(argument, variables)).collect::<Done<Vec<_>>>()?;
                if let Some(function) = self.functions.get(name.as_str()) {
                    return self.call(function, values, variables, *span);
                } else if let [left, right] = values.as_slice() {
                    self.spend(pairs(left, right, "@"), *span)?;
                }
                let unknown = || Fault::mistake(*span, format!("There is no function `[{}]`.", name.replace('?', "…")));
                placed(library::call(name, &values, self.settings).ok_or_else(unknown)?, *span)
            }
        }
    }

    fn sequence(&mut self, parts: &'p [Part<'p>], variables: &Variables<'p>) -> Done<Value> {
        if let [Part { first, last: None, times: None }] = parts {
            let only = self.value(first, variables)?;
            return if only.is_a_sequence() {
                Ok(only)
            } else {
                placed(sequences::items(&only).map(Value::Sequence), first.span)
            };
        }
        let mut all: Vec<Term> = Vec::new();
        for Part { first, last, times } in parts {
            let items = match last {
                Some(last) => sequences::range(self.constant(first, variables)?, self.constant(last, variables)?),
                None => sequences::items(&self.value(first, variables)?),
            };
            let items = placed(items, first.span)?;
            let times = times.as_ref().map_or(Ok(1), |times| self.constant(times, variables))?.clamp(0, LONGEST + 1);
            if all.len() as i128 + items.len() as i128 * times > LONGEST {
                return Err(Fault::mistake(first.span, TOO_LONG));
            }
            let size: usize = items.iter().map(|item| STEPS_EACH + item.text.len()).sum();
            self.spend(size.saturating_mul(times.max(1) as usize), first.span)?;
            all.extend(items.iter().cycle().take(items.len() * times as usize).cloned());
        }
        Ok(Value::Sequence(all))
    }

    /// A number that the shape of the translation depends on.
    pub fn constant(&mut self, expr: &'p Expr<'p>, variables: &Variables<'p>) -> Done<i128> {
        let value = self.value(expr, variables)?;
        if matches!(value, Value::Dice(_)) {
            return Err(Fault::mistake(expr.span, "AnyDice takes a number here, and not dice."));
        }
        let term = placed(value.total(), expr.span)?;
        placed(
            term.constant().ok_or("This number depends on too many rolls for each case to be written out."),
            expr.span,
        )
    }
}

pub fn read<'v>(name: &str, variables: &'v Variables, span: Span) -> Done<&'v Value> {
    match variables.get(name).map(Rc::as_ref) {
        Some(Value::Unsure(reason)) => Err(Fault::mistake(span, reason)),
        Some(value) => Ok(value),
        None => Err(Fault::mistake(span, format!("`{name}` has not been given a value."))),
    }
}

/// The most work that two sequences can make, where each item of one is looked for in the other.
fn pairs(left: &Value, right: &Value, sign: &str) -> usize {
    let size = |value: &Value| value.terms().iter().map(|term| 1 + term.text.len()).sum::<usize>();
    if sign == "@" && left.is_a_sequence() { left.terms().len().saturating_mul(size(right)) } else { 0 }
}
