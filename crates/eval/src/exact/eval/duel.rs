//! Follows a loop that has the shape of a battle, on a dense grid of floats.
//!
//! It gives up, with `None`, wherever the loop turns out to have another shape. The general way then takes over, and
//! meets any mistake in the rule itself.

use super::fight::Fight;
use super::memo::{Followed, Known};
use super::space::{NEXT, UNTIL};
use super::{Cutoffs, Evaluator};
use crate::exact::graph::{Node, NodeKind};
use crate::exact::stop::Worked;
use crate::exact::value::Value;
use dice::Dist;
use dice::chain::Chain;
use dice::quick::{Rounded, Run};
use std::collections::BTreeMap;

/// The least that the exact way needs to hold one move.
const WORDS_IN_A_MOVE: u64 = 6;

impl Evaluator<'_> {
    /// The last state and the length of a loop that is a battle, unless it is small enough for exact figures.
    pub(super) fn duel(&mut self, node: &Node, start: &Dist<Value>) -> Worked<Option<Followed>> {
        let keys: Vec<u32> = start.outcomes().take(1).flat_map(Value::fields).map(|(key, _)| *key).collect();
        let (followed, cutoffs) = self.giving_up_on_mistakes(|evaluator| {
            let Some(mut fight) = Fight::new(evaluator, [&node.parts[UNTIL], &node.parts[NEXT]], start)? else {
                return Ok(None);
            };
            if matches!(node.kind, NodeKind::Game(_)) && !fight.plan(evaluator, node, &keys)? {
                return Ok(None);
            }
            let mut has_begun = false;
            let run =
                Run::follow(fight.patience(), || fight.round(evaluator, std::mem::replace(&mut has_begun, true)))?;
            Ok(run.map(|run| (fight.last_states(), run)))
        })?;
        let Some((last_states, run)) = followed else { return Ok(None) };
        let mut merged: BTreeMap<Value, f64> = BTreeMap::new();
        for (fields, chance) in last_states {
            *merged.entry(Value::Record(keys.iter().copied().zip(fields).collect())).or_default() += chance;
        }
        self.graph.meter.items(merged.len() * 10)?;
        let Rounded { dist, slack } = Rounded::new(merged.into_iter(), run.slack);
        Ok(Some(Followed { last_state: Known { rolled: dist.into(), cutoffs, slack }, run }))
    }

    /// Refuses at once a battle whose exact moves could not be held, by counting those of its second round.
    pub(super) fn room_for_a_duel(&mut self, parts: [&Node; 2], start: &Dist<Value>) -> Worked<()> {
        let (moves, _) = self.giving_up_on_mistakes(|evaluator| {
            let Some(mut fight) = Fight::new(evaluator, parts, start)? else { return Ok(None) };
            for is_later in [false, true] {
                let Some(_) = fight.round(evaluator, is_later)? else { return Ok(None) };
            }
            fight.count_moves(evaluator)
        })?;
        Ok(Chain::room_for_moves(moves.unwrap_or(0) * WORDS_IN_A_MOVE)?)
    }

    /// Does some work exactly, and keeps its cut-offs apart.
    fn giving_up_on_mistakes<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Worked<Option<T>>,
    ) -> Worked<(Option<T>, Cutoffs)> {
        let outer = std::mem::take(&mut self.cutoffs);
        let result = self.exactly(work);
        let met = std::mem::replace(&mut self.cutoffs, outer);
        match result {
            Err(stop) if stop.is_out_of_steps() => Err(stop),
            result => Ok((result.ok().flatten(), met)),
        }
    }
}
