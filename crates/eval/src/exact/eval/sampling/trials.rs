//! As many trials as the steps allow.

use super::drawing::Drawn;
use super::sampler::{GameId, game_id};
use super::stopping::Policy;
use crate::exact::eval::Evaluator;
use crate::exact::eval::space::{NEXT, limit_of};
use crate::exact::graph::{Node, NodeKind};
use crate::exact::stop::Worked;
use crate::exact::value::{Rolled, Value};
use dice::{Dist, Limit, Trials, Weight};
use rustc_hash::FxHashSet;
use std::ops::RangeInclusive;

const MOST_TRIALS: u64 = 10_000;
/// These are made even if they take all of the steps.
const FEWEST_TRIALS: u64 = 20;
/// The first estimate takes one part in this many of the steps that are left. Later ones mostly go over its trials again.
const SHARE_OF_THE_FIRST: u64 = 5;
const SHARE_OF_A_LATER_ONE: u64 = 30;
const SHARE_TO_LEARN: u64 = 8;

/// Its parts that are choices or games, or that hold any.
fn choosing_parts(node: &Node) -> Vec<&Node> {
    let (mut parts, mut seen, mut waiting) = (Vec::new(), FxHashSet::default(), vec![node]);
    while let Some(node) = waiting.pop() {
        if node.chooses && seen.insert(node.id) {
            parts.push(node);
            waiting.extend(&node.parts);
        }
    }
    parts
}

/// Those in which the only choice may be when to stop.
fn games_to_learn(node: &Node) -> Vec<GameId> {
    let is_to_learn = |part: &&Node| matches!(part.kind, NodeKind::Game(..)) && !part.parts[NEXT].is_undecided();
    choosing_parts(node).into_iter().filter(is_to_learn).map(game_id).collect()
}

/// Whether each of its choices is in a game that every trial plays, and that is solved for all of its cases at once.
fn is_solved_whole(node: &Node) -> bool {
    let is_in_this_game = |part: &&Node| match &part.kind {
        NodeKind::Choose(chooser) => chooser.is_in_a_game,
        kind => !matches!(kind, NodeKind::Game(..)),
    };
    let (mut seen, mut waiting) = (FxHashSet::default(), vec![node]);
    while let Some(node) = waiting.pop() {
        match node.kind {
            _ if !node.chooses || !seen.insert(node.id) => {}
            NodeKind::Let | NodeKind::Lambda(_) | NodeKind::Apply(_) | NodeKind::Retry => waiting.extend(&node.parts),
            NodeKind::Game(..)
                if node.free.is_empty()
                    && node.parts[NEXT].is_undecided()
                    && limit_of(node).is_none_or(|limit| !limit.rolls)
                    && choosing_parts(node)[1..].iter().all(is_in_this_game) => {}
            _ => return false,
        }
    }
    true
}

impl Evaluator<'_> {
    /// Marks every choice in a node as one that may fall short of best play.
    pub(super) fn doubt_the_choices_in(&mut self, node: &Node) {
        for part in choosing_parts(node) {
            if let NodeKind::Choose(chooser) = &part.kind {
                self.memo.sampler.rough_choices.insert(chooser.id);
            }
        }
    }

    /// The chances of a node that reads no variable: exact if it is light, and otherwise as its trials fall.
    pub(in crate::exact::eval) fn estimate(&mut self, node: &Node) -> Worked<Rolled> {
        self.slack = 0.0;
        // Decisions are noted for advice, which must not rest on an estimated statistic, nor on which cases came up.
        let is_for_advice = self.memo.decisions.is_some();
        if is_for_advice && self.memo.sampler.trials.is_some() {
            return Err(Limit::Steps.into());
        } else if let Some(rolled) = self.if_light(node)?.filter(|rolled| self.is_near_enough(rolled)) {
            return Ok(rolled);
        } else if is_for_advice && !is_solved_whole(node) {
            return Err(Limit::Steps.into());
        }
        self.memo.sampler.depth = 0;
        self.learn_when_to_stop(node)?;
        let sampler = &mut self.memo.sampler;
        sampler.stocks.values_mut().for_each(|stock| stock.used = 0);
        let (most, share) =
            sampler.trials.map_or((MOST_TRIALS, SHARE_OF_THE_FIRST), |trials| (trials, SHARE_OF_A_LATER_ONE));
        let seen = self.trials_for_a_share(node, most, share)?;
        let (sampler, done) = (&mut self.memo.sampler, seen.len() as u64);
        sampler.trials.get_or_insert(done);
        let is_rough = |part: &&Node| matches!(&part.kind, NodeKind::Choose(chooser) if sampler.rough_choices.contains(&chooser.id));
        let own = Trials { count: done, play_roughly: choosing_parts(node).iter().any(is_rough) };
        sampler.fewest_trials = Some(sampler.fewest_trials.map_or(own, |fewest| fewest.looser(own)));
        if done < MOST_TRIALS {
            self.graph.meter.fall_short();
        }
        self.slack = 0.0;
        Ok(Dist::new(seen.into_iter().map(|value| (value, Weight::ONE)).collect(), done.into()).into())
    }

    fn learn_when_to_stop(&mut self, node: &Node) -> Worked<()> {
        let sampler = &mut self.memo.sampler;
        let mut games = games_to_learn(node);
        games.retain(|game| !sampler.well_learnt.contains(game));
        if games.is_empty() {
            return Ok(());
        }
        sampler.policies.retain(|game, _| !games.contains(game));
        sampler.paths = Some(games.into_iter().map(|game| (game, Vec::new())).collect());
        let trials = self.trials_for_a_share(node, MOST_TRIALS, SHARE_TO_LEARN);
        let sampler = &mut self.memo.sampler;
        let (all, trials) = (sampler.paths.take(), trials?.len());
        for (game, paths) in all.into_iter().flatten() {
            sampler.well_learnt.extend((4 * paths.len() >= trials).then_some(game));
            sampler.policies.insert(game, Policy::learnt(paths));
        }
        Ok(())
    }

    fn trials_for_a_share(&mut self, node: &Node, most: u64, share: u64) -> Worked<Vec<Value>> {
        self.trials(FEWEST_TRIALS..=most, self.graph.meter.left() / share, &|evaluator| evaluator.draw(node))
    }

    /// As many as take about so many steps, or half of those that are left. The first is not counted, since it may
    /// have a game to solve.
    pub(super) fn trials(
        &mut self,
        counts: RangeInclusive<u64>,
        steps: u64,
        draw: &dyn Fn(&mut Self) -> Drawn,
    ) -> Worked<Vec<Value>> {
        let mut seen = Vec::from_iter(draw(self)?);
        let floor = self.graph.meter.left() - steps.min(self.graph.meter.left() / 2);
        let (fewest, most) = counts.into_inner();
        while (seen.len() as u64) < most && ((seen.len() as u64) < fewest || self.graph.meter.left() > floor) {
            seen.extend(draw(self)?);
        }
        Ok(seen)
    }
}
