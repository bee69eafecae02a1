//! Finds the shape of a battle in a loop: two fields that each move by hits which depend on the other alone.
//!
//! Any further fields are a clock: they follow from one another with no roll, and hits and `until` may read them.

use super::Evaluator;
use crate::exact::graph::{Node, NodeKind, Var, branch};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::stop::Worked;
use crate::exact::value::{Rolled, Value};
use dice::quick::Spread;
use lang::Arithmetic;
use rustc_hash::FxHashMap;

/// One of the two fields.
pub struct Side {
    /// Its place among the loop's fields.
    pub field: usize,
    /// Its next value.
    next: Node,
    /// The one roll in that: the hits that it takes.
    pub hits: Node,
    /// The parts of `until` that read this side and not the other.
    pub tests: Vec<Node>,
}

/// For each die, the totals of 0, 1, 2… rolls of it.
pub type Totals = FxHashMap<Rolled, Vec<Spread>>;

/// `until` and `next` are the loop's lambdas.
pub fn sides(until: &Node, next: &Node) -> Option<[Side; 2]> {
    let (vars, record) = (next.vars(), next.body());
    let NodeKind::Apply(Op::Record(_)) = record.kind else { return None };
    let rolling: Vec<usize> = (0..record.parts.len()).filter(|field| record.parts[*field].rolls).collect();
    let &[first, second] = &rolling[..] else { return None };
    let reads_a_side = |node: &Node| rolling.iter().any(|field| node.reads(vars[*field].id));
    if rolls_dice(until) || until.vars() != vars || record.parts.iter().any(|part| !part.rolls && reads_a_side(part)) {
        return None;
    }
    let side = |field: usize, other: usize| {
        let next = record.parts[field].clone();
        let mut tests = Vec::new();
        gather_tests(until.body(), [vars[field], vars[other]], &mut tests);
        Some(Side { field, hits: hits_in(&next, vars[field], vars)?.clone(), next, tests })
    };
    Some([side(first, second)?, side(second, first)?])
}

/// Whether it rolls anything but the choices of a game.
fn rolls_dice(node: &Node) -> bool {
    match &node.kind {
        _ if !node.rolls => false,
        NodeKind::Choose(chooser) => !chooser.is_in_a_game || node.parts[1].rolls,
        NodeKind::Case | NodeKind::Let | NodeKind::Lambda(_) => node.parts.iter().any(rolls_dice),
        _ => true,
    }
}

/// The roll that does not read `own`, if all else on the way to it reads no other field.
fn hits_in<'n>(node: &'n Node, own: Var, fields: &[Var]) -> Option<&'n Node> {
    if !node.reads(own.id) && !is_a_step(node) {
        return Some(node);
    }
    let rolling: Vec<&Node> = node.parts.iter().filter(|part| part.rolls).collect();
    let is_its_own = |part: &Node| part.rolls || fields.iter().all(|field| *field == own || !part.reads(field.id));
    match (&node.kind, &rolling[..]) {
        (NodeKind::Apply(_), [only]) if node.parts.iter().all(is_its_own) => hits_in(only, own, fields),
        (NodeKind::Let, [only]) if node.parts[0].rolls && is_its_own(&node.parts[1]) => hits_in(only, own, fields),
        _ => None,
    }
}

/// A roll that is negated is not the hits yet.
fn is_a_step(node: &Node) -> bool {
    node.kind == NodeKind::Apply(Op::Arithmetic(Arithmetic::Subtract)) && node.parts[0].constant() == Some(&0.into())
}

fn gather_tests(node: &Node, [own, other]: [Var; 2], found: &mut Vec<Node>) {
    if !node.reads(own.id) {
        return;
    }
    if !node.reads(other.id) && !matches!(node.kind, NodeKind::Lambda(_) | NodeKind::Reader(..)) {
        found.push(node.clone());
    } else if matches!(node.kind, NodeKind::Apply(_) | NodeKind::Case) {
        node.parts.iter().for_each(|part| gather_tests(part, [own, other], found));
    } else {
        // What a name is bound round cannot be worked out by itself, so every value of the side is told apart.
        found.extend(find_var(node, own).cloned());
    }
}

fn find_var(node: &Node, var: Var) -> Option<&Node> {
    if node.parts.is_empty() { Some(node) } else { find_var(node.parts.iter().find(|part| part.reads(var.id))?, var) }
}

impl Evaluator<'_> {
    /// A side's value after it has taken so many hits.
    pub(super) fn after_hits(&mut self, side: &Side, hits: &Value) -> Worked<Value> {
        self.with_hits(&side.next, &side.hits, hits)
    }

    fn with_hits(&mut self, node: &Node, roll: &Node, hits: &Value) -> Worked<Value> {
        match (&node.kind, &node.parts[..]) {
            _ if !node.rolls => self.value(node),
            _ if node == roll => Ok(hits.clone()),
            (NodeKind::Apply(op), [a, b]) => {
                let both = [self.with_hits(a, roll, hits)?, self.with_hits(b, roll, hits)?];
                self.apply(op, &both, node.site)
            }
            (NodeKind::Apply(op), parts) => {
                let values = parts.iter().map(|part| self.with_hits(part, roll, hits)).collect::<Worked<Vec<_>>>()?;
                self.apply(op, &values, node.site)
            }
            _ => self.with_hits(&node.parts[0], roll, hits).and_then(|value| self.value_for(&node.parts[1], &value)),
        }
    }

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
