//! One run of a game that is solved exactly, but whose accumulators can reach too many totals to list.

use super::sampler::Walk;
use super::table::Table;
use crate::exact::eval::Evaluator;
use crate::exact::eval::space::START;
use crate::exact::graph::Node;
use crate::exact::stop::Worked;
use crate::exact::value::Value;
use dice::Dist;
use std::rc::Rc;

impl Evaluator<'_> {
    /// The last state and the rounds.
    pub(super) fn run_with_best_play(&mut self, game: &Node, limit: Option<u64>) -> Worked<Value> {
        let walk = self.walk_of(game, limit)?;
        let mut at = *walk.start.draw(&mut self.memo.sampler.luck) as usize;
        let (mut state, mut rounds) = (walk.states[at].clone(), 0);
        while let Some(next) = &walk.moves[at] {
            self.graph.meter.items(2 + state.breadth() / 2)?;
            at = *next.draw(&mut self.memo.sampler.luck) as usize;
            (state, rounds) = (walk.accumulators.added(&walk.states[at], &state), rounds + 1);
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
        let route = self.best_route(game, start, limit)?;
        let table = |next: &Rc<Dist<u32>>| Table::of(next.clone());
        let of_plain: Vec<_> = route.moves.iter().map(|next| next.as_ref().map(|next| Rc::new(table(next)))).collect();
        let moves = route.stations.iter().map(|station| of_plain[station.plain].clone()).collect();
        let states = route.stations.into_iter().map(|station| station.state).collect();
        let walk = Rc::new(Walk { start: table(&route.start.into()), states, moves, accumulators: route.accumulators });
        self.memo.sampler.walks.insert(context, walk.clone());
        Ok(walk)
    }
}
