//! Puts a solved game's accumulators back. Each multiplies the states, so only those that a result reads are counted.

use super::Accumulators;
use super::route::{Route, Station};
use crate::exact::eval::Evaluator;
use crate::exact::eval::space::START;
use crate::exact::graph::{Node, NodeKind, Reading};
use crate::exact::op::Op;
use crate::exact::stop::Worked;
use crate::exact::value::Value;
use dice::Dist;
use dice::chain::{Chain, Moves};
use dice::limits::LOOP_STATES;
use rustc_hash::{FxHashMap, FxHashSet};

/// The game that a node is or reads, and the keys of the fields that it needs. `None` where it may need them all.
fn reading_of_a_game(reader: &Node) -> Option<(&Node, Vec<u32>)> {
    let is_a_last_state = |game: &Node| matches!(game.kind, NodeKind::Game(Reading::LastState, _));
    match (&reader.kind, &reader.parts[..]) {
        (NodeKind::Game(Reading::Rounds, _), _) => Some((reader, Vec::new())),
        (NodeKind::Apply(Op::Field(key)), [game]) if is_a_last_state(game) => Some((game, vec![*key])),
        (NodeKind::Let, [game, lambda]) if is_a_last_state(game) => Some((game, fields_read(lambda)?)),
        _ => None,
    }
}

/// The keys of the fields that a lambda reads of its variable, unless it reads that whole.
fn fields_read(lambda: &Node) -> Option<Vec<u32>> {
    let (mut keys, mut waiting, mut seen) = (Vec::new(), vec![lambda.body()], FxHashSet::default());
    while let Some(node) = waiting.pop() {
        match &node.kind {
            _ if !node.reads(lambda.vars()[0].id) || !seen.insert(node.id) => {}
            NodeKind::Apply(Op::Field(key)) if matches!(node.parts[0].kind, NodeKind::Var(_)) => keys.push(*key),
            NodeKind::Var(_) => return None,
            _ => waiting.extend(&node.parts),
        }
    }
    Some(keys)
}

impl Evaluator<'_> {
    /// The same node, with a game that counts no accumulator which the node does not read, if there is any such.
    pub(in crate::exact::eval) fn without_unread_totals(&mut self, reader: &Node) -> Worked<Option<Node>> {
        let Some((game, keys)) = reading_of_a_game(reader) else { return Ok(None) };
        parts::in_part!(loops, |evaluator: &mut Evaluator,
                                reader: &Node,
                                game: &Node,
                                keys: &[u32]|
         -> Worked<Option<Node>> { evaluator.reading_only(keys, reader, game) })(self, reader, game, &keys)
    }

    fn reading_only(&mut self, keys: &[u32], reader: &Node, game: &Node) -> Worked<Option<Node>> {
        let (start, _) = self.measuring(|evaluator| evaluator.roll(&game.parts[START]))?;
        let (Some(state), NodeKind::Game(reading, _)) = (start.outcomes().next(), &game.kind) else { return Ok(None) };
        let accumulators = Accumulators::of(game, &start, self.memo.needs_every_state);
        let unread: Vec<usize> = accumulators.places().filter(|at| !keys.contains(&state.fields()[*at].0)).collect();
        if unread.is_empty() {
            return Ok(None);
        }
        let lighter = self.graph.intern(NodeKind::Game(*reading, unread.into()), game.parts.clone(), game.site);
        if game == reader {
            return Ok(Some(lighter));
        }
        Ok(Some(self.graph.intern(reader.kind.clone(), [&[lighter], &reader.parts[1..]].concat(), reader.site)))
    }

    /// The chain of a route, with a station for each total that the accumulators which are read can reach.
    pub(super) fn with_running_totals(&mut self, game: &Node, route: &Route) -> Worked<(Chain, Vec<Station>)> {
        if !route.accumulators.are_any() {
            return Ok((Chain::new(route.moves.clone(), route.start.clone()), route.stations.clone()));
        }
        let (accumulators, unread) = (&route.accumulators, route.accumulators.among(game.unread()));
        let mut numbers = FxHashMap::default();
        // Each new station, after the old one whose moves it has.
        let mut reached: Vec<(usize, Station)> = Vec::new();
        let mut onward = |reached: &mut Vec<_>, next: &Dist<u32>, before: Option<Value>| {
            next.map(|old| {
                let old = &route.stations[*old as usize];
                let state = before.as_ref().map_or(old.state.clone(), |before| accumulators.added(&old.state, before));
                let state = if unread.are_any() { unread.cleared(&state) } else { state };
                *numbers.entry((old.plain, state)).or_insert_with_key(|(_, state)| {
                    reached.push((old.plain, Station { plain: reached.len(), state: state.clone(), ..*old }));
                    reached.len() as u32 - 1
                })
            })
        };
        let start = onward(&mut reached, &route.start, None);
        let (mut moves, mut words): (Vec<Moves>, _) = (Vec::new(), 0);
        while let Some((old, station)) = reached.get(moves.len()) {
            let (next, state) = (route.moves[*old].as_ref(), station.state.clone());
            if let Some(next) = next {
                self.graph.meter.items(next.len() * (4 + state.breadth()))?;
                words += 20 + next.len() as u64 * (8 + 2 * next.total().words());
                Chain::room_for_moves(words)?;
            }
            moves.push(next.map(|next| onward(&mut reached, next, Some(state)).into()));
            if reached.len() > LOOP_STATES {
                return Err(self.too_many_states(game, &mut reached.into_iter().map(|(_, own)| own.state)).into());
            }
        }
        Ok((Chain::new(moves, start), reached.into_iter().map(|(_, station)| station).collect()))
    }
}
