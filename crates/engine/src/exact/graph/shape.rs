//! What is known of a node's value without rolling it.

use super::{Fold, Kind, Node, Reading};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::value::Value;
use lang::Arithmetic;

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

use Shape::*;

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

    fn pooled(self) -> Self {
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

    pub(super) fn of(kind: &Kind, parts: &[Node]) -> Self {
        let shapes = parts.iter().map(|part| part.shape);
        match kind {
            Kind::Const(value) => Self::of_value(value),
            Kind::Var(var) => var.shape,
            Kind::Fail(_) | Kind::Reject => Never,
            Kind::Die | Kind::Crossfire | Kind::Reader(Fold::LargestSet, _) => Natural,
            Kind::Faces(faces) => any(faces.outcomes().map(Self::of_value)),
            Kind::Apply(op) => Self::of_op(op, parts),
            Kind::Case | Kind::Let | Kind::Cut => any(shapes.skip(1)),
            Kind::Lambda(_) | Kind::Retry => parts[0].shape,
            Kind::Repeat(join) => joined(join, parts[1].shape),
            Kind::Reader(Fold::Tally(join), _) => joined(join, parts[0].shape),
            Kind::Many | Kind::Flat | Kind::Draw => parts[1].shape.pooled(),
            Kind::List => any(shapes).pooled(),
            Kind::Window(_) | Kind::Explode => parts[0].shape.pooled(),
            Kind::PairOff => Numbers,
            Kind::Read if parts.len() == 2 => parts[1].shape,
            Kind::Read => record(shapes.skip(1)),
            // A count of rounds may be endless, and that is no number.
            Kind::Loop(Reading::LastState | Reading::Rounds | Reading::RoundsTo) => Single,
        }
    }

    fn of_op(op: &Op, parts: &[Node]) -> Self {
        let shapes = parts.iter().map(|part| part.shape);
        match op {
            Op::Arithmetic(Arithmetic::Add | Arithmetic::Multiply) if any(shapes.clone()) == Natural => Natural,
            Op::AsNumber | Op::AsTerm if parts[0].shape == Bool => Natural,
            Op::Arithmetic(_) | Op::Floor | Op::Ceil | Op::Round | Op::Abs | Op::AsNumber | Op::Gain => Number,
            Op::Compare(_) | Op::Not | Op::AsCondition | Op::Fits(_) => Bool,
            Op::Clamp | Op::Join(Join::Max | Join::Min) => any(shapes),
            Op::Join(join) => joined(join, any(shapes)),
            Op::Record(_) | Op::Field(_) | Op::Update(_) => record(shapes),
            Op::Arm(_) => Natural,
            Op::Single if parts[0].shape == Numbers => Number,
            Op::NotEmpty if parts[0].kind == Kind::Read && parts[0].parts[1].parts[0].shape.is_number() => Number,
            Op::Cell(table) if !table.0.has_labels() => Number,
            Op::Row(table) if !table.0.has_labels() => Numbers,
            Op::Row(_) | Op::AsPool => Pool,
            Op::Single | Op::AsTerm | Op::OrZero | Op::NotEmpty | Op::Cell(_) | Op::Shift(_) | Op::CrossfireKind => {
                Single
            }
        }
    }
}

fn any(shapes: impl Iterator<Item = Shape>) -> Shape {
    shapes.fold(Never, Shape::or)
}

fn record(mut fields: impl Iterator<Item = Shape>) -> Shape {
    if fields.all(Shape::is_single) { Single } else { Unknown }
}

fn joined(join: &Join, item: Shape) -> Shape {
    match join {
        Join::Add if item == Natural => Natural,
        Join::Add => Number,
        Join::Total | Join::Max | Join::Min => Single,
        Join::Union | Join::Hand => Pool,
        Join::Each(joins) => record(joins.iter().map(|join| joined(join, Single))),
    }
}
