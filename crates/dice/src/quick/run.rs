//! A loop that is followed round by round, until all but nothing of it has ended.

use super::{ROUNDING, Rounded};
use crate::limits::{Limit, room_for};

/// A loop is followed until the chance that it is still going is less than this.
const ALL_BUT_OVER: f64 = 1e-15;
const MOST_ROUNDS: usize = 100_000;

/// Where a loop may be after a round, whatever the chance of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// It has surely ended.
    Nowhere,
    /// Just where it might have been before that round, so every later round is alike in what is possible.
    AsBefore,
    /// Elsewhere.
    Changed,
}

/// What came of one round, or of the start.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    /// The chance that the loop ends with it, if that is possible.
    pub ended: Option<f64>,
    /// The chance that it goes on.
    pub going: f64,
    /// Where it may go on from.
    pub reach: Reach,
    /// What this round adds to the slack.
    pub slack: f64,
}

/// When a loop ends.
#[derive(Clone, Debug)]
pub struct Run {
    /// For 0, 1, 2… rounds.
    ended: Vec<Option<f64>>,
    /// It may end after any greater number too.
    is_endless: bool,
    /// Of these chances, and of those of its last state.
    pub slack: f64,
}

/// The rounds that are still to come after some number, if there are any.
#[derive(Clone, Copy, Debug)]
pub struct Beyond {
    /// Their mean, and the mean of their square.
    pub moments: [f64; 2],
    /// How far off each of those may leave the like figure for the whole count.
    pub errors: [f64; 2],
}

impl Run {
    /// Takes rounds from `next`, the start first. `None` if `next` gives up, if the loop is too slow to end, or if what is
    /// possible is still changing `patience` rounds after it has all but ended.
    pub fn follow<E>(patience: usize, mut next: impl FnMut() -> Result<Option<Round>, E>) -> Result<Option<Self>, E> {
        let mut run = Self { ended: Vec::new(), is_endless: false, slack: 0.0 };
        let mut rounds_left = MOST_ROUNDS;
        while rounds_left > 0 {
            let Some(round) = next()? else { break };
            run.ended.push(round.ended);
            // The second term is for adding what has ended to what had before.
            run.slack += round.slack + ROUNDING;
            if round.going < ALL_BUT_OVER {
                if round.reach != Reach::Changed {
                    run.is_endless = round.reach == Reach::AsBefore;
                    run.slack += round.going;
                    // A loop that may go on and cannot end is a mistake, however unlikely.
                    return Ok((round.ended.is_some() || !run.is_endless).then_some(run));
                }
                rounds_left = rounds_left.min(patience);
            }
            rounds_left -= 1;
        }
        Ok(None)
    }

    /// The number of rounds. Where it has no limit, `None` stands for all that are above `horizon`.
    pub fn rounds(&self, horizon: u64) -> Result<Rounded<Option<u64>>, Limit> {
        let last = if self.is_endless { horizon } else { self.ended.len() as u64 - 1 };
        room_for(last, 1)?;
        let chance = |count: u64| self.ended.get(count as usize).copied().unwrap_or(Some(0.0));
        let listed = (0..=last).filter_map(|count| Some((Some(count), chance(count)?)));
        let rest = self.is_endless.then(|| (None, self.later(horizon).map(|(_, chance)| chance).sum()));
        Ok(Rounded::new(listed.chain(rest), self.slack + self.ended.len() as f64 * ROUNDING))
    }

    /// The rounds still to come after `horizon`.
    pub fn beyond(&self, horizon: u64) -> Beyond {
        let moment = |power| self.later(horizon).map(|(more, chance)| more.powi(power) * chance).sum::<f64>();
        // What had not ended is taken to last no longer again than all the rest did.
        let longest = 2.0 * self.ended.len() as f64;
        let slack = self.slack + self.ended.len() as f64 * ROUNDING;
        Beyond {
            moments: [1, 2].map(|power| if moment(0) > 0.0 { moment(power) / moment(0) } else { 1.0 }),
            errors: [1, 2].map(|power| slack * longest.powi(power)),
        }
    }

    fn later(&self, horizon: u64) -> impl Iterator<Item = (f64, f64)> {
        let later = self.ended.iter().skip(horizon as usize + 1);
        (1..).zip(later).map(|(more, chance)| (f64::from(more), chance.unwrap_or(0.0)))
    }
}
