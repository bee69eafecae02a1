//! The shape of a node, from its kind and its parts.

use super::{Fold, Node, NodeKind, Reading};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::shape::Shape::*;
use crate::exact::shape::Shape::{self};
use crate::exact::shape::{any, record};
use lang::simple::{Gives, Work};
use lang::{Arithmetic, Printed};

pub fn shape_of(kind: &NodeKind, parts: &[Node]) -> Shape {
    let shapes = parts.iter().map(|part| part.shape);
    match kind {
        NodeKind::Const(value) => Shape::of_value(value),
        NodeKind::Var(var) => var.shape,
        NodeKind::Fail(_) | NodeKind::Reject => Never,
        NodeKind::Die
        | NodeKind::Typed(_)
        | NodeKind::Streak
        | NodeKind::Generations
        | NodeKind::Reader(Fold::LargestSet, _) => Natural,
        NodeKind::Faces(faces) => any(faces.outcomes().map(Shape::of_value)),
        NodeKind::Apply(op) => of_op(op, parts),
        NodeKind::Case | NodeKind::Let | NodeKind::Cut => any(shapes.skip(1)),
        NodeKind::Lambda(_) | NodeKind::Retry => parts[0].shape,
        NodeKind::Repeat(join) => joined(join, parts[1].shape),
        NodeKind::Reader(Fold::Tally(join), _) => joined(join, parts[0].shape),
        NodeKind::Many | NodeKind::Flat | NodeKind::Draw => parts[1].shape.pooled(),
        NodeKind::List => any(shapes).pooled(),
        NodeKind::Window(_) | NodeKind::Explode | NodeKind::Cancel => parts[0].shape.pooled(),
        NodeKind::PairOff => Numbers,
        NodeKind::Deal => Single,
        NodeKind::DieByDie | NodeKind::Written => Number,
        NodeKind::Read if parts.len() == 2 => parts[1].shape,
        NodeKind::Read => record(shapes.skip(1)),
        // A count of rounds may be endless, and that is no number.
        NodeKind::Loop(Reading::LastState | Reading::Rounds | Reading::RoundsTo) | NodeKind::Game(..) => Single,
        NodeKind::Choose(chooser) if chooser.is_in_a_game => Single,
        NodeKind::Choose(_) => parts[1].vars()[0].shape,
    }
}

fn of_op(op: &Op, parts: &[Node]) -> Shape {
    let shapes = parts.iter().map(|part| part.shape);
    match op {
        Op::Arithmetic(Arithmetic::Add | Arithmetic::Multiply) if any(shapes.clone()) == Natural => Natural,
        Op::AsNumber | Op::AsTerm if parts[0].shape == Bool => Natural,
        Op::Arithmetic(_) | Op::AsNumber | Op::Gain => Number,
        Op::Compare(_) | Op::Not | Op::AsCondition | Op::Fits(_) => Bool,
        Op::Simple(simple) => match simple.work {
            Work::OfANumber(_) | Work::Rounding(_) | Work::Nearly(..) => Number,
            Work::OfValues(_, Gives::YesOrNo, _) | Work::OfACell(Printed::Marked) => Bool,
            Work::OfValues(_, Gives::TheMiddle, _) => any(shapes),
            Work::OfACell(_) => Single,
        },
        Op::Join(Join::Max | Join::Min) => any(shapes),
        Op::Join(join) => joined(join, any(shapes)),
        Op::Record(_) | Op::Field(_) | Op::Update(_) => record(shapes),
        Op::Arm(_) => Natural,
        Op::Single if parts[0].shape == Numbers => Number,
        Op::NotEmpty if parts[0].kind == NodeKind::Read && parts[0].parts[1].parts[0].shape.is_number() => Number,
        Op::Cell(table) if !table.0.has_labels() => Number,
        Op::Row(table) if !table.0.has_labels() => Numbers,
        Op::Power => Number,
        Op::Run => Numbers,
        Op::SetAside(_) | Op::Options | Op::UpTo => Unknown,
        Op::Row(_) | Op::AsPool => Pool,
        Op::ColumnFor(_) | Op::RowAt => Single,
        Op::Single | Op::AsTerm | Op::OrZero | Op::NotEmpty | Op::Cell(_) | Op::Shift(_) | Op::KindOfRoll(_) => Single,
    }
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
