//! One run of a game that is solved exactly, but whose accumulators can reach too many totals to list.

use super::table::Table;
use crate::exact::eval::Evaluator;
use crate::exact::eval::loops::{Accumulators, Route};
use crate::exact::eval::space::START;
use crate::exact::graph::Node;
use crate::exact::stop::Worked;
use crate::exact::value::Value;
use dice::Dist;
use std::rc::Rc;

/// A game's route, with its chances as tables of stations.
pub struct Walk {
    route: Route,
    accumulators: Accumulators,
    start: Table<u32>,
    moves: Vec<Option<Table<u32>>>,
}

impl Evaluator<'_> {
    /// The last state and the rounds.
    pub(super) fn run_with_best_play(&mut self, game: &Node, limit: Option<u64>) -> Worked<Value> {
        let walk = self.walk_of(game, limit)?;
        let mut at = *walk.start.draw(&mut self.memo.sampler.luck) as usize;
        let (mut state, mut rounds) = (walk.route.stations[at].state.clone(), 0);
        while let Some(next) = &walk.moves[walk.route.stations[at].plain] {
            self.graph.meter.items(2 + state.breadth() / 2)?;
            at = *next.draw(&mut self.memo.sampler.luck) as usize;
            (state, rounds) = (walk.accumulators.added(&walk.route.stations[at].state, &state), rounds + 1);
        }
        Ok(Value::tuple([state, rounds.into()]))
    }

    fn walk_of(&mut self, game: &Node, limit: Option<u64>) -> Worked<Rc<Walk>> {
        let (nodes, mut values) = self.context(&game.parts)?;
        values.extend(limit.map(|limit| (limit as i64).into()));
        let context = (nodes, values);
        if let Some(known) = self.memo.sampler.walks.get(&context) {
            return Ok(known.clone());
        }
        let start = &self.roll(&game.parts[START])?;
        let accumulators = self.accumulators(game, start);
        let route = self.best_route(game, start, limit, &accumulators)?;
        let table = |next: &Rc<Dist<u32>>| Table::of(next.clone());
        let moves = route.moves.iter().map(|next| next.as_ref().map(table)).collect();
        let walk = Rc::new(Walk { start: table(&route.start.clone().into()), moves, route, accumulators });
        self.memo.sampler.walks.insert(context, walk.clone());
        Ok(walk)
    }
}
