//! Works out a node's distribution, given the values of the variables that it reads.

mod combine;
mod looping;
mod packing;
mod pair_off;
mod pool;
mod walk;

pub use looping::Space;

use super::Machine;
use super::graph::{Kind, Node, branch};
use super::join::Join;
use super::op::crossfire_rolls;
use super::value::{Stop, Value, Worked, fault};
use dice::limits::{MEMORY_WORDS, SIDES};
use dice::{Dist, Limit, Weight};
use rustc_hash::FxHashMap;
use std::rc::Rc;
use study::Cutoff;

pub type Rolled = Rc<Dist<Value>>;

/// A node, the horizon, and the values of the node's probes.
pub type MemoKey = (usize, u64, Vec<Option<Value>>);

/// The memo starts afresh once it holds this many words.
const MEMO_WORDS: u64 = 6_000_000;

/// About how many machine words a distribution takes.
fn words(dist: &Dist<Value>) -> u64 {
    let each = dist.outcomes().next_back().map_or(0, Value::words) + 3 + dist.total().words();
    20 + dist.len() as u64 * each
}

impl Machine {
    /// The value of a node that does not roll.
    pub(super) fn value(&mut self, node: &Node) -> Worked<Value> {
        self.meter.items(1)?;
        match (&node.kind, &node.parts[..]) {
            (Kind::Const(value), _) => Ok(value.clone()),
            (Kind::Var(var), _) => {
                Ok(self.scope.iter().rfind(|(id, _)| *id == var.id).expect("variables are bound").1.clone())
            }
            (Kind::Apply(op), [a]) => self.value(a).and_then(|a| self.apply(op, &[a], node.span)),
            (Kind::Apply(op), [a, b]) => {
                self.value(a).and_then(|a| Ok([a, self.value(b)?])).and_then(|both| self.apply(op, &both, node.span))
            }
            (Kind::Apply(op), parts) => parts
                .iter()
                .map(|part| self.value(part))
                .collect::<Worked<Vec<_>>>()
                .and_then(|all| self.apply(op, &all, node.span)),
            (Kind::Case, [selector, branches @ ..]) => {
                self.value(selector).and_then(|picked| self.value(&branches[branch(&picked)]))
            }
            (Kind::Let, [value, lambda]) => self.value(value).and_then(|value| self.value_for(lambda, &value)),
            _ => self.compute(node).map(|dist| dist.only().expect("it does not roll").clone()),
        }
        .map_err(|stop| stop.at(node.span))
    }

    pub(super) fn value_for(&mut self, lambda: &Node, value: &Value) -> Worked<Value> {
        self.with(lambda, [value], Self::value)
    }

    /// Works on a lambda's body, with these values for its variables.
    fn with<'v, T>(
        &mut self,
        lambda: &Node,
        values: impl IntoIterator<Item = &'v Value>,
        work: fn(&mut Self, &Node) -> Worked<T>,
    ) -> Worked<T> {
        let outer = self.scope.len();
        self.scope.extend(lambda.vars().iter().zip(values).map(|(var, value)| (var.id, value.clone())));
        let result = work(self, lambda.body());
        self.scope.truncate(outer);
        result
    }

    pub(super) fn roll(&mut self, node: &Node) -> Worked<Rolled> {
        if !node.rolls || (node.kind == Kind::Case && !node.parts[0].rolls) {
            return self.roll_afresh(node);
        }
        let key = self.memo_key(node);
        if let Some((known, cutoffs)) = self.memo.get(&key).cloned() {
            cutoffs.into_iter().for_each(|cutoff| self.note(cutoff));
            return Ok(known);
        }
        let (dist, cutoffs) = self.noting(|machine| machine.roll_afresh(node));
        let dist = dist?;
        let size = words(&dist) + key.2.iter().flatten().map(Value::words).sum::<u64>();
        if size > MEMORY_WORDS {
            return Err(Stop::from(Limit::Memory).at(node.span));
        }
        self.memo_words += size;
        if self.memo_words > MEMO_WORDS {
            (self.memo, self.memo_words) = (FxHashMap::default(), size);
        }
        self.memo.insert(key, (dist.clone(), cutoffs));
        Ok(dist)
    }

    fn roll_afresh(&mut self, node: &Node) -> Worked<Rolled> {
        self.meter.items(6)?;
        if node.rolls {
            self.compute(node).map_err(|stop| stop.at(node.span))
        } else {
            Ok(Dist::certain(self.value(node)?).into())
        }
    }

    /// A probe that fails is either never reached or makes the whole node fail, so which way it fails is no matter.
    fn memo_key(&mut self, node: &Node) -> MemoKey {
        (node.id, self.horizon, node.probes().iter().map(|probe| self.value(probe).ok()).collect())
    }

    /// Does some work, and says what cut-offs it met.
    fn noting<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Vec<Cutoff>) {
        let outer = std::mem::take(&mut self.cutoffs);
        let result = work(self);
        let met = std::mem::replace(&mut self.cutoffs, outer);
        met.iter().for_each(|cutoff| self.note(cutoff.clone()));
        (result, met)
    }

    fn note(&mut self, cutoff: Cutoff) {
        match self.cutoffs.iter_mut().find(|known| known.span == cutoff.span) {
            Some(known) => {
                known.varies |= cutoff.varies || known.chance != cutoff.chance;
                known.chance = cutoff.chance.max(known.chance.clone());
            }
            None => self.cutoffs.push(cutoff),
        }
    }

    fn compute(&mut self, node: &Node) -> Worked<Rolled> {
        match (&node.kind, &node.parts[..]) {
            (Kind::Fail(diagnostic), _) => Err(Stop::Placed(Box::new((**diagnostic).clone()))),
            (Kind::Reject, _) => Ok(Dist::rejected().into()),
            (Kind::Faces(faces), _) => Ok(faces.clone()),
            (Kind::Die, [sides]) => self.then(sides, Self::die),
            (Kind::Apply(op), parts) => self.combine(op, parts, node.span),
            (Kind::Case, [selector, branches @ ..]) => {
                self.then(selector, |machine, picked| machine.roll(&branches[branch(picked)]))
            }
            (Kind::Let, [value, lambda]) if lambda.rolls => {
                self.then(value, |machine, value| machine.with(lambda, [value], Self::roll))
            }
            (Kind::Let, [value, lambda]) => {
                Ok(self.roll(value)?.try_map(|value| self.value_for(lambda, value))?.into())
            }
            (Kind::Retry, [body]) => match Rc::unwrap_or_clone(self.roll(body)?).renormalised() {
                Some(kept) => Ok(kept.into()),
                None if node.free.is_empty() => {
                    fault("This `given` can never hold, so the dice would be rolled for ever.")
                }
                None => fault(
                    "For some of the rolls made outside its brackets, this `given` can never hold. It rolls again only the dice named inside them.",
                ),
            },
            (Kind::Cut, [reaches, value]) => {
                let chance = self.roll(reaches)?.chance(|reached| *reached == 1.into());
                self.note(Cutoff { span: node.span, is_explosion: true, chance, varies: false });
                self.roll(value)
            }
            (Kind::Repeat(join), [count, item]) => {
                let counts = self.roll(count)?.try_map(Value::dice_count)?;
                if counts.only() == Some(&0) {
                    Ok(Dist::certain(join.empty()).into())
                } else {
                    self.roll(item).and_then(|item| self.repeat(join, &item, &counts))
                }
            }
            (Kind::Explode, [die, fits, depth]) => self.then(depth, |machine, depth| {
                let pool = machine.derived(node, depth, |machine| machine.explode(die, fits, depth, node.span));
                machine.roll(&pool)
            }),
            (Kind::Crossfire, [notation]) => self.then(notation, |machine, notation| {
                crossfire_rolls(notation)?;
                let hits = machine.derived(node, notation, |machine| machine.crossfire(notation, node.span));
                machine.roll(&hits)
            }),
            (Kind::Read, [pool, readers @ ..]) => self.read(node, pool, readers),
            (Kind::Loop(reading), _) => self.run_loop(node, *reading),
            _ => self.gathered(node, Join::Union),
        }
    }

    /// A node that is made from another while that is being worked out. `purpose` tells apart those made from the same one.
    fn derived(&mut self, node: &Node, purpose: &Value, make: impl FnOnce(&mut Self) -> Node) -> Node {
        let key = (node.id, purpose.clone());
        if let Some(known) = self.derived.get(&key) {
            return known.clone();
        }
        let made = make(self);
        self.derived.insert(key, made.clone());
        made
    }

    /// Rolls `first`, then whatever each of its outcomes leads to.
    fn then(&mut self, first: &Node, mut next: impl FnMut(&mut Self, &Value) -> Worked<Rolled>) -> Worked<Rolled> {
        if !first.rolls {
            return self.value(first).and_then(|value| next(self, &value));
        }
        let first = self.roll(first)?;
        self.mix(&first, &mut next)
    }

    fn mix<T>(&mut self, first: &Dist<T>, next: &mut dyn FnMut(&mut Self, &T) -> Worked<Rolled>) -> Worked<Rolled> {
        if let Some(only) = first.only() {
            return next(self, only);
        }
        let (mut parts, mut places, mut held) = (Vec::<(Rolled, Weight)>::new(), FxHashMap::default(), 0);
        for (outcome, weight) in first.entries() {
            let part = next(self, outcome)?;
            let place = *places.entry(Rc::as_ptr(&part)).or_insert(parts.len());
            if place == parts.len() {
                held += words(&part);
                parts.push((part, Weight::ZERO));
            }
            parts[place].1 += weight;
            if held > MEMORY_WORDS {
                return Err(Limit::Memory.into());
            }
        }
        let parts: Vec<_> = parts.iter().map(|(part, weight)| (&**part, weight)).collect();
        Ok(Dist::mix(&parts, first.total(), &mut self.meter)?.into())
    }

    fn die(&mut self, sides: &Value) -> Worked<Rolled> {
        let sides = sides.number()?;
        if !sides.is_whole() || sides < dice::Number::ONE {
            return fault(format!(
                "A die needs a whole number of sides, at least 1, but this one can have {}.",
                sides.typed()
            ));
        }
        let sides = sides.to_i64().filter(|sides| *sides as u64 <= SIDES).ok_or(Limit::Sides)?;
        self.meter.items(sides as usize)?;
        Ok(Dist::from_sorted((1..=sides).map(|face| (face.into(), Weight::ONE)).collect(), (sides as u64).into())
            .into())
    }
}
