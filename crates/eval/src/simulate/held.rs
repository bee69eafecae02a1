//! The simulator's values, and how they are compared.

use dice::Number;
use lang::{Comparison, Fault, Mistake, Outcome, Span};
use std::cmp::Ordering;
use std::rc::Rc;

pub type Ran<T> = Result<T, Box<Fault>>;

pub fn fault<T>(span: Span, mistake: Mistake) -> Ran<T> {
    Err(mistake.at(span).into())
}

/// What an expression came to in one roll.
#[derive(Clone, Debug)]
pub enum Held {
    /// One result.
    One(Outcome),
    /// Several.
    Pool(Vec<Outcome>),
    /// Named fields, which may be pools.
    Record(Vec<(Rc<str>, Held)>),
}

impl From<Number> for Held {
    fn from(number: Number) -> Self {
        Self::One(Outcome::Number(number))
    }
}

impl From<usize> for Held {
    fn from(count: usize) -> Self {
        Number::from(count as i64).into()
    }
}

impl Held {
    /// Its results, unless it is a record.
    pub fn results(&self) -> Option<&[Outcome]> {
        match self {
            Self::One(only) => Some(std::slice::from_ref(only)),
            Self::Pool(items) => Some(items),
            Self::Record(_) => None,
        }
    }

    pub(super) fn single(self, span: Span) -> Ran<Outcome> {
        match self {
            Self::One(outcome) => Ok(outcome),
            Self::Pool(mut items) if matches!(items[..], [Outcome::Label(_) | Outcome::Record(_)]) => {
                Ok(items.remove(0))
            }
            Self::Pool(items) => total(&items, span).map(Outcome::Number),
            Self::Record(fields) => fields
                .into_iter()
                .map(|(name, value)| Ok((name, value.single(span)?)))
                .collect::<Ran<_>>()
                .map(Outcome::Record),
        }
    }

    pub(super) fn items(self, span: Span) -> Ran<Vec<Outcome>> {
        if let Self::Pool(items) = self { Ok(items) } else { Ok(vec![self.single(span)?]) }
    }
}

pub fn number(outcome: &Outcome, span: Span) -> Ran<Number> {
    outcome.as_a_number().or_else(|mistake| fault(span, mistake))
}

pub fn total(items: &[Outcome], span: Span) -> Ran<Number> {
    items.iter().map(|item| number(item, span)).sum()
}

pub fn order(a: &Outcome, b: &Outcome, span: Span) -> Ran<Ordering> {
    a.order(b).or_else(|mistake| fault(span, mistake))
}

pub fn are_equal(a: &Outcome, b: &Outcome) -> bool {
    match (a, b) {
        (Outcome::Record(a), Outcome::Record(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.0 == b.0 && are_equal(&a.1, &b.1))
        }
        _ => a == b || a.number().is_some_and(|a| Some(a) == b.number()),
    }
}

pub fn compare(sign: Comparison, a: &Outcome, b: &Outcome, span: Span) -> Ran<bool> {
    Ok(if sign.needs_order() { sign.holds(order(a, b, span)?) } else { are_equal(a, b) == (sign == Comparison::Equal) })
}

/// Highest first. Among numbers, `true` and `false` become 1 and 0.
pub fn sorted(mut items: Vec<Outcome>, span: Span) -> Ran<Vec<Outcome>> {
    if items.iter().any(|item| matches!(item, Outcome::Number(_))) {
        items = items.iter().map(|item| number(item, span).map(Outcome::Number)).collect::<Ran<_>>()?;
    }
    items.sort_by(|a, b| b.cmp(a));
    items.windows(2).try_for_each(|pair| order(&pair[0], &pair[1], span).map(drop))?;
    Ok(items)
}
