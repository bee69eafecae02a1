//! Goes through a graph, and remembers each distribution that it finds.

use super::Cutoffs;
use super::memo::{Known, Memo, MemoKey};
use super::reach::Reach;
use crate::exact::graph::{Graph, Node, NodeKind, branch};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::site::Site;
use crate::exact::stop::{Stop, Worked, fault};
use crate::exact::value::{Chooser, Rolled, Value};
use crate::odds::Cutoff;
use dice::limits::{MEMORY_WORDS, SIDES};
use dice::{Dist, Forecast, Limit, Weight};
use lang::{Got, Mistake};
use parts::in_part;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// For each of its nodes.
const STEPS_IN_A_SHORT_SUM: u64 = 8;

pub struct Evaluator<'a> {
    pub graph: &'a mut Graph,
    pub(super) memo: &'a mut Memo,
    pub cutoffs: Cutoffs,
    /// Long weights may be rounded, and heavy sums done in floats.
    pub is_quick: bool,
    /// A whole roll that is not light is [estimated](super::sampling).
    pub estimates: bool,
    /// The sum of the [slacks](dice::quick) of the rolls made so far for the present node.
    pub slack: f64,
    /// Endless counts of rounds are listed this far.
    pub(super) horizon: u64,
    /// Explosions with no limit are followed this far.
    pub(super) reach: Reach,
    /// Some constant in the graph is a statistic of such an explosion.
    pub has_an_open_statistic: bool,
    /// How many loops are being solved, one inside another.
    pub(super) loops_open: usize,
    /// The value of each variable that is bound, the innermost last.
    pub(super) scope: Vec<(u32, Value)>,
    derived: FxHashMap<(usize, Value), Node>,
}

/// About how many evaluator words a distribution takes.
fn words(dist: &Dist<Value>) -> u64 {
    let each = dist.outcomes().next_back().map_or(0, Value::words) + 3 + dist.total().words();
    20 + dist.len() as u64 * each
}

/// In a very deep node, a part that lies many levels down and is rolled whenever the node is.
fn far_down_the_chain(node: &Node) -> Option<&Node> {
    const VERY_DEEP: usize = 100;
    const STRETCH: usize = 25;
    fn deepest_sure_part<'n>(node: &&'n Node) -> Option<&'n Node> {
        let part = match node.kind {
            NodeKind::Apply(_) => node.parts.iter().max_by_key(|part| part.depth),
            NodeKind::Let | NodeKind::Case | NodeKind::Repeat(_) | NodeKind::Die => node.parts.first(),
            _ => None,
        };
        part.filter(|part| part.rolls)
    }
    std::iter::successors(Some(node).filter(|node| node.depth > VERY_DEEP), deepest_sure_part).nth(STRETCH)
}

impl<'a> Evaluator<'a> {
    pub fn new(graph: &'a mut Graph, memo: &'a mut Memo) -> Self {
        Self {
            graph,
            memo,
            cutoffs: Cutoffs::default(),
            is_quick: false,
            estimates: false,
            slack: 0.0,
            horizon: 0,
            reach: Reach::USUAL,
            has_an_open_statistic: false,
            loops_open: 0,
            scope: Vec::new(),
            derived: FxHashMap::default(),
        }
    }

    /// The value of a node that does not roll.
    pub fn value(&mut self, node: &Node) -> Worked<Value> {
        if node.is_a_short_sum
            && let Some(small) = self.short_sum(node)
        {
            self.graph.meter.spend(STEPS_IN_A_SHORT_SUM * u64::from(node.size + 2))?;
            return Ok(small.into());
        }
        let values = match node.free[..] {
            _ if !node.is_worth_remembering => return self.value_afresh(node),
            [only] => [self.bound(only).clone(), Value::Nothing],
            [first, second] => [self.bound(first).clone(), self.bound(second).clone()],
            _ => return self.value_afresh(node),
        };
        if !self.memo.is_worth_asking(node.id) {
            return self.value_afresh(node);
        }
        let key = (node.id, values);
        self.graph.meter.items(2 + key.1.iter().map(Value::breadth).sum::<usize>())?;
        if let Some(known) = self.memo.value(&key) {
            return Ok(known.clone());
        }
        let value = self.value_afresh(node)?;
        self.memo.keep_value(key, value.clone());
        Ok(value)
    }

    /// The same, for a caller that asks only once, so that it is not worth remembering.
    pub(super) fn value_once(&mut self, node: &Node) -> Worked<Value> {
        if node.is_a_short_sum { self.value(node) } else { self.value_afresh(node) }
    }

    /// The same, for a node that reads one variable, with this value for that.
    pub(super) fn value_at(&mut self, node: &Node, value: &Value) -> Worked<Value> {
        self.scope.push((node.free[0], value.clone()));
        let result = self.value(node);
        self.scope.pop();
        result
    }

    pub(super) fn bound(&self, id: u32) -> &Value {
        &self.scope.iter().rfind(|(own, _)| *own == id).expect("variables are bound").1
    }

    /// The node with their present values in place of the variables that it reads.
    pub(super) fn closed(&mut self, node: &Node) -> Node {
        node.free.iter().fold(node.clone(), |node, id| {
            let value = self.graph.constant(self.bound(*id).clone());
            self.graph.substitute(&node, *id, &value)
        })
    }

    fn value_afresh(&mut self, node: &Node) -> Worked<Value> {
        self.graph.meter.items(1)?;
        match (&node.kind, &node.parts[..]) {
            (NodeKind::Const(value), _) => Ok(value.clone()),
            (NodeKind::Var(var), _) => Ok(self.bound(var.id).clone()),
            (NodeKind::Apply(op), [a]) => self.value(a).and_then(|a| self.apply(op, &[a], node.site)),
            (NodeKind::Apply(op), [a, b]) => {
                self.value(a).and_then(|a| Ok([a, self.value(b)?])).and_then(|both| self.apply(op, &both, node.site))
            }
            (NodeKind::Apply(op), parts) => {
                let mut all = Vec::with_capacity(parts.len());
                let worked = parts.iter().try_for_each(|part| self.value(part).map(|value| all.push(value)));
                worked.and_then(|()| self.apply(op, &all, node.site))
            }
            (NodeKind::Case, [selector, branches @ ..]) => {
                self.value(selector).and_then(|picked| self.value(&branches[branch(&picked)]))
            }
            (NodeKind::Let, [value, lambda]) => self.value(value).and_then(|value| self.value_for(lambda, &value)),
            (NodeKind::List, items) if items.iter().all(|item| item.shape.is_single()) => {
                let singly = items.iter().map(|item| Ok((self.value(item)?.bounded()?, 1)));
                singly.collect::<Worked<_>>().map(Value::pool)
            }
            (NodeKind::Choose(_), _) => self.roll(node).map(|dist| dist.only().expect("a choice is certain").clone()),
            _ => self.compute(node).map(|dist| dist.only().expect("it does not roll").clone()),
        }
        .map_err(|stop| stop.at(node.site))
    }

    pub(super) fn apply(&mut self, op: &Op, values: &[Value], site: Site) -> Worked<Value> {
        self.graph.vocabulary.apply(op, values, site, &mut self.graph.meter)
    }

    pub(super) fn value_for(&mut self, lambda: &Node, value: &Value) -> Worked<Value> {
        self.with(lambda, [value], Self::value)
    }

    /// Works on a lambda's body, with these values for its variables.
    pub(super) fn with<'v, T>(
        &mut self,
        lambda: &Node,
        values: impl IntoIterator<Item = &'v Value>,
        work: impl FnOnce(&mut Self, &Node) -> Worked<T>,
    ) -> Worked<T> {
        let outer = self.scope.len();
        self.scope.extend(lambda.vars().iter().zip(values).map(|(var, value)| (var.id, value.clone())));
        let result = work(self, lambda.body());
        self.scope.truncate(outer);
        result
    }

    pub fn roll(&mut self, node: &Node) -> Worked<Rolled> {
        if !node.rolls || (matches!(node.kind, NodeKind::Case | NodeKind::Let) && !node.parts[0].rolls) {
            return self.roll_afresh(node);
        }
        let key = self.memo_key(node);
        if let Some(known) = self.memo.roll(&key).filter(|known| self.is_quick || known.slack == 0.0) {
            self.cutoffs.add_all(&known.cutoffs);
            self.slack += known.slack;
            return Ok(known.rolled.clone());
        }
        let steps = self.graph.meter.left();
        match self.memo.refusal(&key, self.is_quick, steps) {
            Some(stop) if !stop.is_out_of_steps() => return Err(stop.clone()),
            Some(_) => self.graph.meter.spend(u64::MAX).map_err(|limit| Stop::from(limit).at(node.site))?,
            None => {}
        }
        let outer_slack = self.slack;
        // A long chain is rolled from its far end, a stretch at a time, so that the stack stays short.
        if let Some(far) = far_down_the_chain(node) {
            self.roll(far)?;
        }
        self.slack = 0.0;
        let (dist, cutoffs) = self.noting(|evaluator| evaluator.roll_afresh(node));
        let is_its_own = |stop: &&Stop| stop.is_out_of_steps() || key.probes.iter().all(Option::is_some);
        let too_large = dist.as_ref().err().filter(|stop| stop.limit_met().is_some_and(Limit::allows_an_estimate));
        if let Some(stop) = too_large.filter(is_its_own) {
            self.memo.keep_refusal(key.clone(), self.is_quick, stop.clone(), steps);
        }
        let dist = dist.and_then(|dist| self.shortened(node, dist));
        let slack = std::mem::replace(&mut self.slack, outer_slack);
        let dist = dist?;
        let size = words(&dist) + key.probes.iter().flatten().map(Value::words).sum::<u64>();
        if size > MEMORY_WORDS {
            return Err(Stop::from(Limit::Memory).at(node.site));
        }
        self.memo.keep_roll(key, Known { rolled: dist.clone(), cutoffs, slack }, size);
        self.slack += slack;
        Ok(dist)
    }

    pub(super) fn roll_afresh(&mut self, node: &Node) -> Worked<Rolled> {
        self.graph.meter.items(6)?;
        if node.rolls {
            self.compute(node).map_err(|stop| stop.at(node.site))
        } else {
            Ok(Dist::certain(self.value(node)?).into())
        }
    }

    /// A probe that fails is either never reached or makes the whole node fail, so which way it fails is no matter.
    pub(super) fn memo_key(&mut self, node: &Node) -> MemoKey {
        let probes = node.probes().iter().map(|probe| self.value(probe).ok()).collect();
        MemoKey { node: node.id, horizon: self.horizon, reach: node.is_open.then_some(self.reach), probes }
    }

    /// Does some work, and says what cut-offs it met.
    pub(super) fn noting<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Cutoffs) {
        let outer = std::mem::take(&mut self.cutoffs);
        let result = work(self);
        let met = std::mem::replace(&mut self.cutoffs, outer);
        self.cutoffs.add_all(&met);
        (result, met)
    }

    fn compute(&mut self, node: &Node) -> Worked<Rolled> {
        let lighter = if node.chooses { self.without_unread_totals(node)? } else { None };
        let node = lighter.as_ref().unwrap_or(node);
        match (&node.kind, &node.parts[..]) {
            (NodeKind::Fail(fault), _) => Err((**fault).clone().into()),
            (NodeKind::Reject, _) => Ok(Dist::rejected().into()),
            (NodeKind::Faces(faces), _) => Ok(faces.clone()),
            (NodeKind::Die, [sides]) => self.then(sides, Self::die),
            (NodeKind::Apply(op), parts) => self.combine(op, parts, node.site),
            (NodeKind::Case, [selector, branches @ ..]) => {
                self.then(selector, |evaluator, picked| evaluator.roll(&branches[branch(picked)]))
            }
            (NodeKind::Let, [value, lambda]) if lambda.rolls => {
                self.then(value, |evaluator, value| evaluator.with(lambda, [value], Self::roll))
            }
            (NodeKind::Let, [value, lambda]) => {
                Ok(self.roll(value)?.try_map(|value| self.value_for(lambda, value))?.into())
            }
            (NodeKind::Retry, [body]) => match self.without_the_rejected(body)? {
                Some(kept) => Ok(kept.into()),
                None if node.free.is_empty() => fault(Mistake::GivenNeverHolds),
                None => fault(Mistake::GivenNeverHoldsInside),
            },
            (NodeKind::Cut, [reaches, value]) => {
                let chance = self.exactly(|exact| exact.roll(reaches))?.chance(|reached| *reached == 1.into());
                self.cutoffs
                    .add(node.site, &Cutoff { span: node.site.span, is_explosion: true, chance, varies: false });
                self.roll(value)
            }
            (NodeKind::Repeat(join), [count, item]) => {
                let counts = self.roll(count)?.try_map(Value::dice_count)?;
                if counts.only() == Some(&0) {
                    Ok(Dist::certain(join.empty()).into())
                } else {
                    let most = counts.outcomes().next_back().copied().unwrap_or(0);
                    let (item, slack) = self.measuring(|evaluator| evaluator.roll(item))?;
                    self.slack += slack * most as f64;
                    if node.is_open {
                        in_part!(long_sums, |evaluator: &mut Evaluator,
                                             join: &Join,
                                             item: &Rolled,
                                             counts: &Dist<u64>|
                         -> Worked<Rolled> {
                            evaluator.repeat_at_length(join, item, counts)
                        })(self, join, &item, &counts)
                    } else {
                        self.repeat(join, &item, &counts)
                    }
                }
            }
            (NodeKind::Explode, [die, fits, stated]) => self.then(stated, |evaluator, depth| {
                let pool = evaluator.derived(node, depth, |graph| graph.explode(die, fits, depth, node.site));
                // A depth that the rule did not state is no cut-off to tell of.
                let is_unstated = stated.kind == NodeKind::Generations && pool.kind == NodeKind::Cut;
                evaluator.roll(if is_unstated { &pool.parts[1] } else { &pool })
            }),
            (NodeKind::Streak | NodeKind::Generations, _) => {
                in_part!(long_sums, |evaluator: &mut Evaluator, node: &Node| -> Worked<Rolled> {
                    match node.kind {
                        NodeKind::Streak => evaluator.streak(&node.parts[0]),
                        _ => evaluator.generations(&node.parts[0]),
                    }
                })(self, node)
            }
            (NodeKind::Typed(notation), [typed]) => self.then(typed, |evaluator, typed| {
                let hits = evaluator.derived(node, typed, |graph| graph.typed_roll(notation, typed, node.site));
                evaluator.roll(&hits)
            }),
            (NodeKind::Written, [typed]) => self.then(typed, |evaluator, typed| {
                let total = evaluator.derived(node, typed, |graph| graph.written_roll(typed, node.site));
                evaluator.roll(&total)
            }),
            (NodeKind::Loop(reading) | NodeKind::Game(reading, _), _) => self.solve_loop(node, *reading),
            (NodeKind::Choose(chooser), _) => {
                let choose = in_part!(choices, |evaluator: &mut Evaluator,
                                                node: &Node,
                                                chooser: &Rc<Chooser>|
                 -> Worked<Value> { evaluator.choose(node, chooser) });
                Ok(Dist::certain(choose(self, node, chooser)?).into())
            }
            // The rest use a roll many times over, in ways that no slack follows.
            _ if self.is_quick => self.exactly(|exact| exact.compute(node)),
            (NodeKind::Deal, [deck, start, turn]) => {
                in_part!(decks, |evaluator: &mut Evaluator, deck: &Node, start: &Node, turn: &Node| -> Worked<Rolled> {
                    evaluator.dealt(deck, start, turn)
                })(self, deck, start, turn)
            }
            (NodeKind::DieByDie, pools) => {
                in_part!(pools, |evaluator: &mut Evaluator, pools: &[Node]| -> Worked<Rolled> {
                    evaluator.with_both_hands(pools, &mut Evaluator::die_by_die)
                })(self, pools)
            }
            // A page that only adds up its rows should not have to load the rest.
            (NodeKind::Read, [pool, reader])
                if let (Some(pool), Some(join), false) = (pool.constant(), reader.plain_join(), reader.rolls) =>
            {
                Ok(Dist::certain(self.tally_of(pool, join, &reader.parts[0])?).into())
            }
            (NodeKind::Read, [pool, readers @ ..]) => {
                in_part!(pools, |evaluator: &mut Evaluator,
                                 node: &Node,
                                 pool: &Node,
                                 readers: &[Node]|
                 -> Worked<Rolled> { evaluator.read(node, pool, readers) })(self, node, pool, readers)
            }
            _ => self.gathered(node, Join::Union),
        }
    }

    /// A node that is made from another while that is being worked out. `purpose` tells apart those made from the same one.
    pub(super) fn derived(&mut self, node: &Node, purpose: &Value, make: impl FnOnce(&mut Graph) -> Node) -> Node {
        let key = (node.id, purpose.clone());
        if let Some(known) = self.derived.get(&key) {
            return known.clone();
        }
        let made = make(self.graph);
        self.derived.insert(key, made.clone());
        made
    }

    /// Rolls `first`, then whatever each of its outcomes leads to.
    pub(super) fn then(
        &mut self,
        first: &Node,
        mut next: impl FnMut(&mut Self, &Value) -> Worked<Rolled>,
    ) -> Worked<Rolled> {
        if !first.rolls {
            return self.value(first).and_then(|value| next(self, &value));
        }
        let first = self.roll(first)?;
        self.mix(&first, &mut next)
    }

    pub(super) fn mix<T>(
        &mut self,
        first: &Dist<T>,
        next: &mut dyn FnMut(&mut Self, &T) -> Worked<Rolled>,
    ) -> Worked<Rolled> {
        if let Some(only) = first.only() {
            return next(self, only);
        }
        let mut parts: Vec<(Rolled, Weight)> = Vec::new();
        let mut places = FxHashMap::default();
        let mut held = 0;
        let mut worst_slack = 0.0;
        let mut forecast = Forecast::new(&self.graph.meter);
        for (still_to_do, (outcome, weight)) in (0..first.len()).rev().zip(first.entries()) {
            let (part, slack) = self.measuring(|evaluator| next(evaluator, outcome))?;
            forecast.after_a_job(&mut self.graph.meter, still_to_do)?;
            worst_slack = slack.max(worst_slack);
            let place = *places.entry(Rc::as_ptr(&part)).or_insert(parts.len());
            if place == parts.len() {
                // A record or a pool takes longer to add in than a number does.
                self.graph.meter.items(part.len() * part.outcomes().next_back().map_or(0, Value::breadth) / 2)?;
                held += words(&part);
                parts.push((part, Weight::ZERO));
            }
            parts[place].1 += weight;
            if held > MEMORY_WORDS {
                return Err(Limit::Memory.into());
            }
        }
        self.slack += worst_slack;
        let parts: Vec<_> = parts.iter().map(|(part, weight)| (&**part, weight)).collect();
        Ok(Dist::mix(&parts, first.total(), &mut self.graph.meter)?.into())
    }

    fn die(&mut self, sides: &Value) -> Worked<Rolled> {
        let sides = sides.number()?;
        if !sides.is_whole() || sides < dice::Number::ONE {
            return fault(Mistake::Sides(Got::Number(sides)));
        }
        let sides = sides.to_i64().filter(|sides| *sides as u64 <= SIDES).ok_or(Limit::Sides)?;
        self.graph.meter.items(sides as usize)?;
        Ok(Dist::from_sorted((1..=sides).map(|face| (face.into(), Weight::ONE)).collect(), (sides as u64).into())
            .into())
    }
}
