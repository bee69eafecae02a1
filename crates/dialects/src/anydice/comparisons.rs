//! Comparisons, which count where one side is a sequence and the other a number.

use super::bounds::Bounds;
use super::sequences;
use super::term::{Level, Term, TermKind, constants, holds};
use super::value::{Sure, Value};
use crate::runs::in_runs;

const DICE_AGAINST_A_SEQUENCE: &str =
    "AnyDice does not compare dice with a sequence as its manual says, so its answer here is not certain.";

/// `sign` is spelt as in our language.
pub fn compared(left: &Value, sign: &str, right: &Value) -> Sure<Value> {
    match (left, right) {
        _ if left.is_a_sequence() && right.is_a_sequence() => {
            in_order(&sequences::items(left)?, sign, &sequences::items(right)?).map(Value::Number)
        }
        (_, Value::Number(number)) if left.is_a_sequence() => counted(left, sign, number).map(Value::Number),
        (Value::Number(number), _) if right.is_a_sequence() => counted(right, turned(sign), number).map(Value::Number),
        (Value::Mixed(_), _) if right.is_a_sequence() => Err(left.doubt()),
        (_, Value::Mixed(_)) if left.is_a_sequence() => Err(right.doubt()),
        (Value::Dice(_), _) if right.is_a_sequence() && sign != "==" => Err(DICE_AGAINST_A_SEQUENCE),
        _ => Ok(left.nature().max(right.nature()).of(left.total()?.compared(sign, &right.total()?))),
    }
}

/// The same comparison, seen from its other side.
fn turned(sign: &str) -> &str {
    match sign {
        "<" => ">",
        "<=" => ">=",
        ">" => "<",
        ">=" => "<=",
        _ => sign,
    }
}

/// How many items of a sequence stand so to a number.
pub fn counted(sequence: &Value, sign: &str, number: &Term) -> Sure<Term> {
    if let Value::Sorted(sorted) = sequence {
        return Ok(count(&sorted.pool, sorted.size.bounds.high, &pattern(sign, number), &[number]));
    }
    let items = sequences::items(sequence)?;
    Ok(match (constants(&items), number.constant()) {
        (Some(items), Some(number)) => {
            (items.iter().filter(|item| holds(sign, (*item).cmp(&number))).count() as i128).into()
        }
        _ if items.len() < 2 => Term::total(&items.iter().map(|item| item.compared(sign, number)).collect::<Vec<_>>()),
        _ => count(&as_pool(&items), items.len() as i128, &pattern(sign, number), &[number]),
    })
}

pub fn as_pool(items: &[Term]) -> Term {
    let mut pool = Term::pool(&items.iter().map(Term::single).collect::<Vec<_>>());
    if let Some(numbers) = constants(items) {
        pool.text = format!("[{}]", in_runs(&numbers).join(", "));
    }
    pool
}

pub fn pattern(sign: &str, number: &Term) -> String {
    match (sign, number.constant()) {
        ("==", Some(number)) => number.to_string(),
        (">=", Some(number @ 0..)) => format!("{number}+"),
        _ => format!("{sign} {}", number.numeric().at(Level::Minus)),
    }
}

/// `parts` are the terms that the pattern was written from.
pub fn count(pool: &Term, most: i128, pattern: &str, parts: &[&Term]) -> Term {
    let text = format!("count({}, {pattern})", pool.text);
    Term::new(text, Level::Whole, TermKind::Number, Bounds::within(0, most), &[&[pool], parts].concat())
}

/// Two sequences are compared as words are in a dictionary.
fn in_order(left: &[Term], sign: &str, right: &[Term]) -> Sure<Term> {
    if let (Some(left), Some(right)) = (constants(left), constants(right)) {
        return Ok(i128::from(holds(sign, left.cmp(&right))).into());
    } else if left.len().min(right.len()) > dice::limits::NESTING {
        return Err("These sequences are too long to compare item by item.");
    }
    let mut verdict = Term::from(i128::from(holds(sign, left.len().cmp(&right.len()))));
    for (left, right) in left.iter().zip(right).rev() {
        let is_level = left.compared("==", right);
        verdict = match sign {
            "==" => is_level.and(&verdict),
            "!=" => left.compared("!=", right).or(&verdict),
            _ => left.compared(&sign[..1], right).or(&is_level.and(&verdict)),
        };
    }
    Ok(verdict)
}
