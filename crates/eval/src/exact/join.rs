//! The ways in which a pool's results are folded into one value, in any order.

use super::stop::Worked;
use super::value::Value;
use dice::limits::NUMBER_BITS;
use dice::{Limit, Number};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Join {
    Add,
    /// Like `Add`, but a lone label comes through.
    Total,
    Max,
    Min,
    /// Into one pool.
    Union,
    /// Like `Union`, but single dice may be left unrolled.
    Hand,
    /// Field by field.
    Each(Rc<[Join]>),
}

pub fn within_limit(number: Number) -> Worked<Value> {
    if matches!(number, Number::Ratio(_)) && number.bits() > NUMBER_BITS {
        Err(Limit::NumberSize.into())
    } else {
        Ok(Value::Number(number))
    }
}

impl Join {
    /// What an empty pool comes to.
    pub fn empty(&self) -> Value {
        match self {
            Self::Add => 0.into(),
            Self::Total | Self::Max | Self::Min => Value::Nothing,
            Self::Union | Self::Hand => Value::pool(Vec::new()),
            Self::Each(joins) => Value::tuple(joins.iter().map(Self::empty)),
        }
    }

    pub fn adds(&self) -> bool {
        match self {
            Self::Each(joins) => joins.iter().all(|join| matches!(join, Self::Add | Self::Total)),
            _ => matches!(self, Self::Add | Self::Total),
        }
    }

    pub fn pair(&self, a: &Value, b: &Value) -> Worked<Value> {
        match (self, a, b) {
            (_, Value::Nothing, only) | (_, only, Value::Nothing) => Ok(only.clone()),
            (Self::Add | Self::Total, ..) => within_limit(&a.number()? + &b.number()?),
            (Self::Max | Self::Min, ..) => {
                let best = if a.bounded()?.order(&b.bounded()?)?.is_ge() == (*self == Self::Max) { a } else { b };
                Ok(if std::mem::discriminant(a) == std::mem::discriminant(b) {
                    best.clone()
                } else {
                    Value::Number(best.number()?)
                })
            }
            (Self::Union | Self::Hand, ..) => Ok(Value::pool([a.items()?, b.items()?].concat())),
            (Self::Each(joins), ..) => {
                let fields = joins.iter().zip(a.fields()).zip(b.fields());
                fields
                    .map(|((join, (key, a)), (_, b))| Ok((*key, join.pair(a, b)?)))
                    .collect::<Worked<_>>()
                    .map(Value::Record)
            }
        }
    }

    /// `count` copies of a value, joined.
    pub fn times(&self, value: &Value, count: u64) -> Worked<Value> {
        match (self, count) {
            (_, 0) => Ok(self.empty()),
            (_, 1) => Ok(value.clone()),
            _ if *value == Value::Nothing => Ok(Value::Nothing),
            (Self::Add | Self::Total, _) => within_limit(&value.number()? * &(count as i64).into()),
            (Self::Max | Self::Min, _) => self.pair(value, value),
            (Self::Union | Self::Hand, _) => {
                let scaled = |(item, many): &(Value, u64)| {
                    Ok((item.clone(), many.checked_mul(count).filter(|many| *many < 1 << 32).ok_or(Limit::Dice)?))
                };
                value.items()?.iter().map(scaled).collect::<Worked<_>>().map(Value::Pool)
            }
            (Self::Each(joins), _) => {
                let fields = joins.iter().zip(value.fields());
                fields
                    .map(|(join, (key, value))| Ok((*key, join.times(value, count)?)))
                    .collect::<Worked<_>>()
                    .map(Value::Record)
            }
        }
    }
}
