//! Arithmetic on small whole numbers and yes or no. It gives up on anything else, so it has no mistakes to report.

use super::join::Join;
use super::op::Op;
use super::value::Value;
use dice::Number;
use lang::Arithmetic;
use lang::simple::{Gives, Work};

/// A value that needs no memory of its own.
#[derive(Clone, Copy)]
pub struct Small {
    /// Yes is 1, and no is 0.
    pub number: i64,
    pub is_yes_or_no: bool,
}

impl Small {
    fn whole(number: i64) -> Self {
        Self { number, is_yes_or_no: false }
    }

    fn yes_or_no(holds: bool) -> Self {
        Self { number: holds.into(), is_yes_or_no: true }
    }

    #[inline(always)]
    pub fn of(value: &Value) -> Option<Self> {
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

/// Whether any function here carries an operation out. Each that does has an answer where every value is yes.
pub fn can_do(op: &Op) -> bool {
    let yes = Small::yes_or_no(true);
    of_one(op, yes).or(of_two(op, yes, yes)).or(of_three(op, [yes; 3])).is_some()
}

#[inline(always)]
pub fn of_one(op: &Op, value: Small) -> Option<Small> {
    match op {
        Op::AsNumber | Op::AsTerm => Some(Small::whole(value.number)),
        Op::Single | Op::OrZero | Op::NotEmpty => Some(value),
        Op::AsCondition if value.is_yes_or_no => Some(value),
        Op::Not if value.is_yes_or_no => Some(Small::yes_or_no(value.number == 0)),
        _ => None,
    }
}

#[inline(always)]
pub fn of_two(op: &Op, left: Small, right: Small) -> Option<Small> {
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

#[inline(always)]
pub fn of_three(op: &Op, [value, low, high]: [Small; 3]) -> Option<Small> {
    let is_clamp = matches!(op, Op::Simple(simple) if matches!(simple.work, Work::OfValues(_, Gives::TheMiddle, _)));
    let is_yes_or_no = value.is_yes_or_no && low.is_yes_or_no && high.is_yes_or_no;
    (is_clamp && low.number <= high.number)
        .then(|| Small { number: value.number.max(low.number).min(high.number), is_yes_or_no })
}
