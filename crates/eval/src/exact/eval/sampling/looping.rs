//! One run of a loop.

use super::drawing::Drawn;
use super::sampler::game_id;
use super::stopping::{Chance, Path};
use crate::exact::eval::Evaluator;
use crate::exact::eval::space::{NEXT, SCORE, START, UNTIL, limit_of, values};
use crate::exact::graph::{Node, NodeKind, Reading};
use crate::exact::stop::Worked;
use crate::exact::value::{Rolled, Value};
use dice::quick::share;
use lang::Quantity;
use rand::Rng;

/// The chance that a value of `until` ends the loop, where we want it to or not, and the opponent wants the opposite.
fn chance_of_ending(test: &Value, we_would_stop: bool) -> f64 {
    let Value::Undecided(fork) = test else { return f64::from(*test == Value::Bool(true)) };
    let of_an_option = |(_, led_to): &(Value, Rolled)| {
        let part = |(test, ways): &(Value, _)| share(ways, led_to.total()) * chance_of_ending(test, we_would_stop);
        led_to.entries().iter().map(part).sum::<f64>()
    };
    let chances = fork.get().options.iter().map(of_an_option);
    if fork.get().chooser.is_ours == we_would_stop { chances.fold(0.0, f64::max) } else { chances.fold(1.0, f64::min) }
}

fn numbers_in(value: &Value, figures: &mut Vec<f64>) {
    figures.extend(value.as_number().map(|number| number.to_f64()));
    value.fields().iter().for_each(|(_, field)| numbers_in(field, figures));
}

impl Evaluator<'_> {
    pub(super) fn draw_loop(&mut self, node: &Node, reading: Reading) -> Drawn {
        let is_a_game = matches!(node.kind, NodeKind::Game(..));
        if is_a_game && self.table(node, &Self::if_light)?.is_some() {
            self.memo.sampler.note_path(node, Path::default());
            return self.draw_exactly(node);
        }
        let run =
            self.stocked(&node.parts, &|evaluator| evaluator.deeper(&|evaluator| evaluator.run(node).map(Some)))?;
        Ok(run.map(|run| run.field_at(usize::from(reading != Reading::LastState)).clone()))
    }

    /// The last state and the rounds.
    fn run(&mut self, node: &Node) -> Worked<Value> {
        let is_a_game = matches!(node.kind, NodeKind::Game(..));
        let limit = limit_of(node).map(|limit| self.sure(limit)?.natural(Quantity::Rounds)).transpose()?;
        if is_a_game && node.parts[NEXT].is_undecided() {
            return self.run_with_best_play(node, limit);
        }
        let mut state = self.sure(&node.parts[START])?;
        let (mut path, mut side) = (Path::default(), 1.0);
        let mut round = 0;
        while Some(round as u64) != limit {
            let test = self.with(&node.parts[UNTIL], values(&state), Self::sure)?;
            let stops = match &test {
                Value::Undecided(fork) => {
                    side = if fork.get().chooser.is_ours { 1.0 } else { -1.0 };
                    self.memo.sampler.rough_choices.insert(fork.get().chooser.id);
                    let chance = self.chance_to_stop(node, &state, round, side)?;
                    let stops = self.memo.sampler.policies.get(&game_id(node)).is_some_and(|own| own.stops(&chance));
                    path.chances_to_stop.push(chance);
                    let ending = chance_of_ending(&test, stops == fork.get().chooser.is_ours);
                    ending >= 1.0 || (ending > 0.0 && self.memo.sampler.luck.random_bool(ending))
                }
                is_over => is_over.condition()?,
            };
            if stops {
                break;
            }
            state = self.with(&node.parts[NEXT], values(&state), Self::sure)?;
            round += 1;
        }
        if is_a_game && self.memo.sampler.paths.is_some() {
            path.end = side * self.score(node, &state)?;
            self.memo.sampler.note_path(node, path);
        }
        Ok(Value::tuple([state, (round as i64).into()]))
    }

    fn chance_to_stop(&mut self, game: &Node, state: &Value, round: usize, side: f64) -> Worked<Chance> {
        let score = side * self.score(game, state)?;
        let mut figures = vec![score];
        numbers_in(state, &mut figures);
        for id in [UNTIL, NEXT, SCORE].iter().flat_map(|part| &game.parts[*part].free) {
            numbers_in(self.bound(*id), &mut figures);
        }
        Ok(Chance { round, score, figures })
    }

    fn score(&mut self, game: &Node, state: &Value) -> Worked<f64> {
        let scores = self.with(&game.parts[SCORE], values(state), Self::roll)?;
        Ok(self.mean_score(&scores)?.to_f64())
    }

    fn sure(&mut self, part: &Node) -> Worked<Value> {
        Ok(self.draw(part)?.expect("a `given` in a loop is rolled again where it stands"))
    }
}
