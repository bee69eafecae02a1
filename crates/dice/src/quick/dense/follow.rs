//! Pours chance through the stages, round after round, until all but nothing of it has ended.

use super::pour::{Line, Pour};
use super::rows::{Id, Numbering, Rows, pick};
use super::rule::{Halt, Rule};
use super::stage::{Phase, Stage};
use super::survey::Survey;
use crate::quick::{ROUNDING, Reach, Round, Run};

/// A smaller chance of being in one state, or of that and one tail of a roll, is dropped.
const LEAST_CARRIED: f64 = 1e-17;

/// How a loop ends.
#[derive(Debug)]
pub struct Ending {
    /// Every last state that is possible.
    pub states: Rows,
    /// The chance of each.
    pub chances: Vec<f64>,
    /// When. Its lengths hold only if the survey knew them.
    pub run: Run,
}

/// Rows, each with its chance.
struct Crowd {
    rows: Rows,
    chances: Vec<f64>,
}

impl Crowd {
    fn new(width: usize) -> Self {
        Self { rows: Rows::new(width), chances: Vec::new() }
    }

    fn with_room_for(count: usize, width: usize) -> Self {
        let mut crowd = Self::new(width);
        crowd.reserve(count);
        crowd
    }

    fn reserve(&mut self, more: usize) {
        self.rows.reserve(more);
        self.chances.reserve(more);
    }

    #[inline(always)]
    fn push(&mut self, pieces: &[&[Id]], chance: f64) {
        self.rows.push(pieces);
        self.chances.push(chance);
    }
}

/// What has come of the round so far.
struct Flow<'a> {
    rule: &'a mut dyn Rule,
    ends: &'a Numbering,
    end_chances: Vec<f64>,
    going: Crowd,
    ended: f64,
    slack: f64,
}

/// Follows a loop that has been surveyed. Each first state waits for as many rounds as `delay` says, so that those which
/// would come to the same states at different times go through them together.
pub fn follow(
    [start, round]: [&mut Stage; 2],
    survey: &Survey,
    delay: &dyn Fn(&[Id]) -> usize,
    rule: &mut dyn Rule,
) -> Result<Ending, Halt> {
    let (ends, width) = (&survey.states.ends, survey.states().width());
    let end_chances = vec![0.0; ends.rows.count()];
    let mut flow = Flow { rule, ends, end_chances, going: Crowd::new(width), ended: 0.0, slack: 0.0 };
    let mut certain = Crowd::new(0);
    certain.push(&[], 1.0);
    flow.through(start, certain)?;

    let first = std::mem::replace(&mut flow.going, Crowd::new(width));
    let mut waves: Vec<Vec<usize>> = Vec::new();
    for row in 0..first.rows.count() {
        let delay = delay(first.rows.get(row));
        waves.resize(waves.len().max(delay + 1), Vec::new());
        waves[delay].push(row);
    }
    let mut count = 0;
    let run = Run::follow(survey.can_end.len() + waves.len() + 1, || {
        for row in waves.get(count).into_iter().flatten() {
            flow.going.push(&[first.rows.get(*row)], first.chances[*row]);
        }
        let crowd = std::mem::replace(&mut flow.going, Crowd::new(width));
        flow.through(round, crowd)?;
        let can_end = survey.can_end.get(count).or(survey.can_end.last()) != Some(&false);
        count += 1;
        let reach = match survey.is_endless {
            _ if count < survey.can_end.len().max(waves.len()) => Reach::Changed,
            true => Reach::AsBefore,
            false => Reach::Nowhere,
        };
        let (ended, slack) = (std::mem::take(&mut flow.ended), std::mem::take(&mut flow.slack));
        let going = if count < waves.len() { 1.0 } else { flow.going.chances.iter().sum() };
        Ok::<_, Halt>(Some(Round { ended: can_end.then_some(ended), going, reach, slack }))
    })?;
    Ok(Ending { states: ends.rows.clone(), chances: flow.end_chances, run: run.ok_or(Halt::GaveUp)? })
}

impl Flow<'_> {
    fn through(&mut self, stage: &mut Stage, crowd: Crowd) -> Result<(), Halt> {
        self.rule.meter().floats(500 + 80 * crowd.chances.len() as u64)?;
        let mut state = Vec::new();
        match stage {
            _ if crowd.chances.is_empty() => {}
            Stage::Phase(phase, then) => {
                let crowd = self.roll(phase, crowd)?;
                self.through(then, crowd)?;
            }
            Stage::Fork(..) | Stage::Test(..) => {
                let part = |_| Crowd::with_room_for(crowd.chances.len(), crowd.rows.width());
                let mut parted: Vec<Crowd> = (0..stage.arms().len()).map(part).collect();
                for (row, chance) in crowd.chances.iter().enumerate() {
                    if matches!(stage, Stage::Test(_, stops, _) if stops.guessed.find(crowd.rows.get(row)).is_some()) {
                        self.slack += 2.0 * chance;
                    }
                    parted[stage.arm(crowd.rows.get(row), self.rule)?].push(&[crowd.rows.get(row)], *chance);
                }
                for (arm, crowd) in stage.arms().iter_mut().zip(parted) {
                    self.through(arm, crowd)?;
                }
            }
            Stage::Going(fields) => {
                self.going.reserve(crowd.chances.len());
                for (row, chance) in crowd.chances.iter().enumerate() {
                    pick(crowd.rows.get(row), fields, &mut state);
                    self.going.push(&[&state], *chance);
                }
            }
            Stage::Ended(fields) => {
                for (row, chance) in crowd.chances.iter().enumerate() {
                    pick(crowd.rows.get(row), fields, &mut state);
                    let sum = &mut self.end_chances[self.ends.find(&state).expect("the survey met every end")];
                    *sum += chance;
                    self.ended += chance;
                    // A sum is never off by more than what is added to it.
                    self.slack += (*sum * ROUNDING).min(*chance) + (self.ended * ROUNDING).min(*chance);
                }
            }
        }
        Ok(())
    }

    fn roll(&mut self, phase: &mut Phase, crowd: Crowd) -> Result<Crowd, Halt> {
        let [_, length] = phase.sizes();
        let mut keys = Numbering::new(phase.fixed.len());
        let mut pour = Pour::new(length);
        let mut key = Vec::new();
        for (row, &chance) in crowd.chances.iter().enumerate() {
            phase.key(crowd.rows.get(row), self.rule, &mut key)?;
            let known = pour.cells.len();
            let waiting = pour.next_row(keys.number(&key));
            waiting.chance = chance;
            phase.fans(crowd.rows.get(row), LEAST_CARRIED / chance, self.rule, &mut waiting.fans)?;
            let [down, along] = &waiting.fans;
            self.slack += chance * (down.slack + along.slack);
            let products = down.chances.len() * (along.chances.len() + 20) / 2;
            self.rule.meter().floats(100 + (products + 4 * (pour.cells.len() - known)) as u64)?;
            crate::chain::Chain::room_for_moves(4 * pour.cells.len() as u64).map_err(|_| Halt::GaveUp)?;
        }
        pour.finish();

        let carried = pour.cells.iter().filter(|chance| **chance >= LEAST_CARRIED).count();
        let mut moved = Crowd::with_room_for(carried, phase.width());
        for (Line { sheet, outcome, terms }, cells) in pour.lines.iter().zip(pour.cells.chunks(length)) {
            let mut sum = 0.0;
            for (along, &chance) in cells.iter().enumerate() {
                if chance < LEAST_CARRIED {
                    self.slack += chance;
                } else {
                    sum += chance;
                    moved.push(&[keys.rows.get(*sheet), phase.outcome(0, *outcome), phase.outcome(1, along)], chance);
                }
            }
            self.slack += sum * f64::from(terms + 2) * ROUNDING;
        }
        Ok(moved)
    }
}
