//! The mistakes of an outcome that is not of the sort that is needed.

use super::Mistake;
use crate::Outcome;
use dice::Number;
use std::cmp::Ordering;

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
