//! When to break a loop off, where its `until` is a choice.

use super::asking::{Asking, endings, halt};
use crate::exact::decision::{Decision, Situation};
use crate::exact::eval::Evaluator;
use crate::exact::eval::loops::{Accumulators, board};
use crate::exact::eval::space::UNTIL;
use crate::exact::graph::Node;
use crate::exact::value::{Fork, Shared, Value};
use dice::quick::dense::{self, Choice, Halt, Id, Rule, Stage, Survey};
use dice::{Dist, Limit, Meter, quick};
use rustc_hash::FxHashMap;

/// What may be spent on the states in which floats cannot tell the options apart. They are mostly small ones. Where
/// this is not enough, the first option is taken, and the chance of coming there is added to the slack.
const STEPS_FOR_CLOSE_CALLS: u64 = 60_000_000;

/// Tells a game's first stage in which states the loop is broken off.
pub fn best_stops(
    asking: &mut Asking,
    game: &Node,
    keys: &[u32],
    round: &mut Stage,
    survey: &mut Survey,
) -> Result<(), Halt> {
    let choices = dense::best_stops(round, survey, asking)?;
    let state = |choice: &Choice| survey.states().get(choice.state);
    let record = |asking: &Asking, choice| {
        Value::Record(keys.iter().copied().zip(asking.answers.values(state(choice))).collect())
    };
    let close_calls = choices.iter().filter(|choice| choice.stops.is_none()).map(|choice| record(asking, choice));
    let close_calls: Vec<Value> = close_calls.collect();
    let settled = settle_exactly(asking.evaluator, game, close_calls)?;

    let Stage::Test(_, stops, _) = round else { return Err(Halt::GaveUp) };
    for choice in &choices {
        let ends = match choice.stops.or_else(|| settled.get(&record(asking, choice)).copied()) {
            Some(ends) => ends,
            None => {
                stops.guessed.number(state(choice));
                endings(fork(asking, game, state(choice))?.get()).ok_or(Halt::GaveUp)?[0]
            }
        };
        if ends {
            stops.taken.number(state(choice));
        }
        if asking.evaluator.memo.decisions.is_some() {
            note(asking, game, state(choice), choice, ends)?;
        }
    }
    Ok(())
}

fn fork(asking: &mut Asking, game: &Node, state: &[Id]) -> Result<Shared<Fork>, Halt> {
    let values = asking.answers.values(state);
    match asking.evaluator.with(&game.parts[UNTIL], &values, Evaluator::value).map_err(halt)? {
        Value::Undecided(fork) => Ok(fork),
        _ => Err(Halt::GaveUp),
    }
}

fn note(asking: &mut Asking, game: &Node, state: &[Id], choice: &Choice, ends: bool) -> Result<(), Halt> {
    asking.meter().items(80)?;
    let (fork, scores) = (fork(asking, game, state)?, asking.scores(state)?);
    let both = [quick::number(choice.going_on.value), asking.evaluator.mean_score(&scores).map_err(halt)?];
    let endings = endings(fork.get()).ok_or(Halt::GaveUp)?;
    let worth = |((option, _), ends): (&(Value, _), &bool)| (option.clone(), both[usize::from(*ends)].clone());
    let decision = Decision {
        worths: fork.get().options.iter().zip(&endings).map(worth).collect(),
        best: endings.iter().position(|own| *own == ends).unwrap_or(0),
        is_chance: !asking.answers.has_a_number_scored,
        leaves_out: Vec::new(),
        error: choice.going_on.error,
    };
    // One that was settled exactly is there already.
    asking.evaluator.memo.decisions.get_or_insert_default().entry(Situation::at(fork.get(), None)).or_insert(decision);
    Ok(())
}

/// Whether best play ends the loop in each of these states, as far as that can be afforded.
fn settle_exactly(evaluator: &mut Evaluator, game: &Node, states: Vec<Value>) -> Result<FxHashMap<Value, bool>, Limit> {
    let mut settled = FxHashMap::default();
    if states.is_empty() {
        return Ok(settled);
    }
    let meter = std::mem::replace(&mut evaluator.graph.meter, Meter::new(STEPS_FOR_CLOSE_CALLS));
    let solved = evaluator.solved(game, &Dist::uniform(states), None, Accumulators::default());
    let spent = STEPS_FOR_CLOSE_CALLS - std::mem::replace(&mut evaluator.graph.meter, meter).left();
    evaluator.graph.meter.spend(spent)?;
    for board in solved.iter() {
        for (spot, position) in (0..).zip(&board.positions) {
            if let board::Stage::Choosing(fork, Some(state)) = &position.stage {
                settled
                    .insert(state.clone(), endings(fork.get()).is_some_and(|endings| endings[board.game.taken(spot)]));
            }
        }
    }
    Ok(settled)
}
