//! One run of a loop.

use super::drawing::Drawn;
use super::stopping::Path;
use crate::exact::eval::Evaluator;
use crate::exact::eval::space::{NEXT, SCORE, START, UNTIL, values};
use crate::exact::graph::{Node, NodeKind, Reading};
use crate::exact::stop::Worked;
use crate::exact::value::{Fork, Value};
use lang::Quantity;

fn is_of_stopping(fork: &Fork) -> bool {
    let offers = |stops: bool| fork.options.iter().any(|(_, led_to)| led_to.only() == Some(&Value::Bool(stops)));
    fork.options.len() == 2 && offers(true) && offers(false)
}

impl Evaluator<'_> {
    pub(super) fn draw_loop(&mut self, node: &Node, reading: Reading) -> Drawn {
        let is_a_game = matches!(node.kind, NodeKind::Game(_));
        if is_a_game && (node.parts[NEXT].is_undecided() || self.table(node, Self::if_light)?.is_some()) {
            return self.draw_exactly(node);
        }
        match self.stocked(&node.parts, &|evaluator| evaluator.deeper(&|evaluator| evaluator.run(node)))? {
            Some(run) => Ok(Some(run.field_at(usize::from(reading != Reading::LastState)).clone())),
            None => self.draw_exactly(node),
        }
    }

    /// The last state and the rounds. `None` on meeting a choice that is not simply whether to stop.
    fn run(&mut self, node: &Node) -> Drawn {
        let limit = node.parts.get(if matches!(node.kind, NodeKind::Game(_)) { SCORE } else { NEXT } + 1);
        let limit = limit.map(|limit| self.sure(limit)?.natural(Quantity::Rounds)).transpose()?;
        let mut state = self.sure(&node.parts[START])?;
        let (mut path, mut side) = (Path::default(), 1.0);
        let mut round = 0;
        while Some(round as u64) != limit {
            let stops = match self.with(&node.parts[UNTIL], values(&state), Self::sure)? {
                Value::Undecided(fork) if is_of_stopping(fork.get()) => {
                    side = if fork.get().chooser.is_ours { 1.0 } else { -1.0 };
                    let score = side * self.score(node, &state)?;
                    path.chances_to_stop.push((round, score));
                    self.memo
                        .sampler
                        .policies
                        .get(&node.parts[NEXT].id)
                        .is_some_and(|policy| policy.stops(round, score))
                }
                Value::Undecided(_) => return Ok(None),
                is_over => is_over.condition()?,
            };
            if stops {
                break;
            }
            state = self.with(&node.parts[NEXT], values(&state), Self::sure)?;
            round += 1;
        }
        if self.memo.sampler.paths.is_some() && !path.chances_to_stop.is_empty() {
            path.end = side * self.score(node, &state)?;
            self.memo.sampler.paths.get_or_insert_default().entry(node.parts[NEXT].id).or_default().push(path);
        }
        Ok(Some(Value::tuple([state, (round as i64).into()])))
    }

    fn score(&mut self, game: &Node, state: &Value) -> Worked<f64> {
        let scores = self.with(&game.parts[SCORE], values(state), Self::roll)?;
        Ok(self.mean_score(&scores)?.to_f64())
    }

    fn sure(&mut self, part: &Node) -> Worked<Value> {
        Ok(self.draw(part)?.expect("a `given` in a loop is rolled again where it stands"))
    }
}
