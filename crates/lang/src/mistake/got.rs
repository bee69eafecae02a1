//! A value as a message names it, and the mistakes of one that is not of the sort that is needed.

use super::Mistake;
use crate::Outcome;
use dice::Number;
use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

/// What an expression came to.
#[derive(Clone, Debug)]
pub enum Got {
    /// True or false.
    Bool(bool),
    /// A number.
    Number(Number),
    /// A label.
    Label(Rc<str>),
    /// Any record.
    Record,
    /// Any pool.
    Pool,
    /// An endless count, above this number.
    MoreThan(u64),
}

impl From<&Outcome> for Got {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Bool(on) => Self::Bool(*on),
            Outcome::Number(number) => Self::Number(number.clone()),
            Outcome::Label(label) => Self::Label(label.text.clone()),
            Outcome::Record(_) => Self::Record,
        }
    }
}

impl fmt::Display for Got {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool(on) => write!(f, "{on}"),
            Self::Number(number) => f.write_str(&number.typed()),
            Self::Label(text) => write!(f, "“{text}”"),
            Self::Record => f.write_str("a record"),
            Self::Pool => f.write_str("a pool"),
            Self::MoreThan(count) => write!(f, "more than {count}"),
        }
    }
}

impl Outcome {
    /// The number that it has to be.
    pub fn as_a_number(&self) -> Result<Number, Mistake> {
        self.number().ok_or_else(|| Mistake::NotANumber(self.into()))
    }

    /// How it stands to another number, or to a label on the same scale.
    pub fn order(&self, other: &Self) -> Result<Ordering, Mistake> {
        match (self, other) {
            (Self::Label(a), Self::Label(b)) if a == b || a.shares_a_scale_with(b) => Ok(a.cmp(b)),
            (Self::Label(a), Self::Label(b)) => Err(Mistake::NoOrder(a.text.clone(), b.text.clone())),
            _ => Ok(self.as_a_number()?.cmp(&other.as_a_number()?)),
        }
    }
}
