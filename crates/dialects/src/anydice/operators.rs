//! AnyDice's operators.

use super::bounds::Bounds;
use super::term::{Level, Name, Term, TermKind};
use super::translator::Translator;
use super::value::{Dice, EMPTY, Nature, Sure, Totals, Value};
use super::{comparisons, dice, sequences};
use lang::Span;
use std::collections::BTreeSet;

pub fn prefixed(sign: &str, value: &Value) -> Sure<Value> {
    match (sign, value) {
        ("d", _) => dice::die(value),
        ("#", _) => sequences::length(value).map(Value::Number),
        ("+", _) | ("-", Value::Empty) => Ok(value.clone()),
        ("-", Value::Dice(dice)) if !dice.is_one() => {
            Ok(Value::Dice(Dice { count: None, ..Dice::one(dice.term.negated()) }))
        }
        _ => {
            let term = value.total()?;
            Ok(value.nature().of(if sign == "-" { term.negated() } else { term.not() }))
        }
    }
}

impl Translator<'_> {
    pub fn between(&mut self, left: &Value, sign: &str, right: &Value, origin: Span) -> Sure<Value> {
        let may_be_empty = |value: &Value| matches!(value, Value::Empty | Value::Maybe(..));
        match sign {
            "d" => return dice::several(left, right),
            "@" => return sequences::at(left, right, self.settings.is_descending),
            "=" => return comparisons::compared(left, "==", right),
            "<" | "<=" | ">" | ">=" | "!=" => return comparisons::compared(left, sign, right),
            _ if may_be_empty(left) || may_be_empty(right) => return with_the_empty_die(left, sign, right),
            _ => {}
        }
        let totals = totals(left, sign, right);
        let nature = left.nature().max(right.nature());
        let (left, right) = (left.total()?, right.total()?);
        let term = match sign {
            "+" => left.plus(&right),
            "-" => left.minus(&right),
            "*" => left.times(&right),
            "/" => self.quotient(&left, &right, origin),
            "^" => power(&left, &right)?,
            "&" => left.and(&right),
            _ => left.or(&right),
        };
        Ok(match nature {
            Nature::Die => Value::Dice(Dice { totals: totals.unwrap_or(Totals::Unknown), ..Dice::one(term) }),
            nature => nature.of(term),
        })
    }

    /// AnyDice cuts towards zero, and makes 0 of a division by 0. Our `div` rounds down.
    fn quotient(&mut self, left: &Term, right: &Term, origin: Span) -> Term {
        let divide = |left: i128, right: i128| left.checked_div(right).unwrap_or(0);
        let is_known = left.constant().and(right.constant()).is_some();
        if is_known || (left.bounds.low >= 0 && right.bounds.low > 0) {
            return left.joined("div", Level::Product, right, divide);
        }
        let parameters = ["a", "b"].map(|text| Name { text: text.into(), is_local: true });
        let text = "if b == 0 then 0 else sign(a * b) * (abs(a) div abs(b))";
        let body = Term::new(text.into(), Level::If, TermKind::Number, Bounds::YES_OR_NO, &[]);
        let call =
            self.script.define("cut_towards_zero", &parameters, &body, origin).call(&[left.single(), right.single()]);
        let bounds = match right.bounds.low {
            1.. => left.bounds.joined(right.bounds, divide),
            0 => left.bounds.or_zero(),
            _ => left.bounds.or(left.bounds.negated()),
        };
        Term { bounds, ..call }
    }
}

/// A program can list the totals of dice, as in `{d6 * 10}`, so they are followed through small sums and products.
fn totals(left: &Value, sign: &str, right: &Value) -> Option<Totals> {
    const FEW: i128 = 40;
    let (left, right) = left.as_dice().ok().zip(right.as_dice().ok())?;
    let operation = match sign {
        "+" | "-" if left.totals == Totals::Unbroken && right.totals == Totals::Unbroken => {
            return Some(Totals::Unbroken);
        }
        "+" => i128::saturating_add,
        "-" => i128::saturating_sub,
        "*" => i128::saturating_mul,
        _ => return None,
    };
    let (left, right) = left.listed(FEW).zip(right.listed(FEW))?;
    let all: BTreeSet<i128> = left.iter().flat_map(|left| right.iter().map(|right| operation(*left, *right))).collect();
    Some(Totals::Listed(all.into_iter().collect()))
}

fn power(base: &Term, exponent: &Term) -> Sure<Term> {
    if exponent.bounds.low < 0 {
        return Err("This power may be below zero, which AnyDice does not define.");
    }
    if let (Some(base), Some(exponent)) = (base.constant(), exponent.constant()) {
        return Ok(base
            .saturating_pow(u32::try_from(exponent).or(Err("This power is too large for AnyDice."))?)
            .into());
    }
    let text = format!("{} ^ {}", base.at(Level::Whole), exponent.at(Level::Whole));
    Ok(Term::new(text, Level::Power, TermKind::Number, base.bounds.raised_to(exponent.bounds), &[base, exponent]))
}

/// The empty die adds nothing to a sum, and leaves nothing of a product. A function that runs too deep gives it.
fn with_the_empty_die(left: &Value, sign: &str, right: &Value) -> Sure<Value> {
    match (left, sign, right) {
        (Value::Empty, "+" | "-", Value::Empty) | (Value::Empty, "*" | "/", _) | (_, "*" | "/", Value::Empty) => {
            Ok(Value::Empty)
        }
        (other, "+" | "-", doubtful @ (Value::Empty | Value::Maybe(..))) | (doubtful, "+", other)
            if !other.is_a_sequence() =>
        {
            let total = other.total()?;
            let (condition, Some(value)) = doubtful.presence() else {
                return Ok(Value::Dice(Dice { count: None, ..Dice::one(total) }));
            };
            if value.is_a_sequence() {
                return Err(EMPTY);
            }
            let part = Term::either(&condition, &value.total()?, &0.into());
            Ok(Value::Mixed(if sign == "+" { total.plus(&part) } else { total.minus(&part) }))
        }
        _ => Err(EMPTY),
    }
}
