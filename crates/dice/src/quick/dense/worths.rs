//! When to stop, in a loop that a player may break off.
//!
//! A state is solved once all that it leads to are. It may also lead back to itself, so its worth is first found as a
//! sum with itself as the unknown. Any longer cycle is left to [`Game`](crate::game::Game).

use super::moves::Fan;
use super::rows::Id;
use super::rule::{Halt, Rule, Stand};
use super::stage::Stage;
use super::survey::Survey;
use super::trace::Trace;
use crate::game::Rough;
use crate::quick::ROUNDING;
use crate::quick::vector::weigh_pairs;

/// A tail of a roll with a smaller chance is left out.
const LEAST: f64 = 1e-17;

/// A worth, and the bound on its error.
type Worth = [f64; 2];

/// It spreads to every sum that it is in.
const UNKNOWN: Worth = [f64::NAN; 2];

/// A state in which a player chooses.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// Its place among the survey's states.
    pub state: usize,
    /// The mean score with one more round, and best play after it.
    pub going_on: Rough,
    /// Whether it is better to stop. `None` where the floats cannot tell.
    pub stops: Option<bool>,
}

/// A worth, but for a chance of coming back to the state that is being solved.
#[derive(Clone, Copy)]
struct Sum {
    onward: Worth,
    staying: f64,
}

/// The worth of each cell of each phase, as far as it is known. It has the shape of a [`Trace`].
struct Known {
    cells: Vec<Worth>,
    fans: [Fan; 2],
    then: Vec<Known>,
}

impl Known {
    fn nothing_of(trace: &Trace) -> Self {
        let (count, then) = match trace {
            Trace::Phase { sheets, then, .. } => (sheets.cells.len(), std::slice::from_ref(&**then)),
            Trace::Fork(_, arms) => (0, &arms[..]),
            Trace::Going(_) | Trace::Ended => (0, &[][..]),
        };
        Self {
            cells: vec![UNKNOWN; count],
            fans: Default::default(),
            then: then.iter().map(Self::nothing_of).collect(),
        }
    }
}

struct Solver<'a> {
    rule: &'a mut dyn Rule,
    worths: Vec<Worth>,
    /// No score is further from 0.
    scale: f64,
    state: usize,
    /// The states to solve, the next last.
    waiting: Vec<u32>,
}

/// Every choice in a loop whose round begins with a [`Stage::Test`]. It has been surveyed as if nobody ever stopped.
pub fn best_stops(round: &mut Stage, survey: &mut Survey, rule: &mut dyn Rule) -> Result<Vec<Choice>, Halt> {
    let all: Vec<u32> = (0..survey.states().count() as u32).collect();
    let trace = survey.go_through(&all, round, rule)?;
    let (Stage::Test(test, _, stages), Trace::Fork(routes, traces)) = (round, &trace) else { return Err(Halt::GaveUp) };
    let mut known = Known::nothing_of(&traces[1]);
    let mut solver = Solver { rule, worths: vec![UNKNOWN; all.len()], scale: 0.0, state: 0, waiting: all };
    let mut stands = Vec::new();
    for state in 0..solver.worths.len() {
        let stand = test.value(survey.states().get(state), solver.rule)?;
        stands.push(solver.stand(stand, survey.states().get(state))?);
    }

    let mut choices = Vec::new();
    let mut has_waited = vec![false; stands.len()];
    while let Some(state) = solver.waiting.last().map(|state| *state as usize) {
        let (stand, score) = stands[state];
        let stopping = [score, 4.0 * score.abs() * ROUNDING];
        if stand == Stand::Ends {
            solver.worths[state] = stopping;
        }
        if !solver.worths[state][0].is_nan() {
            solver.waiting.pop();
            continue;
        }
        solver.state = state;
        let Sum { onward, staying } = solver.sum(&mut stages[1], &traces[1], &mut known, routes[state][1] as usize)?;
        if onward[0].is_nan() {
            if std::mem::replace(&mut has_waited[state], true) {
                return Err(Halt::GaveUp);
            }
            continue;
        }
        let until_it_moves = onward.map(|part| part / (1.0 - staying));
        if !until_it_moves[1].is_finite() || staying >= 1.0 {
            return Err(Halt::GaveUp);
        }
        solver.worths[state] = until_it_moves;
        if stand != Stand::GoesOn {
            let lead = if stand == Stand::WeChoose { score - until_it_moves[0] } else { until_it_moves[0] - score };
            let stops = (lead.abs() > 2.0 * (until_it_moves[1] + stopping[1])).then_some(lead > 0.0);
            if lead > 0.0 {
                solver.worths[state] =
                    if stops.is_some() { stopping } else { [score, until_it_moves[1] + stopping[1]] };
            }
            let value = onward[0] + staying * solver.worths[state][0];
            choices.push(Choice { state, going_on: Rough { value, error: until_it_moves[1] + stopping[1] }, stops });
        }
    }
    Ok(choices)
}

impl Solver<'_> {
    /// With it comes the score for stopping there.
    fn stand(&mut self, number: Id, state: &[Id]) -> Result<(Stand, f64), Halt> {
        let stand = Stand::ALL[number as usize];
        let score = if stand == Stand::GoesOn { 0.0 } else { self.rule.score(state)? };
        self.scale = self.scale.max(score.abs());
        if score.is_finite() { Ok((stand, score)) } else { Err(Halt::GaveUp) }
    }

    /// The worth of one of a stage's rows. Any state that it needs and that is not solved is put on the waiting list.
    fn sum(&mut self, stage: &mut Stage, trace: &Trace, known: &mut Known, row: usize) -> Result<Sum, Halt> {
        match (stage, trace) {
            (Stage::Phase(phase, stage), Trace::Phase { rows, sheets, then }) => {
                let Known { cells, fans, then: later } = known;
                phase.fans(rows.get(row), LEAST, self.rule, fans)?;
                let [down, along] = &*fans;
                self.rule.meter().floats(100 + (down.chances.len() * (2 * along.chances.len() + 20)) as u64)?;
                let mut sum = Sum { onward: [0.0; 2], staying: 0.0 };
                for (line, &share) in (down.first..).zip(&down.chances).filter(|(_, share)| **share > 0.0) {
                    let first = sheets.cell(row, line, along.first);
                    let mut onward = weigh_pairs(&cells[first..], &along.chances);
                    if onward[0].is_nan() {
                        onward = [0.0; 2];
                        for (cell, &chance) in (first..).zip(&along.chances).filter(|(_, chance)| **chance > 0.0) {
                            let mut own = Sum { onward: cells[cell], staying: 0.0 };
                            if own.onward[0].is_nan() {
                                self.rule.meter().floats(50)?;
                                own = self.sum(stage, then, &mut later[0], sheets.cells[cell] as usize)?;
                                cells[cell] = if own.staying == 0.0 { own.onward } else { UNKNOWN };
                            }
                            onward = [0, 1].map(|part| onward[part] + chance * own.onward[part]);
                            sum.staying += share * chance * own.staying;
                        }
                    }
                    sum.onward = [0, 1].map(|part| sum.onward[part] + share * onward[part]);
                }
                let rounding = (down.chances.len() + along.chances.len() + 8) as f64 * ROUNDING;
                sum.onward[1] += 2.0 * self.scale * (down.slack + along.slack + rounding);
                Ok(sum)
            }
            (stage, Trace::Fork(routes, traces)) => {
                let [arm, row] = routes[row].map(|number| number as usize);
                self.sum(&mut stage.arms()[arm], &traces[arm], &mut known.then[arm], row)
            }
            (_, Trace::Going(states)) if states[row] as usize == self.state => {
                Ok(Sum { onward: [0.0; 2], staying: 1.0 })
            }
            (_, Trace::Going(states)) => {
                let onward = self.worths[states[row] as usize];
                self.waiting.extend(onward[0].is_nan().then_some(states[row]));
                Ok(Sum { onward, staying: 0.0 })
            }
            _ => Err(Halt::GaveUp),
        }
    }
}
