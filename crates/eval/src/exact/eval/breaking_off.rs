//! When to break off a battle, where its `until` is a choice. This is worked out on the fight's own grid.

use super::Evaluator;
use super::board::Stage;
use super::choosing::is_yes_or_no;
use super::fight::{Fields, Fight};
use super::space::SCORE;
use crate::exact::decision::{Decision, Situation};
use crate::exact::graph::Node;
use crate::exact::stop::Worked;
use crate::exact::value::{Fork, Shared, Value};
use dice::quick::{Duel, Fire, Stand, Worths};
use dice::{Dist, Number, quick};
use rustc_hash::FxHashMap;

/// A clock that has not stopped after so many rounds is left to the general way.
const MOST_PHASES: usize = 12;

/// Every state, while the clock stands at one value.
struct Survey {
    fields: Fields,
    fire: Fire,
    stands: Vec<Stand>,
    exits: Vec<Exit>,
    is_chance: bool,
}

/// A state in which there is a choice.
struct Exit {
    /// Its place on the grid.
    at: usize,
    fork: Shared<Fork>,
    /// That for stopping there.
    score: Number,
}

/// Whether each option ends the fight. `None` if any leaves that open.
fn endings(fork: &Fork) -> Option<Vec<bool>> {
    fork.options.iter().map(|(_, rolled)| rolled.only()?.condition().ok()).collect()
}

impl Fight<'_> {
    /// Settles, for each phase and state, whether the fight ends there. False if the game has another shape.
    pub fn plan(&mut self, evaluator: &mut Evaluator, game: &Node, keys: &[u32]) -> Worked<bool> {
        let (first_fields, first_states) = (self.fields.clone(), self.duel.clone());
        let mut surveys = Vec::new();
        loop {
            let next = self.wound_on(evaluator)?;
            let is_last = next == self.fields;
            let only = (surveys.is_empty() && !is_last).then_some(&first_states);
            let Some(survey) = self.survey(evaluator, &game.parts[SCORE], only)? else { return Ok(false) };
            surveys.push(survey);
            if is_last {
                break;
            } else if surveys.len() == MOST_PHASES {
                return Ok(false);
            }
            self.move_clock(evaluator, next)?;
        }
        let columns = self.size()[1];
        let mut plan: Vec<Vec<bool>> = vec![Vec::new(); surveys.len()];
        let mut close_calls = FxHashMap::default();
        let mut later = None;
        for (phase, survey) in surveys.iter().enumerate().rev() {
            let meter = &mut evaluator.graph.meter;
            let Some(worths) = Worths::of(&survey.stands, &survey.fire, later.as_ref(), meter)? else {
                return Ok(false);
            };
            plan[phase] = survey.stands.iter().map(|stand| matches!(stand, Stand::Ends(_))).collect();
            self.fields = survey.fields.clone();
            for Exit { at, fork, score } in &survey.exits {
                let lead = score.to_f64() - worths.fighting[*at];
                plan[phase][*at] = (lead > 0.0) == fork.get().chooser.is_ours;
                if lead.abs() <= 2.0 * worths.error {
                    let fields = self.fields_at([at / columns, at % columns]);
                    close_calls.insert(Value::Record(keys.iter().copied().zip(fields).collect()), [phase, *at]);
                } else if evaluator.memo.decisions.is_some() {
                    let both = [&quick::number(worths.fighting[*at]), score];
                    note(evaluator, fork.get(), both, worths.error, plan[phase][*at], survey.is_chance)?;
                }
            }
            later = Some(worths);
        }
        settle_exactly(evaluator, game, &close_calls, &mut plan)?;
        self.duel = first_states;
        self.move_clock(evaluator, first_fields)?;
        self.plan = plan;
        Ok(true)
    }

    /// Looks at every state of this phase, or at `only` some.
    fn survey(&mut self, evaluator: &mut Evaluator, score: &Node, only: Option<&Duel>) -> Worked<Option<Survey>> {
        let [rows, columns] = self.size();
        let states: Vec<[usize; 2]> = match only {
            Some(duel) => duel.states().collect(),
            None => (0..rows * columns).map(|at| [at / columns, at % columns]).collect(),
        };
        let mut stands = vec![Stand::Unused; rows * columns];
        let mut exits = Vec::new();
        let mut is_chance = true;
        self.duel = Duel::new(rows, columns);
        for state in states {
            let at = state[0] * columns + state[1];
            let (fork, can_end, can_fight) = match self.until_at(evaluator, state)? {
                Value::Undecided(fork) => {
                    let Some(endings) = endings(fork.get()) else { return Ok(None) };
                    (Some(fork), endings.contains(&true), endings.contains(&false))
                }
                ends => (None, ends.condition()?, !ends.condition()?),
            };
            if can_fight {
                self.duel.put(state, 0.0);
                stands[at] = Stand::Fights;
            }
            if !can_end {
                continue;
            }
            let rolled = evaluator.with(score, &self.fields_at(state), Evaluator::roll_afresh)?;
            is_chance &= is_yes_or_no(&rolled);
            let score = evaluator.mean_score(&rolled)?;
            stands[at] = Stand::Ends(score.to_f64());
            match fork {
                Some(fork) if can_fight => {
                    stands[at] = Stand::Chooses { score: score.to_f64(), is_ours: fork.get().chooser.is_ours };
                    exits.push(Exit { at, fork, score });
                }
                // Its options are all alike, and only the general way notes such a choice.
                Some(_) if evaluator.memo.decisions.is_some() => return Ok(None),
                _ => {}
            }
        }
        let fields = self.fields.clone();
        Ok(self.aim(evaluator)?.then(|| Survey { fields, fire: self.fire().clone(), stands, exits, is_chance }))
    }
}

/// `worths` are those of fighting on and of stopping, within `error`.
fn note(
    evaluator: &mut Evaluator,
    fork: &Fork,
    worths: [&Number; 2],
    error: f64,
    stops: bool,
    is_chance: bool,
) -> Worked<()> {
    evaluator.graph.meter.items(80)?;
    let endings = endings(fork).unwrap_or_default();
    let worth = |((option, _), ends): (&(Value, _), &bool)| (option.clone(), worths[usize::from(*ends)].clone());
    let worths = fork.options.iter().zip(&endings).map(worth).collect();
    let best = endings.iter().position(|ends| *ends == stops).unwrap_or(0);
    let decision = Decision { worths, best, is_chance, error };
    evaluator.memo.decisions.get_or_insert_default().insert(Situation::at(fork, None), decision);
    Ok(())
}

/// Leaves to the general way the states in which floats cannot tell the options apart. They are mostly small ones.
fn settle_exactly(
    evaluator: &mut Evaluator,
    game: &Node,
    close_calls: &FxHashMap<Value, [usize; 2]>,
    plan: &mut [Vec<bool>],
) -> Worked<()> {
    if close_calls.is_empty() {
        return Ok(());
    }
    let board = evaluator.solved(game, &Dist::uniform(close_calls.keys().cloned()), None)?;
    for (spot, position) in (0..).zip(&board.positions) {
        if let Stage::Choosing(fork, Some(state)) = &position.stage
            && let Some([phase, at]) = close_calls.get(state)
        {
            plan[*phase][*at] = endings(fork.get()).is_some_and(|endings| endings[board.game.taken(spot)]);
        }
    }
    Ok(())
}
