//! What is possible in a loop, however unlikely: its states, its last states, and its lengths.

use super::rows::{NONE, Numbering, Rows, slot};
use super::rule::{Halt, Rule};
use super::sheets::End;
use super::stage::Stage;
use super::trace::{States, Trace};
use crate::Limit;
use crate::limits::{DENSE_TESTS, LOOP_STATES};

/// In [`Survey::furthest`], the loop ends.
const ENDS: u32 = NONE - 1;

/// How much is spent on finding after which rounds a loop can end. That may go through a state once for each round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// Nothing.
    None,
    /// A few times what the rest takes.
    Some,
    /// Whatever it takes.
    All,
}

/// All that is possible.
#[derive(Debug, Default)]
pub struct Survey {
    pub(super) states: States,
    /// For each state, one that it can lead to.
    furthest: Vec<u32>,
    /// Whether it can end after 0, 1, 2… rounds. Empty if that is not known.
    pub(super) can_end: Vec<bool>,
    /// The last of those holds for every later round too, or might where none is known.
    pub is_endless: bool,
    /// At least how many moves a chain of it would have.
    pub moves: u64,
}

impl Survey {
    /// Of a loop whose states have so many fields. Nothing is known until it has been [made](Self::make).
    pub fn new(fields: usize) -> Self {
        Self { states: States { reached: Numbering::new(fields), ends: Numbering::new(fields) }, ..Self::default() }
    }

    /// Those that a round may begin in, if the loop does not end there.
    pub fn states(&self) -> &Rows {
        &self.states.reached.rows
    }

    /// Whether it knows after which rounds the loop can end.
    pub fn has_lengths(&self) -> bool {
        !self.can_end.is_empty()
    }

    /// Finds the first states. `start` leads to them from a row of no columns.
    pub fn begin(&mut self, start: &mut Stage, rule: &mut dyn Rule) -> Result<(), Halt> {
        let mut nothing = Rows::new(0);
        nothing.push(&[]);
        Trace::of(start, nothing, &mut self.states, rule).map(drop)
    }

    /// Goes on from the first states, round by round. Once a round can reach all that the last could, so can every later
    /// one, and only states that are new need be gone through.
    pub fn make(&mut self, round: &mut Stage, patience: Patience, rule: &mut dyn Rule) -> Result<(), Halt> {
        let mut now: Vec<u32> = (0..self.states().count() as u32).collect();
        // The latest round that each state was reached for.
        let mut latest = vec![0; now.len()];
        let mut has_lengths = patience != Patience::None;
        let mut growing_since = if has_lengths { NONE } else { 0 };
        let (mut gone_through, mut last_news) = (0, 0);
        for count in 1.. {
            let known = self.states().count();
            let trace = self.go_through(&now, round, rule)?;
            let mut can_end = growing_since != NONE && self.can_end.last() == Some(&true);
            let (mut next, mut kept) = (Vec::new(), 0);
            trace.visit_ends(&mut |end| match end {
                Trace::Going(states) => {
                    for &state in states {
                        let before = std::mem::replace(slot(&mut latest, state), count);
                        kept += usize::from(before == count - 1);
                        if before == NONE || before < count.min(growing_since) {
                            next.push((state, before == count - 1));
                        }
                    }
                }
                _ => can_end = true,
            });
            self.can_end.push(can_end);
            gone_through += now.len();
            last_news = if self.states().count() > known { count } else { last_news };
            if growing_since == NONE {
                let is_tired = match patience {
                    Patience::All => (count - last_news) as usize > known,
                    _ => gone_through > 3 * known + 5_000,
                };
                has_lengths = kept == now.len() || !is_tired;
                growing_since = if kept == now.len() || is_tired { count - 1 } else { NONE };
            }
            next.retain(|(_, was_there)| growing_since == NONE || !was_there);
            now = next.into_iter().map(|(state, _)| state).collect();
            if now.is_empty() {
                break;
            }
        }
        self.is_endless = growing_since != NONE;
        if !has_lengths {
            self.can_end.clear();
        }
        if self.is_endless && !self.can_always_end() { Err(Halt::GaveUp) } else { Ok(()) }
    }

    pub(super) fn go_through(&mut self, states: &[u32], round: &mut Stage, rule: &mut dyn Rule) -> Result<Trace, Halt> {
        let mut rows = Rows::new(self.states().width());
        for state in states {
            rows.push(&[self.states().get(*state as usize)]);
        }
        let trace = match Trace::of(round, rows, &mut self.states, rule) {
            // A chain could not hold them either.
            Err(Halt::GaveUp) if self.states().count() > LOOP_STATES => return Err(Limit::LoopStates.into()),
            trace => trace?,
        };
        if matches!(round, Stage::Fork(test, _) | Stage::Test(test, ..) if test.cases_met() > DENSE_TESTS) {
            return Err(Limit::LoopStates.into());
        }
        let mut new = 0;
        for (row, state) in states.iter().enumerate() {
            let furthest = slot(&mut self.furthest, *state);
            if *furthest == NONE {
                // Where a force can rout, none left is met before few left, so the last outcomes may change nothing.
                let [first, last] = [End::First, End::Last].map(|end| trace.furthest(row, end).unwrap_or(ENDS));
                *furthest = if first == ENDS || last == *state { first } else { last };
                new += 1;
            }
        }
        self.moves += trace.moves() / states.len().max(1) as u64 * new;
        Ok(trace)
    }

    /// Whether the last outcomes lead from every state to an end, as the most hits do in a fight. If they do not, only
    /// a chain can tell whether the loop may go on for ever.
    fn can_always_end(&self) -> bool {
        let mut first_walk = vec![NONE; self.furthest.len()];
        (0..self.furthest.len() as u32).all(|walk| {
            let mut state = walk;
            while state != ENDS && first_walk[state as usize] == NONE {
                first_walk[state as usize] = walk;
                state = self.furthest[state as usize];
            }
            state == ENDS || first_walk[state as usize] != walk
        })
    }
}
