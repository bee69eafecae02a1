//! Independent rolls put together: by an operation, or many of one kind by a join.

use super::packing::Packing;
use super::{Evaluator, in_floats};
use crate::exact::graph::Node;
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::site::Site;
use crate::exact::stop::Worked;
use crate::exact::value::{Rolled, Value};
use dice::limits::{MEMORY_WORDS, room_for};
use dice::{Dist, Limit, Weight, Weights, sum};
use lang::{Arithmetic, Comparison};
use std::cmp::Ordering;

/// With fewer outcomes than this, adding a roll is little work in whole numbers too.
const WIDE_ROLL: usize = 24;

impl Evaluator<'_> {
    pub(super) fn combine(&mut self, op: &Op, parts: &[Node], site: Site) -> Worked<Rolled> {
        if *op == Op::Join(Join::Add)
            && let Some(total) = self.total_of_handfuls(parts)?
        {
            return Ok(total);
        }
        // A plain loop takes half the stack that an iterator does, and this lies on the deepest path.
        let mut rolled = Vec::with_capacity(parts.len());
        for part in parts {
            rolled.push(self.roll(part)?);
        }
        let are_long = |a: &Rolled, b: &Rolled| a.len() > 1 && b.len() > 1 && all_numbers(a) && all_numbers(b);
        match (op, &rolled[..]) {
            (Op::Join(join), [first, rest @ ..]) => rest.iter().try_fold(first.clone(), |sum, part| {
                let sum = self.rounded_if_long(sum)?;
                self.join_once(join, &sum, part)
            }),
            (Op::Arithmetic(Arithmetic::Add), [a, b]) if are_long(a, b) => self.join_once(&Join::Add, a, b),
            (Op::Arithmetic(Arithmetic::Subtract), [a, b]) if are_long(a, b) => {
                let negated = b.try_map(|value| value.number().map(|number| Value::Number(-&number)))?;
                self.join_once(&Join::Add, a, &negated.into())
            }
            (Op::Compare(sign), [a, b]) if are_long(a, b) => {
                self.graph.meter.products(2 * (a.len() + b.len()) as u64, a.total().words(), b.total().words())?;
                Ok(compared(*sign, a, b).into())
            }
            _ => self.every_way(&rolled, matches!(op, Op::Record(_)), &|evaluator, values| {
                evaluator.apply(op, values, site)
            }),
        }
    }

    /// Every way for the rolls to fall. `keeps_order` vouches that different ways give different values, in the same order.
    fn every_way(
        &mut self,
        rolled: &[Rolled],
        keeps_order: bool,
        value: &dyn Fn(&mut Self, &[Value]) -> Worked<Value>,
    ) -> Worked<Rolled> {
        let ways = rolled.iter().fold(1u64, |ways, part| ways.saturating_mul(part.len() as u64));
        let total = rolled.iter().fold(Weight::ONE, |total, part| &total * part.total());
        self.graph.meter.products(ways, total.words(), total.words() / 2)?;
        self.graph.meter.products(ways.saturating_mul(4 + rolled.len() as u64), 1, 1)?;
        let is_listed = keeps_order || rolled.iter().filter(|part| part.len() > 1).count() < 2;
        room_for(if is_listed { ways } else { 1 }, total.words())?;
        let mut listed = Vec::new();
        let mut gathered = Weights::default();
        let mut held = 0;
        let mut places = vec![0; rolled.len()];
        let mut values: Vec<_> = rolled.iter().map(|part| part.entries()[0].0.clone()).collect();
        for _ in 0..ways {
            let weight =
                rolled.iter().zip(&places).filter(|(part, _)| part.len() > 1).map(|(part, at)| &part.entries()[*at].1);
            let weight = weight.fold(Weight::ONE, |product, weight| &product * weight);
            let outcome = value(self, &values)?;
            let size = outcome.words();
            let before = listed.len() + gathered.len();
            if is_listed {
                listed.push((outcome, weight))
            } else {
                gathered.add(outcome, &weight, &Weight::ONE)
            }
            if listed.len() + gathered.len() > before {
                held += size;
                room_for(before as u64, total.words())?;
            }
            self.graph.meter.spend(size * 8)?;
            if held > MEMORY_WORDS {
                return Err(Limit::Memory.into());
            }
            for (index, part) in rolled.iter().enumerate().rev().filter(|(_, part)| part.len() > 1) {
                places[index] = (places[index] + 1) % part.len();
                values[index] = part.entries()[places[index]].0.clone();
                if places[index] > 0 {
                    break;
                }
            }
        }
        let total = rolled.iter().filter(|part| part.len() > 1).fold(Weight::ONE, |total, part| &total * part.total());
        Ok(match (keeps_order, is_listed) {
            (true, _) => Dist::from_sorted(listed, total),
            (_, true) => Dist::new(listed, total),
            _ => gathered.over(total),
        }
        .into())
    }

    /// The same as [`Self::join`], for a result that is used once. Wide rolls that are rounded already are added in floats.
    fn join_once(&mut self, join: &Join, a: &Rolled, b: &Rolled) -> Worked<Rolled> {
        if self.is_quick
            && self.slack > 0.0
            && a.len().min(b.len()) >= WIDE_ROLL
            && let Some(packing) = Packing::new(join, &[a, b], 2)
            && let Some(total) = in_floats::of_two([&packing.pack(a), &packing.pack(b)], &mut self.graph.meter)?
        {
            self.slack += total.slack;
            return Ok(packing.unpack(total.dist).into());
        }
        self.join(join, a, b)
    }

    pub(super) fn join(&mut self, join: &Join, a: &Rolled, b: &Rolled) -> Worked<Rolled> {
        if a.len() > 1 && b.len() > 1 {
            if let Some(packing) = Packing::new(join, &[a, b], 2) {
                return Ok(packing.unpack(sum::add(&packing.pack(a), &packing.pack(b), &mut self.graph.meter)?).into());
            } else if matches!(join, Join::Max | Join::Min) && all_numbers(a) && all_numbers(b) {
                self.graph.meter.products(3 * (a.len() + b.len()) as u64, a.total().words(), b.total().words())?;
                room_for((a.len() + b.len()) as u64, a.total().words() + b.total().words())?;
                return Ok(best_of(a, b, *join == Join::Max).into());
            }
        }
        let both = [self.ready_to_join(join, a)?, self.ready_to_join(join, b)?];
        self.every_way(&both, false, &|_, pair| join.pair(&pair[0], &pair[1]))
    }

    /// The same as [`Self::repeat`], for the long streaks and wide dice of an explosion with no limit.
    pub(super) fn repeat_at_length(&mut self, join: &Join, item: &Rolled, counts: &Dist<u64>) -> Worked<Rolled> {
        let ready = self.ready_to_join(join, item)?;
        let most = counts.outcomes().next_back().copied().unwrap_or(0);
        if let Some(packing) = Packing::new(join, &[&ready], most).filter(|_| self.is_quick && ready.len() > 1)
            && let Some(total) = in_floats::of_a_streak(&packing.pack(&ready), counts, &mut self.graph.meter)?
        {
            self.slack += total.slack;
            return Ok(packing.unpack(total.dist).into());
        }
        self.repeat(join, item, counts)
    }

    /// Some number of rolls of `item`, joined.
    pub(super) fn repeat(&mut self, join: &Join, item: &Rolled, counts: &Dist<u64>) -> Worked<Rolled> {
        let item = self.ready_to_join(join, item)?;
        let most = counts.outcomes().next_back().copied().unwrap_or(0);
        if let Some(only) = item.only() {
            return Ok(counts.try_map(|count| join.times(only, *count))?.into());
        } else if let Some(packing) = Packing::new(join, &[&item], most) {
            let die = packing.pack(&item);
            if self.is_quick
                && let Some(total) = in_floats::of_many(&die, counts, &mut self.graph.meter)?
            {
                self.slack += total.slack;
                return Ok(packing.unpack(total.dist).into());
            }
            match sum::repeat_randomly(&die, counts, &mut self.graph.meter) {
                // Packed tuples leave gaps, so they may still fit unpacked.
                Err(Limit::Outcomes | Limit::Memory) if matches!(join, Join::Each(_)) && most <= 200 => {}
                total => return Ok(packing.unpack(total?).into()),
            }
        } else if matches!(join, Join::Max | Join::Min) && counts.len() == 1 && most > 3 {
            let half = self.repeat(join, &item, &Dist::certain(most / 2))?;
            let even = self.join(join, &half, &half)?;
            return if most % 2 == 0 { Ok(even) } else { self.join(join, &even, &item) };
        }
        if *join == Join::Union
            && item.outcomes().all(|pool| matches!(pool, Value::Pool(items) if matches!(items[..], [(_, 1)])))
        {
            room_for(sum::most_handfuls(item.len() as u64, most), 1)?;
        }
        let (mut so_far, mut rolls): (Rolled, _) = (Dist::certain(join.empty()).into(), 0);
        self.mix(counts, &mut |evaluator, count| {
            for _ in std::mem::replace(&mut rolls, *count)..*count {
                so_far = evaluator.join(join, &so_far, &item)?;
            }
            Ok(so_far.clone())
        })
    }
}

fn all_numbers(dist: &Dist<Value>) -> bool {
    dist.outcomes().all(|value| matches!(value, Value::Number(_)))
}

/// Each value that either roll can show, in rising order, with its weight in each.
fn side_by_side<'a>(a: &'a Dist<Value>, b: &'a Dist<Value>) -> Vec<(&'a Value, [Weight; 2])> {
    let mut sides = [a, b].map(|dist| dist.entries().iter().peekable());
    let mut merged = Vec::new();
    while let Some(value) = sides.iter_mut().filter_map(|side| side.peek().map(|(value, _)| value)).min() {
        merged.push((
            value,
            sides
                .each_mut()
                .map(|side| side.next_if(|(next, _)| next == value).map_or(Weight::ZERO, |(_, weight)| weight.clone())),
        ));
    }
    merged
}

fn compared(sign: Comparison, a: &Dist<Value>, b: &Dist<Value>) -> Dist<Value> {
    let mut a_below = Weight::ZERO;
    let mut less = Weight::ZERO;
    let mut equal = Weight::ZERO;
    for (_, [in_a, in_b]) in side_by_side(a, b) {
        less.add_product(&a_below, &in_b);
        equal.add_product(&in_a, &in_b);
        a_below += &in_a;
    }
    let total = a.total() * b.total();
    let orders = [(Ordering::Greater, &(&total - &less) - &equal), (Ordering::Less, less), (Ordering::Equal, equal)];
    Dist::new(orders.map(|(order, weight)| (Value::Bool(sign.holds(order)), weight)).into(), total)
}

fn best_of(a: &Dist<Value>, b: &Dist<Value>, is_max: bool) -> Dist<Value> {
    let mut merged = side_by_side(a, b);
    if !is_max {
        merged.reverse();
    }
    let mut a_worse = Weight::ZERO;
    let mut b_no_better = Weight::ZERO;
    let entries = merged.into_iter().map(|(value, [in_a, in_b])| {
        b_no_better += &in_b;
        let weight = &(&in_a * &b_no_better) + &(&a_worse * &in_b);
        a_worse += &in_a;
        (value.clone(), weight)
    });
    Dist::new(entries.collect(), a.total() * b.total())
}
