//! A value as a message names it.

use crate::Outcome;
use dice::Number;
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
            Outcome::Rows(_) => Self::Pool,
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
