//! A short cut for the plain arithmetic that most of a rule is, such as `max(0, left - hits)`.
//!
//! It gives up on anything but small whole numbers and yes or no, so it has no mistakes to report.

use super::Evaluator;
use crate::exact::graph::{Node, NodeKind};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::value::Value;
use dice::Number;
use lang::Arithmetic;

/// A value that needs no memory of its own.
#[derive(Clone, Copy)]
pub struct Small {
    /// Yes is 1, and no is 0.
    number: i64,
    is_yes_or_no: bool,
}

impl Small {
    fn whole(number: i64) -> Self {
        Self { number, is_yes_or_no: false }
    }

    fn yes_or_no(holds: bool) -> Self {
        Self { number: holds.into(), is_yes_or_no: true }
    }

    #[inline(always)]
    fn of(value: &Value) -> Option<Self> {
        match value {
            Value::Number(Number::Whole(number)) => Some(Self::whole(*number)),
            Value::Bool(holds) => Some(Self::yes_or_no(*holds)),
            _ => None,
        }
    }
}

impl From<Small> for Value {
    fn from(Small { number, is_yes_or_no }: Small) -> Self {
        if is_yes_or_no { Self::Bool(number == 1) } else { number.into() }
    }
}

impl Evaluator<'_> {
    /// The value of a node that [is a short sum](crate::exact::graph::NodeData::is_a_short_sum).
    pub(super) fn short_sum(&mut self, node: &Node) -> Option<Small> {
        match (&node.kind, &node.parts[..]) {
            (NodeKind::Const(value), _) => Small::of(value),
            (NodeKind::Var(var), _) => Small::of(self.bound(var.id)),
            (NodeKind::Apply(Op::Field(key)), [record]) => {
                let NodeKind::Var(var) = record.kind else { return None };
                Small::of(&self.bound(var.id).fields().iter().find(|(field, _)| field == key)?.1)
            }
            // The only simple function that a short sum can have is `clamp`.
            (NodeKind::Apply(Op::Simple(_)), [value, low, high]) => {
                let [value, low, high] = [self.short_sum(value)?, self.short_sum(low)?, self.short_sum(high)?];
                let is_yes_or_no = value.is_yes_or_no && low.is_yes_or_no && high.is_yes_or_no;
                (low.number <= high.number)
                    .then(|| Small { number: value.number.max(low.number).min(high.number), is_yes_or_no })
            }
            (NodeKind::Apply(op), [first, rest @ ..]) => {
                let mut value = self.short_sum(first)?;
                for part in rest {
                    value = of_two(op, value, self.short_sum(part)?)?;
                }
                if rest.is_empty() { of_one(op, value) } else { Some(value) }
            }
            (NodeKind::Case, [selector, branches @ ..]) => {
                let picked = self.short_sum(selector)?;
                self.short_sum(&branches[if picked.is_yes_or_no { 1 - picked.number } else { picked.number } as usize])
            }
            (NodeKind::Let, [value, lambda]) => {
                let value = self.short_sum(value)?;
                self.scope.push((lambda.vars()[0].id, value.into()));
                let result = self.short_sum(lambda.body());
                self.scope.pop();
                result
            }
            _ => None,
        }
    }
}

#[inline(always)]
fn of_one(op: &Op, value: Small) -> Option<Small> {
    match op {
        Op::AsNumber | Op::AsTerm => Some(Small::whole(value.number)),
        Op::Single | Op::OrZero | Op::NotEmpty => Some(value),
        Op::AsCondition if value.is_yes_or_no => Some(value),
        Op::Not if value.is_yes_or_no => Some(Small::yes_or_no(value.number == 0)),
        _ => None,
    }
}

#[inline(always)]
fn of_two(op: &Op, left: Small, right: Small) -> Option<Small> {
    let (a, b, is_yes_or_no) = (left.number, right.number, left.is_yes_or_no && right.is_yes_or_no);
    match op {
        Op::Arithmetic(Arithmetic::Add) | Op::Join(Join::Add | Join::Total) => a.checked_add(b).map(Small::whole),
        Op::Arithmetic(Arithmetic::Subtract) => a.checked_sub(b).map(Small::whole),
        Op::Arithmetic(Arithmetic::Multiply) => a.checked_mul(b).map(Small::whole),
        Op::Arithmetic(Arithmetic::Div) if b > 0 => Some(Small::whole(a.div_euclid(b))),
        Op::Arithmetic(Arithmetic::Mod) if b > 0 => Some(Small::whole(a.rem_euclid(b))),
        Op::Join(Join::Max) => Some(Small { number: a.max(b), is_yes_or_no }),
        Op::Join(Join::Min) => Some(Small { number: a.min(b), is_yes_or_no }),
        Op::Compare(sign) => Some(Small::yes_or_no(sign.holds(a.cmp(&b)))),
        _ => None,
    }
}
