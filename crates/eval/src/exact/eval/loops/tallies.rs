//! The fields of a game that are only ever added to, such as points so far.
//!
//! Nothing turns on one but the aim, and that only by so much for each point. So best play is the same whatever they
//! hold, and a game is solved with all of them at 0.

use crate::exact::eval::space::{NEXT, SCORE, UNTIL};
use crate::exact::graph::{Node, NodeKind};
use crate::exact::op::Op;
use crate::exact::value::Value;
use dice::{Dist, Number};
use lang::Arithmetic;
use std::cell::Cell;

/// A part that is shared is gone through each time that it is met, so the search gives up after this many.
const MOST_VISITS: u32 = 100_000;

/// The place of each, and what one more of it adds to the aim.
#[derive(Default)]
pub struct Tallies(Vec<(usize, Number)>);

/// How much a node grows with each 1 that a variable does, if that is fixed and the variable has no other effect.
/// With a `field`, the node is a state, and that field of it is meant.
fn slope(node: &Node, var: u32, field: Option<usize>, visits_left: &Cell<u32>) -> Option<Number> {
    visits_left.set(visits_left.get().checked_sub(1)?);
    let of = |part: &Node| slope(part, var, field, visits_left);
    let is_blind = |part: &Node| !part.reads(var);
    match (&node.kind, &node.parts[..]) {
        _ if is_blind(node) => Some(Number::ZERO),
        (NodeKind::Var(_), _) if field.is_none() => Some(Number::ONE),
        (NodeKind::Lambda(_) | NodeKind::Retry | NodeKind::Apply(Op::Single | Op::AsNumber), [body]) => of(body),
        (NodeKind::Let | NodeKind::Case, [first, branches @ ..]) if is_blind(first) => {
            let has_a_value = |branch: &&Node| !matches!(branch.kind, NodeKind::Fail(_) | NodeKind::Reject);
            let mut slopes = branches.iter().filter(has_a_value).map(of);
            slopes.next()?.filter(|first| slopes.all(|other| other.as_ref() == Some(first)))
        }
        (NodeKind::Choose(chooser), [options, leads_to, rest @ ..])
            if chooser.is_in_a_game && is_blind(options) && rest.iter().all(is_blind) =>
        {
            of(leads_to)
        }
        (NodeKind::Apply(Op::Record(_)), fields) => slope(fields.get(field?)?, var, None, visits_left),
        (NodeKind::Apply(Op::Arithmetic(sign)), [a, b]) if field.is_none() => {
            let fixed = |part: &Node| part.constant()?.as_number();
            match sign {
                Arithmetic::Add => Some(&of(a)? + &of(b)?),
                Arithmetic::Subtract => Some(&of(a)? - &of(b)?),
                Arithmetic::Multiply if is_blind(a) => Some(&fixed(a)? * &of(b)?),
                Arithmetic::Multiply => Some(&of(a)? * &fixed(b)?),
                Arithmetic::Divide => of(a)?.divided_by(&fixed(b)?),
                Arithmetic::Div | Arithmetic::Mod => None,
            }
        }
        _ => None,
    }
}

impl Tallies {
    pub fn of(game: &Node, start: &Dist<Value>) -> Self {
        let [until, next, score] = [UNTIL, NEXT, SCORE].map(|part| &game.parts[part]);
        let places = 0..next.vars().len();
        let visits_left = &Cell::new(MOST_VISITS);
        let tally = |place: usize| {
            let var = next.vars()[place].id;
            let is_carried_over =
                |field| slope(next.body(), var, Some(field), visits_left) == Some(i64::from(field == place).into());
            let is_a_tally = !until.body().reads(var)
                && start.outcomes().all(|state| matches!(state.field_at(place), Value::Number(_)))
                && places.clone().all(is_carried_over);
            Some((place, is_a_tally.then(|| slope(score.body(), var, None, visits_left))??))
        };
        Self(places.clone().filter_map(tally).collect())
    }

    pub fn are_any(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn are_clear(&self, state: &Value) -> bool {
        self.0.iter().all(|(place, _)| count(state, *place) == Number::ZERO)
    }

    /// What they add to the aim in this state.
    pub fn worth(&self, state: &Value) -> Number {
        self.0.iter().map(|(place, each)| each * &count(state, *place)).sum()
    }

    pub fn cleared(&self, state: &Value) -> Value {
        self.set(state, &|_| Number::ZERO)
    }

    /// A state, with the tallies of another added to its own.
    pub fn added(&self, state: &Value, other: &Value) -> Value {
        self.set(state, &|place| &count(state, place) + &count(other, place))
    }

    fn set(&self, state: &Value, to: &dyn Fn(usize) -> Number) -> Value {
        let mut fields = state.fields().to_vec();
        self.0.iter().for_each(|(place, _)| fields[*place].1 = Value::Number(to(*place)));
        Value::Record(fields.into())
    }
}

fn count(state: &Value, place: usize) -> Number {
    state.field_at(place).as_number().expect("a sum is a number")
}
