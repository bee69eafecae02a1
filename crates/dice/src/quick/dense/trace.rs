//! Every way that some states can go through a round.

use super::rows::{Numbering, Rows, pick};
use super::rule::{Halt, Rule};
use super::sheets::{End, Sheets};
use super::stage::Stage;
use crate::Limit;
use crate::limits::DENSE_STATES;

/// What a [`Stage`] did with its rows.
#[derive(Debug)]
pub enum Trace {
    Phase {
        rows: Rows,
        sheets: Sheets,
        then: Box<Trace>,
    },
    /// For each row, its arm and its place among the rows of that.
    Fork(Vec<[u32; 2]>, Vec<Trace>),
    /// For each row, the number of its state.
    Going(Vec<u32>),
    Ended,
}

/// The states that have been met.
#[derive(Debug, Default)]
pub struct States {
    /// Those that a round may begin in, if the loop does not end there.
    pub reached: Numbering,
    pub ends: Numbering,
}

impl Trace {
    pub fn of(stage: &mut Stage, rows: Rows, states: &mut States, rule: &mut dyn Rule) -> Result<Self, Halt> {
        rule.meter().floats(500 + 120 * rows.count() as u64)?;
        let mut state = Vec::new();
        match stage {
            Stage::Phase(phase, then) => {
                let (sheets, new_rows) = Sheets::of(phase, &rows, rule)?;
                Ok(Self::Phase { rows, sheets, then: Self::of(then, new_rows, states, rule)?.into() })
            }
            Stage::Fork(..) | Stage::Test(..) => {
                let mut parted = vec![Rows::new(rows.width()); stage.arms().len()];
                let mut routes = Vec::with_capacity(rows.count());
                for row in 0..rows.count() {
                    let arm = stage.arm(rows.get(row), rule)?;
                    routes.push([arm as u32, parted[arm].count() as u32]);
                    parted[arm].push(&[rows.get(row)]);
                }
                drop(rows);
                let mut arms = Vec::new();
                for (arm, rows) in stage.arms().iter_mut().zip(parted) {
                    arms.push(Self::of(arm, rows, states, rule)?);
                }
                Ok(Self::Fork(routes, arms))
            }
            Stage::Going(fields) => {
                let mut numbers = Vec::with_capacity(rows.count());
                states.reached.make_room_for(rows.count().min(DENSE_STATES));
                for row in 0..rows.count() {
                    pick(rows.get(row), fields, &mut state);
                    numbers.push(states.reached.number(&state) as u32);
                    if states.reached.rows.count() > DENSE_STATES {
                        return Err(Limit::LoopStates.into());
                    }
                }
                Ok(Self::Going(numbers))
            }
            Stage::Ended(fields) => {
                for row in 0..rows.count() {
                    pick(rows.get(row), fields, &mut state);
                    states.ends.number(&state);
                }
                Ok(if rows.count() == 0 { Self::Going(Vec::new()) } else { Self::Ended })
            }
        }
    }

    /// Each trace in it that no other follows.
    pub fn visit_ends(&self, visit: &mut dyn FnMut(&Self)) {
        match self {
            Self::Phase { then, .. } => then.visit_ends(visit),
            Self::Fork(_, arms) => arms.iter().for_each(|arm| arm.visit_ends(visit)),
            Self::Going(_) | Self::Ended => visit(self),
        }
    }

    /// At least how many moves it would take to list where the rows go.
    pub fn moves(&self) -> u64 {
        match self {
            Self::Phase { sheets, then, .. } => sheets.moves.max(then.moves()),
            Self::Fork(_, arms) => arms.iter().map(Self::moves).sum(),
            Self::Going(_) | Self::Ended => 0,
        }
    }

    /// The state that a row leads to by one end of every move's outcomes. `None` if it ends the loop.
    pub fn furthest(&self, row: usize, end: End) -> Option<u32> {
        match self {
            Self::Phase { sheets, then, .. } => then.furthest(sheets.furthest(row, end), end),
            Self::Fork(routes, arms) => arms[routes[row][0] as usize].furthest(routes[row][1] as usize, end),
            Self::Going(states) => Some(states[row]),
            Self::Ended => None,
        }
    }
}
