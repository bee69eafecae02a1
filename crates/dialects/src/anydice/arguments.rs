//! What a parameter's type makes of an argument.

use super::bounds::Bounds;
use super::sequences;
use super::syntax::Expects;
use super::term::{Name, Term, TermKind};
use super::value::{Sorted, Sure, Value};

/// What a function's body knows of an argument.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Known {
    /// All of it, so the `def` has no parameter for it.
    Whole(Value),
    Number(Bounds),
    /// A sequence of one number.
    OneItem(Bounds),
    Pool {
        total: Bounds,
        size: Bounds,
        faces: Bounds,
    },
}

#[derive(Clone)]
pub struct Argument {
    pub known: Known,
    /// What the `def` is passed.
    pub passed: Option<Term>,
    pub is_rolled: bool,
    /// It is dice after some rolls, and a number after others.
    pub is_mixed: bool,
}

impl Argument {
    pub fn new(value: Value, expects: Expects, is_descending: bool) -> Sure<Self> {
        let whole = |value| Self { known: Known::Whole(value), passed: None, is_rolled: false, is_mixed: false };
        let is_mixed = matches!(value, Value::Mixed(_));
        let rolled = |known, term| Self { known, passed: Some(term), is_rolled: true, is_mixed };
        Ok(match (expects, &value) {
            (Expects::Anything, _) | (Expects::Dice, Value::Empty | Value::Maybe(..)) => whole(value),
            (Expects::Dice, _) => whole(Value::Dice(value.as_dice()?)),
            (Expects::Number, Value::Number(_)) => whole(value),
            (Expects::Number, _) => {
                value.total().map(|term| rolled(Known::Number(term.bounds.loosened()), term.single()))?
            }
            (_, Value::Dice(dice)) if dice.is_one() => {
                rolled(Known::OneItem(dice.term.bounds.loosened()), dice.term.single())
            }
            (_, Value::Dice(dice)) => {
                let Sorted { pool, size, faces, .. } = dice.thrown(is_descending)?;
                rolled(Known::Pool { total: pool.bounds.loosened(), size: size.bounds, faces: faces.loosened() }, pool)
            }
            (_, Value::Sorted(_)) => whole(value),
            (_, Value::Empty) => return Err(value.doubt()),
            _ => whole(Value::Sequence(sequences::items(&value)?)),
        })
    }

    /// With a number as a parameter of the `def`, so that one `def` serves for many calls.
    pub fn generalised(&self, takes_constants: bool) -> Self {
        match &self.known {
            Known::Whole(Value::Number(term)) if takes_constants || term.constant().is_none() => {
                Self { known: Known::Number(term.bounds.loosened()), passed: Some(term.single()), ..*self }
            }
            Known::Number(bounds) if !takes_constants && bounds.low == bounds.high => {
                Self { known: Known::Whole(Value::Number(bounds.low.into())), passed: None, ..*self }
            }
            _ => self.clone(),
        }
    }
}

impl Known {
    pub fn case_count(&self) -> Option<i128> {
        match self {
            Self::Number(bounds) | Self::OneItem(bounds) => Some(bounds.high - bounds.low + 1),
            _ => None,
        }
    }

    /// Its value inside the body, where the `def` calls it `name`.
    pub fn inside(&self, name: &Name, is_descending: bool) -> Value {
        match self {
            Self::Whole(value) => value.clone(),
            Self::Number(bounds) => Value::Number(Term::named(name, TermKind::Number, *bounds)),
            Self::OneItem(bounds) => Value::Sequence(vec![Term::named(name, TermKind::Number, *bounds)]),
            Self::Pool { total, size, faces } => {
                let pool = Term::named(name, TermKind::Pool, *total);
                let size = if size.low == size.high {
                    size.low.into()
                } else {
                    Term::call("size", &[&pool], TermKind::Number, *size)
                };
                Value::Sorted(Sorted { pool, size, faces: *faces, is_descending })
            }
        }
    }
}
