//! Chains of states: where a loop ends, and after how many rounds.

mod downhill;
mod flow;
mod quick;
mod states;
mod visits;

pub use downhill::Downhill;
pub use states::{Chain, Moves};

use crate::limits::{MEMORY_WORDS, room_for};
use crate::{Dist, Limit, Meter, Number, Weight, order};
use flow::Ledger;

/// What a round costs however few states it moves. It also bounds the length of [`Progress::ended`].
const ITEMS_PER_ROUND: usize = 20;

/// A chain watched for some rounds.
#[derive(Debug)]
pub struct Progress {
    /// The weight of ending after exactly 0, 1, 2… rounds.
    pub ended: Vec<Weight>,
    /// The weight of each state in which it has not yet ended.
    pub going: Vec<(u32, Weight)>,
    /// What those weights are out of.
    pub total: Weight,
}

impl Chain {
    /// States are numbered by their place in `moves`; each must be reachable from `start`.
    pub fn new(moves: Vec<Moves>, start: Dist<u32>) -> Self {
        let components =
            order::components(moves.len(), &|state, nth| Some(moves[state].as_ref()?.entries().get(nth)?.0));
        Self { moves, start, components }
    }

    /// Those of each state.
    pub fn moves(&self) -> &[Moves] {
        &self.moves
    }

    /// Where it begins.
    pub fn start(&self) -> &Dist<u32> {
        &self.start
    }

    /// Refuses moves that are too many to hold.
    pub fn room_for_moves(words: u64) -> Result<(), Limit> {
        if words > MEMORY_WORDS * 2 { Err(Limit::Memory) } else { Ok(()) }
    }

    /// A state from which no end can be reached.
    pub fn stuck_state(&self) -> Option<u32> {
        let mut can_end = vec![false; self.moves.len()];
        for component in self.components.iter().rev() {
            let leaves = |state: &u32| {
                self.moves[*state as usize].as_ref().is_none_or(|to| to.outcomes().any(|to| can_end[*to as usize]))
            };
            if !component.iter().any(leaves) {
                return component.iter().min().copied();
            }
            for state in component {
                can_end[*state as usize] = true;
            }
        }
        None
    }

    /// The most rounds that the chain can run, if there is a most.
    pub fn longest_run(&self) -> Option<u64> {
        let mut longest = vec![0; self.moves.len()];
        for component in self.components.iter().rev() {
            let &[state] = &component[..] else { return None };
            for &to in self.moves[state as usize].iter().flat_map(|moves| moves.outcomes()) {
                if to == state {
                    return None;
                }
                longest[state as usize] = longest[state as usize].max(longest[to as usize] + 1);
            }
        }
        self.start.outcomes().map(|state| longest[*state as usize]).max()
    }

    /// The state in which the chain ends. No state may be stuck.
    pub fn last_state(&self, meter: &mut Meter) -> Result<Dist<u32>, Limit> {
        let mut ledger = Ledger::new(self.moves.len(), self.start.entries(), self.start.total());
        self.flow(&mut ledger, false, meter)?;
        Ok(Dist::new((0..).zip(ledger.amounts).collect(), ledger.total))
    }

    /// The mean number of rounds. No state may be stuck.
    pub fn mean_rounds(&self, meter: &mut Meter) -> Result<Number, Limit> {
        let visits = self.visits(self.start.entries(), self.start.total(), meter)?;
        Ok(visits.chance(|_| true))
    }

    /// The mean of the square of the number of rounds. Each visit is followed by a run of its own,
    /// and those runs add up to `n (n + 1) / 2`.
    pub fn mean_square_rounds(&self, meter: &mut Meter) -> Result<Number, Limit> {
        let visits = self.visits(self.start.entries(), self.start.total(), meter)?;
        let triangle = self.visits(visits.entries(), visits.total(), meter)?.chance(|_| true);
        Ok(&(&triangle + &triangle) - &visits.chance(|_| true))
    }

    /// The same chain, begun in the states in which `progress` left it. Its figures are those of
    /// the rounds still to come, given that there are any.
    pub fn resumed(&self, progress: &Progress) -> Option<Self> {
        let start = Dist::new(progress.going.clone(), progress.total.clone()).renormalised()?;
        Some(Self { moves: self.moves.clone(), start, components: self.components.clone() })
    }

    /// Runs the chain for up to `rounds` rounds.
    pub fn watch(&self, rounds: u64, meter: &mut Meter) -> Result<Progress, Limit> {
        let mut now = self.start.entries().to_vec();
        let mut total = self.start.total().clone();
        // Each round in which it can end, with the weight of that and the total at the time.
        let mut endings: Vec<(u64, Weight, Weight)> = Vec::new();
        let mut round = 0;
        let mut next = vec![Weight::ZERO; self.moves.len()];
        loop {
            let (over, going): (Vec<_>, Vec<_>) =
                now.into_iter().partition(|(state, _)| self.moves[*state as usize].is_none());
            if !over.is_empty() {
                endings.push((round, over.iter().map(|(_, weight)| weight).sum(), total.clone()));
            }
            if going.is_empty() || round == rounds {
                meter.products(endings.len() as u64, total.words(), total.words() / 2)?;
                let mut ended = vec![Weight::ZERO; round as usize + 1];
                for (round, weight, total_then) in &endings {
                    ended[*round as usize] = weight * &(&total / total_then);
                }
                return Ok(Progress { ended, going, total });
            }
            round += 1;
            meter.items(ITEMS_PER_ROUND)?;
            let moving =
                || going.iter().filter_map(|(state, weight)| Some((self.moves[*state as usize].as_ref()?, weight)));
            let common = moving().fold(Weight::ONE, |common, (moves, _)| common.lcm(moves.total()));
            total = &total * &common;
            room_for((going.len() + endings.len()) as u64, total.words())?;
            let mut reached = Vec::new();
            for (moves, weight) in moving() {
                meter.products(moves.len() as u64 + 2, total.words(), common.words())?;
                let share = weight * &(&common / moves.total());
                for (to, ways) in moves.entries() {
                    if next[*to as usize].is_zero() {
                        reached.push(*to);
                    }
                    next[*to as usize].add_product(&share, ways);
                }
            }
            now = reached.into_iter().map(|state| (state, std::mem::take(&mut next[state as usize]))).collect();
        }
    }
}
