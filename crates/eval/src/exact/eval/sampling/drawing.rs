//! One random value of a node.

use super::sampler::Context;
use super::table::Table;
use crate::exact::eval::Evaluator;
use crate::exact::graph::{Graph, Node, NodeKind, Var, branch, unused};
use crate::exact::join::Join;
use crate::exact::site::Site;
use crate::exact::stop::{Stop, Worked, fault};
use crate::exact::value::{Rolled, Value, is_beyond};
use dice::Meter;
use dice::limits::QUICK_BOUND;
use lang::{Mistake, Quantity};
use rand::Rng;
use std::rc::Rc;

/// Exact chances are tried for this many steps. Where they would give best play, they get more.
pub const LIGHT_STEPS: u64 = 300_000;
pub const LIGHT_STEPS_WITH_A_CHOICE: u64 = 10_000_000;

/// `None` where a `given` throws the roll out.
pub type Drawn = Worked<Option<Value>>;

fn is_rolled_first(part: &Node) -> bool {
    part.rolls && !matches!(part.kind, NodeKind::Lambda(_) | NodeKind::Reader(..))
}

/// The same node as a lambda of the parts that are rolled first.
fn of_its_parts(graph: &mut Graph, node: &Node) -> Node {
    let (mut parts, mut vars) = (node.parts.clone(), Vec::new());
    for (part, id) in parts.iter_mut().filter(|part| is_rolled_first(part)).zip(unused([node], node.shape).id..) {
        vars.push(Var { id, shape: part.shape });
        *part = graph.var(Var { id, shape: part.shape });
    }
    let body = graph.make(node.kind.clone(), parts, node.site);
    graph.make(NodeKind::Lambda(vars.into()), vec![body], Site::NOWHERE)
}

impl Evaluator<'_> {
    pub(super) fn draw(&mut self, node: &Node) -> Drawn {
        if !node.rolls {
            return self.value(node).map(Some);
        }
        self.graph
            .meter
            .items(1)
            .map_err(Stop::from)
            .and_then(|()| self.draw_by_kind(node))
            .map_err(|stop| stop.at(node.site))
    }

    fn draw_by_kind(&mut self, node: &Node) -> Drawn {
        use NodeKind::*;
        match (&node.kind, &node.parts[..]) {
            (Reject, _) => Ok(None),
            (Retry, [body]) => loop {
                if let Some(kept) = self.draw(body)? {
                    return Ok(Some(kept));
                }
            },
            (Cut, [_, value]) => self.draw(value),
            (Case, [selector, branches @ ..]) => {
                self.draw(selector)?.map_or(Ok(None), |picked| self.draw(&branches[branch(&picked)]))
            }
            (Let, [value, lambda]) => {
                let named = self.stocked(std::slice::from_ref(value), &|evaluator| evaluator.draw(value))?;
                named.map_or(Ok(None), |named| self.with(lambda, [&named], Self::draw))
            }
            (Apply(op), parts) => {
                self.draw_all(parts.iter())?.map(|values| self.apply(op, &values, node.site)).transpose()
            }
            (List, parts) => {
                let items = |values: Vec<Value>| values.iter().map(Value::items).collect::<Worked<Vec<_>>>();
                Ok(self.draw_all(parts.iter())?.map(items).transpose()?.map(|items| Value::pool(items.concat())))
            }
            (Repeat(join), [count, item]) => self.draw_many(count, item, join),
            (Many, [count, item]) => self.draw_many(count, item, &Join::Union),
            (Draw, parts) => self.draw_all(parts.iter())?.map(|both| self.deal(&both[0], &both[1])).transpose(),
            (Deal, [deck, start, turn]) => self.draw_in_turn(deck, start, turn),
            (Loop(reading) | Game(reading, _), _) => self.draw_loop(node, *reading),
            (Choose(chooser), _) if !chooser.is_in_a_game => self.draw_choice(node, chooser),
            (Die | Flat | Window(_) | PairOff | Cancel | DieByDie | Read | Written | Typed(_), parts)
                if parts.iter().any(is_rolled_first) =>
            {
                let rest = self.derived(node, &Value::tuple([]), |graph| of_its_parts(graph, node));
                let values = self.draw_all(parts.iter().filter(|part| is_rolled_first(part)))?;
                values.map_or(Ok(None), |values| self.with(&rest, &values, Self::draw))
            }
            _ => self.draw_exactly(node),
        }
    }

    fn draw_all<'n>(&mut self, nodes: impl Iterator<Item = &'n Node>) -> Worked<Option<Vec<Value>>> {
        nodes.map(|node| self.draw(node)).collect()
    }

    fn draw_many(&mut self, count: &Node, item: &Node, join: &Join) -> Drawn {
        let Some(count) = self.draw(count)?.map(|count| count.dice_count()).transpose()? else { return Ok(None) };
        let mut joined = join.empty();
        if count == 0 {
            return Ok(Some(joined));
        }
        if let Some(table) = self.table(item, &Self::if_light)? {
            for (value, times) in table.draw_many(count, &mut self.memo.sampler.luck) {
                self.graph.meter.items(1 + times as usize / 256 + joined.breadth())?;
                joined = join.pair(&joined, &join.times(&as_an_item(join, value)?, times)?)?;
            }
            return Ok(Some(joined));
        }
        self.deeper(&|evaluator| {
            let values = evaluator.draw_all(std::iter::repeat_n(item, count as usize))?;
            let add = |joined, value| join.pair(&joined, &as_an_item(join, value)?);
            values.as_ref().map(|values| values.iter().try_fold(join.empty(), add)).transpose()
        })
    }

    fn deal(&mut self, count: &Value, deck: &Value) -> Worked<Value> {
        let (count, mut cards) = (count.natural(Quantity::Drawn)?, deck.items()?.to_vec());
        let size: u64 = cards.iter().map(|(_, many)| many).sum();
        if count > size {
            return fault(Mistake::Overdrawn(count, size));
        }
        self.graph.meter.items(cards.len() + size as usize / 4)?;
        // Each card in turn is taken with the chance that it is among those still wanted.
        let (mut wanted, mut left) = (count, size);
        for (_, many) in &mut cards {
            for _ in 0..std::mem::take(many) {
                let is_taken = u64::from(self.memo.sampler.luck.random_range(0..left) < wanted);
                (*many, wanted, left) = (*many + is_taken, wanted - is_taken, left - 1);
            }
        }
        Ok(Value::pool(cards))
    }

    fn draw_in_turn(&mut self, deck: &Node, start: &Node, turn: &Node) -> Drawn {
        let Some(deck) = self.draw(deck)? else { return Ok(None) };
        let items = deck.items()?;
        let cards: Vec<&Value> =
            items.iter().flat_map(|(card, many)| std::iter::repeat_n(card, *many as usize)).collect();
        self.deeper(&|evaluator| {
            let (mut cards, mut state) = (cards.clone(), evaluator.draw(start)?);
            while let Some(so_far) = state.take_if(|_| !cards.is_empty()) {
                let card = cards.swap_remove(evaluator.memo.sampler.luck.random_range(0..cards.len() as u64) as usize);
                state = evaluator.with(turn, [&so_far, card], Self::draw)?;
            }
            Ok(state)
        })
    }

    pub(super) fn draw_exactly(&mut self, node: &Node) -> Drawn {
        let table = self.table(node, &|evaluator, node| evaluator.roll(node).map(Some))?;
        Ok(table.map(|table| table.draw(&mut self.memo.sampler.luck).clone()))
    }

    pub(super) fn table(
        &mut self,
        node: &Node,
        roll: &dyn Fn(&mut Self, &Node) -> Worked<Option<Rolled>>,
    ) -> Worked<Option<Rc<Table>>> {
        let context = self.context(std::slice::from_ref(node))?;
        if let Some(known) = self.memo.sampler.tables.get(&context) {
            return Ok(Some(known.clone()));
        }
        let Some(rolled) = roll(self, node)? else { return Ok(None) };
        self.graph.meter.items(4 * rolled.len())?;
        Ok(Some(self.memo.sampler.tables.entry(context).or_insert(Table::of(rolled).into()).clone()))
    }

    /// A node's exact chances, unless they take many steps or cannot be drawn from.
    pub(super) fn if_light(&mut self, node: &Node) -> Worked<Option<Rolled>> {
        let allowed = if node.chooses { LIGHT_STEPS_WITH_A_CHOICE } else { LIGHT_STEPS };
        if node.is_open { Ok(None) } else { self.if_within(node, allowed) }
    }

    /// The same, with any explosion that has no limit followed only as far as usual.
    pub(super) fn if_within(&mut self, node: &Node, allowed: u64) -> Worked<Option<Rolled>> {
        if node.rejects || self.memo.sampler.heavy.contains(&node.id) {
            return Ok(None);
        }
        let whole = std::mem::replace(&mut self.graph.meter, Meter::new(allowed));
        let before = self.slack;
        let rolled = self.roll(node);
        if self.slack - before > QUICK_BOUND {
            self.doubt_the_choices_in(node);
        }
        let spent = allowed - std::mem::replace(&mut self.graph.meter, whole).left();
        self.graph.meter.spend(spent)?;
        match rolled {
            Ok(rolled) if !rolled.outcomes().any(is_beyond) => return Ok(Some(rolled)),
            Err(stop) if !stop.is_a_limit() && !matches!(stop, Stop::Horizon(_)) => return Err(stop),
            _ => self.memo.sampler.heavy.insert(node.id),
        };
        Ok(None)
    }

    pub(super) fn context(&mut self, nodes: &[Node]) -> Worked<Context> {
        let values: Vec<_> = nodes.iter().flat_map(|node| &node.free).map(|id| self.bound(*id).clone()).collect();
        self.graph.meter.items(2 + values.iter().map(|value| 1 + value.breadth()).sum::<usize>())?;
        Ok((nodes.iter().map(|node| node.id).collect(), values))
    }

    /// The next value that an earlier estimate drew for these nodes, or else a new one.
    pub(super) fn stocked(&mut self, nodes: &[Node], draw: &dyn Fn(&mut Self) -> Drawn) -> Drawn {
        if self.memo.sampler.depth > 0 || self.memo.sampler.paths.is_some() || !nodes.iter().any(|node| node.rolls) {
            return draw(self);
        }
        let context = self.context(nodes)?;
        if let Some(stock) = self.memo.sampler.stocks.get_mut(&context).filter(|stock| stock.used < stock.values.len())
        {
            stock.used += 1;
            return Ok(stock.values[stock.used - 1].clone());
        }
        let value = draw(self)?;
        self.graph.meter.items(10)?;
        let stock = self.memo.sampler.stocks.entry(context).or_default();
        stock.values.push(value.clone());
        stock.used += 1;
        Ok(value)
    }

    pub(super) fn deeper(&mut self, draw: &dyn Fn(&mut Self) -> Drawn) -> Drawn {
        self.memo.sampler.depth += 1;
        let drawn = draw(self);
        self.memo.sampler.depth -= 1;
        drawn
    }
}

/// A lone result serves as a pool of one.
fn as_an_item(join: &Join, value: &Value) -> Worked<Value> {
    Ok(if *join == Join::Union { Value::Pool(value.items()?) } else { value.clone() })
}
