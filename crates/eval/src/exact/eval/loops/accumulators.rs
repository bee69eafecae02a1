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
pub struct Accumulators(Vec<(usize, Number)>);

/// What one game's fields are put through.
struct Search {
    visits_left: Cell<u32>,
    /// Being seen by a choice counts as an effect, since its decisions will be looked up by all that it sees.
    minds_sights: bool,
}

impl Search {
    /// How much a node grows with each 1 that a variable does, if that is fixed and the variable has no other effect.
    /// With a `field`, the node is a state, and that field of it is meant.
    fn slope(&self, node: &Node, var: u32, field: Option<usize>) -> Option<Number> {
        self.visits_left.set(self.visits_left.get().checked_sub(1)?);
        let of = |part: &Node| self.slope(part, var, field);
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
            (NodeKind::Choose(chooser), [options, leads_to, seen, legality @ ..]) if chooser.is_in_a_game => {
                let can_be_left_out = |sight: &Node| !self.minds_sights && matches!(sight.kind, NodeKind::Var(_));
                let is_unseen = seen.parts.iter().all(|sight| is_blind(sight) || can_be_left_out(sight));
                (is_unseen && is_blind(options) && legality.iter().all(is_blind)).then(|| of(leads_to))?
            }
            (NodeKind::Apply(Op::Record(_)), fields) => self.slope(fields.get(field?)?, var, None),
            (NodeKind::Apply(Op::Update(keys)), [changes, old @ ..]) => {
                let (key, old) = (keys.get(field?)?, old.get(field?)?);
                let is_set = changes.constant()?.fields().iter().any(|(changed, _)| changed == key);
                if is_set { Some(Number::ZERO) } else { self.slope(old, var, None) }
            }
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
}

impl Accumulators {
    pub fn of(game: &Node, start: &Dist<Value>, minds_sights: bool) -> Self {
        let [until, next, score] = [UNTIL, NEXT, SCORE].map(|part| &game.parts[part]);
        let places = 0..next.vars().len();
        let search = Search { visits_left: MOST_VISITS.into(), minds_sights };
        let accumulator = |place: usize| {
            let slope = |part: &Node, field| search.slope(part.body(), part.vars()[place].id, field);
            let accumulates = start.outcomes().all(|state| matches!(state.field_at(place), Value::Number(_)))
                && slope(until, None) == Some(Number::ZERO)
                && places.clone().all(|field| slope(next, Some(field)) == Some(i64::from(field == place).into()));
            Some((place, accumulates.then(|| slope(score, None))??))
        };
        Self(places.clone().filter_map(accumulator).collect())
    }

    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|(place, _)| *place)
    }

    /// Those that are at these places.
    pub fn among(&self, places: &[usize]) -> Self {
        Self(self.0.iter().filter(|(place, _)| places.contains(place)).cloned().collect())
    }

    /// The keys of those that count for the aim, in any state.
    pub fn in_the_aim(&self, state: &Value) -> Vec<u32> {
        self.0.iter().filter(|(_, each)| *each != Number::ZERO).map(|(place, _)| state.fields()[*place].0).collect()
    }

    /// A state's other fields.
    pub fn left_out_of(&self, state: &Value) -> Value {
        let is_kept = |(place, _): &(usize, _)| self.0.iter().all(|(own, _)| own != place);
        Value::Record(state.fields().iter().cloned().enumerate().filter(is_kept).map(|(_, field)| field).collect())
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

    /// A state, with the accumulators of another added to its own.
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
