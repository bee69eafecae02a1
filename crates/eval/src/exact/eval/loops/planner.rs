//! Picks the solver for a loop. Nothing else does.

use super::dense::Dense;
use super::watch::Watch;
use crate::exact::eval::Evaluator;
use crate::exact::eval::memo::Followed;
use crate::exact::eval::space::{START, limit_of};
use crate::exact::graph::{Node, NodeKind, Reading};
use crate::exact::stop::Worked;
use crate::exact::value::Rolled;
use crate::solved::{Reason, Solved, Solver};
use dice::Limit;
use dice::chain::Chain;
use dice::quick::dense::Halt;
use lang::Quantity;
use parts::in_part;

/// Exact fractions grow with every state in which a round may change nothing, and otherwise only with every round.
const FEW_STATES: usize = 64;
const FEW_STATES_THAT_MOVE_ON: usize = 900;
const FEW_MOVES: u64 = 8_000;
/// A rule that chooses among rows is worked out for each pair of them, so its fractions have to be cheaper still.
const FEW_MOVES_FOR_EACH_PAIR: u64 = 150;
/// The least that a chain needs to hold one move.
const WORDS_IN_A_MOVE: u64 = 6;

enum Plan {
    Dense(Box<Dense>),
    Listed(Reason),
}

impl Evaluator<'_> {
    pub(in crate::exact::eval) fn solve_loop(&mut self, node: &Node, reading: Reading) -> Worked<Rolled> {
        in_part!(loops, |evaluator: &mut Evaluator, node: &Node, reading: Reading| -> Worked<Rolled> {
            evaluator.plan_and_solve(node, reading)
        })(self, node, reading)
    }

    fn plan_and_solve(&mut self, node: &Node, reading: Reading) -> Worked<Rolled> {
        if let Some(watch) = self.memo.watch.filter(|watch| watch.site == node.site && self.loops_open == 0) {
            return in_part!(courses, |evaluator: &mut Evaluator,
                                      node: &Node,
                                      reading: Reading,
                                      watch: Watch|
             -> Worked<Rolled> { evaluator.watched(node, reading, watch) })(
                self, node, reading, watch
            );
        }
        let is_a_game = matches!(node.kind, NodeKind::Game(..));
        let limit = limit_of(node);
        if limit.is_none()
            && let Some(known) = self.known_run(node, reading)
        {
            if !known.covers_its_start {
                self.roll(&node.parts[START])?;
            }
            return self.read_followed(&known, reading);
        }
        self.loops_open += 1;
        let plan = if limit.is_some() { Ok(Plan::Listed(Reason::HasALimit)) } else { self.plan(node, reading) };
        let result = plan.and_then(|plan| {
            let reason = match plan {
                Plan::Listed(reason) => reason,
                Plan::Dense(mut dense) => match solve_densely(&mut dense, self, node, reading) {
                    Ok(followed) => {
                        self.note_solved(node, Solver::Dense, dense.survey.states().count());
                        let key = self.keys(node);
                        return self.keep_followed(key, followed, reading);
                    }
                    Err(Halt::Limit(limit)) => return Err(limit.into()),
                    Err(Halt::GaveUp) => Reason::Intricate,
                },
            };
            match (is_a_game, limit) {
                (true, None) => play(self, node, reading, None, reason),
                (false, None) => list(self, node, reading, None, reason),
                (true, Some(limit)) => self.exactly(|exact| {
                    exact.then(limit, |exact, limit| {
                        play(exact, node, reading, Some(limit.natural(Quantity::Rounds)?), reason)
                    })
                }),
                (false, Some(limit)) => self.exactly(|exact| list(exact, node, reading, Some(limit), reason)),
            }
        });
        self.loops_open -= 1;
        result
    }

    fn plan(&mut self, node: &Node, reading: Reading) -> Worked<Plan> {
        // Exact figures are surveyed only to refuse a large loop at once. One inside another is seldom large.
        if !self.is_quick && self.loops_open > 1 {
            return Ok(Plan::Listed(Reason::Exact));
        }
        let effort = std::mem::take(&mut self.graph.effort);
        let dense = Dense::of(self, node);
        let effort = std::mem::replace(&mut self.graph.effort, effort);
        self.graph.meter.items(10 * effort)?;
        let mut dense = match dense {
            Ok(dense) => Box::new(dense),
            Err(reason) => return Ok(Plan::Listed(reason)),
        };
        match dense.make_survey(self, if self.is_quick { reading } else { Reading::LastState }) {
            Err(Halt::Limit(Limit::LoopStates)) => return Err(self.too_many_states(node, &mut dense.states()).into()),
            Err(Halt::Limit(limit)) => return Err(limit.into()),
            Err(Halt::GaveUp) => return Ok(Plan::Listed(Reason::Intricate)),
            Ok(()) => {}
        }
        let survey = &dense.survey;
        let is_light = survey.moves <= FEW_MOVES && !(survey.is_endless && (survey.has_lengths() || node.chooses));
        let few = if is_light { FEW_STATES_THAT_MOVE_ON } else { FEW_STATES };
        let is_one_of_many = self.graph.vocabulary.mechanic.inputs.iter().any(|input| input.among.is_some());
        if !self.is_quick {
            Chain::room_for_moves(survey.moves * WORDS_IN_A_MOVE)?;
            Ok(Plan::Listed(Reason::Exact))
        } else if survey.states().count() <= few && (!is_one_of_many || survey.moves <= FEW_MOVES_FOR_EACH_PAIR) {
            Ok(Plan::Listed(Reason::Small))
        } else {
            Ok(Plan::Dense(dense))
        }
    }

    pub(super) fn note_solved(&mut self, node: &Node, solver: Solver, states: usize) {
        if let Some(solved) = &mut self.memo.solved {
            solved.push(Solved { span: node.site.span, solver, states });
        }
    }
}

fn solve_densely(
    dense: &mut Dense,
    evaluator: &mut Evaluator,
    node: &Node,
    reading: Reading,
) -> Result<Followed, Halt> {
    in_part!(dense, |dense: &mut Dense,
                     evaluator: &mut Evaluator,
                     node: &Node,
                     reading: Reading|
     -> Result<Followed, Halt> { dense.solve(evaluator, node, reading) })(dense, evaluator, node, reading)
}

fn list(
    evaluator: &mut Evaluator,
    node: &Node,
    reading: Reading,
    limit: Option<&Node>,
    reason: Reason,
) -> Worked<Rolled> {
    in_part!(chains, |evaluator: &mut Evaluator,
                      node: &Node,
                      reading: Reading,
                      limit: Option<&Node>,
                      reason: Reason|
     -> Worked<Rolled> { evaluator.list(node, reading, limit, reason) })(evaluator, node, reading, limit, reason)
}

fn play(
    evaluator: &mut Evaluator,
    node: &Node,
    reading: Reading,
    limit: Option<u64>,
    reason: Reason,
) -> Worked<Rolled> {
    in_part!(best_play, |evaluator: &mut Evaluator,
                         node: &Node,
                         reading: Reading,
                         limit: Option<u64>,
                         reason: Reason|
     -> Worked<Rolled> { evaluator.play(node, reading, limit, reason) })(evaluator, node, reading, limit, reason)
}
