//! A total of many dice, such as the hits of a volley, in floats.

use crate::exact::eval::Evaluator;
use crate::exact::graph::{Node, NodeKind, branch};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::stop::Worked;
use crate::exact::value::{Rolled, Value};
use dice::quick::Spread;
use lang::Arithmetic;
use rustc_hash::FxHashMap;

/// For each die, the totals of 0, 1, 2… rolls of it.
pub type Totals = FxHashMap<Rolled, Vec<Spread>>;

/// Whether there is any adding up of dice in it that floats would spare.
pub fn is_a_total(node: &Node) -> bool {
    match (&node.kind, &node.parts[..]) {
        (NodeKind::Apply(Op::Join(Join::Add) | Op::Arithmetic(Arithmetic::Add) | Op::AsNumber | Op::Single), parts) => {
            parts.iter().any(|part| part.rolls && is_a_total(part))
        }
        (NodeKind::Case | NodeKind::Let, [first, rest @ ..]) => !first.rolls && rest.iter().any(is_a_total),
        (NodeKind::Lambda(_), [body]) => is_a_total(body),
        (NodeKind::Repeat(Join::Add), [count, _]) => !count.rolls,
        _ => false,
    }
}

impl Evaluator<'_> {
    /// A roll in floats. `None` unless its outcomes are a run of whole numbers.
    pub(super) fn spread(&mut self, node: &Node, totals: &mut Totals) -> Worked<Option<Spread>> {
        match (&node.kind, &node.parts[..]) {
            (NodeKind::Apply(Op::Join(Join::Add) | Op::Arithmetic(Arithmetic::Add)), parts) if node.rolls => {
                let mut sum = Spread::zero();
                for part in parts {
                    let Some(part) = self.spread(part, totals)? else { return Ok(None) };
                    sum = sum.plus(&part, &mut self.graph.meter)?;
                }
                Ok(Some(sum))
            }
            (NodeKind::Apply(Op::AsNumber | Op::Single), [inner]) if inner.shape.is_number() => {
                self.spread(inner, totals)
            }
            (NodeKind::Case, [selector, branches @ ..]) if !selector.rolls => {
                let picked = self.value(selector)?;
                self.spread(&branches[branch(&picked)], totals)
            }
            (NodeKind::Let, [value, lambda]) if !value.rolls => {
                let value = self.value(value)?;
                self.with(lambda, [&value], |evaluator, body| evaluator.spread(body, totals))
            }
            (NodeKind::Repeat(Join::Add), [count, die]) if !count.rolls => {
                let count = self.value(count)?.dice_count()? as usize;
                if count == 0 {
                    return Ok(Some(Spread::zero()));
                }
                let die = self.roll(die)?;
                let Some(one) = spread_of(&die) else { return Ok(None) };
                let totals = totals.entry(die).or_insert_with(|| vec![Spread::zero()]);
                while totals.len() <= count {
                    totals.push(totals[totals.len() - 1].plus(&one, &mut self.graph.meter)?);
                }
                Ok(Some(totals[count].clone()))
            }
            _ => Ok(spread_of(&self.roll(node)?)),
        }
    }
}

fn spread_of(rolled: &Rolled) -> Option<Spread> {
    let small = |value: &Value| match value {
        Value::Number(number) => number.to_i64().filter(|number| i32::try_from(*number).is_ok()).ok_or(()),
        _ => Err(()),
    };
    Spread::of(&rolled.try_map(small).ok()?)
}
