//! What is known of a node's value without rolling it.

use super::value::Value;
use Shape::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// It fails or is thrown out.
    Never,
    /// A whole number from 0 up.
    Natural,
    Number,
    Bool,
    /// Anything that neither is nor holds a pool.
    Single,
    /// A pool of numbers, or a number, which serves as one.
    Numbers,
    /// Any pool, or a number.
    Pool,
    Unknown,
}

impl Shape {
    pub fn is_number(self) -> bool {
        matches!(self, Never | Natural | Number)
    }

    pub fn is_single(self) -> bool {
        !matches!(self, Numbers | Pool | Unknown)
    }

    /// The shape of each result, when this is read as a pool.
    pub fn item(self) -> Self {
        match self {
            Numbers => Number,
            Pool | Unknown => Single,
            single => single,
        }
    }

    fn or(self, other: Self) -> Self {
        match (self, other) {
            (a, b) if a == b => a,
            (Never, only) | (only, Never) => only,
            (a, b) if a.is_number() && b.is_number() => Number,
            (a, b) if a.is_single() && b.is_single() => Single,
            (Bool | Single | Unknown, _) | (_, Bool | Single | Unknown) => Unknown,
            (Pool, _) | (_, Pool) => Pool,
            _ => Numbers,
        }
    }

    pub fn pooled(self) -> Self {
        if self.item().is_number() { Numbers } else { Pool }
    }

    pub fn of_value(value: &Value) -> Self {
        match value {
            Value::Bool(_) => Bool,
            Value::Number(number) if number.is_whole() && !number.is_negative() => Natural,
            Value::Number(_) => Number,
            Value::Pool(items) => any(items.iter().map(|(item, _)| Self::of_value(item))).pooled(),
            Value::Record(fields) => record(fields.iter().map(|(_, value)| Self::of_value(value))),
            _ => Single,
        }
    }
}

/// The shape that covers all of these.
pub fn any(shapes: impl Iterator<Item = Shape>) -> Shape {
    shapes.fold(Never, Shape::or)
}

pub fn record(mut fields: impl Iterator<Item = Shape>) -> Shape {
    if fields.all(Shape::is_single) { Single } else { Unknown }
}
