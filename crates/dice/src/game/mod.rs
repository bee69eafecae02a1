//! Games of dice and choices, and the best way to play them.
//!
//! A game is solved from its end, in floats with proven bounds. Fractions are worked out only where the floats cannot
//! tell two options apart, so the options taken are always exactly the best.

mod cycle;
mod figure;
mod spot;

pub use figure::Rough;
pub use spot::Spot;

use crate::{Limit, Meter, Number, order};
use cycle::{Choice, Cycle, is_better, known};
use figure::Figure;

/// A game, and as much of its solution as has been found.
pub struct Game {
    spots: Vec<Spot>,
    /// Each comes after those that it leads to.
    cycles: Vec<Vec<u32>>,
    cycle_of: Vec<usize>,
    taken: Vec<usize>,
    rough: Vec<Option<Rough>>,
    exact: Vec<Option<Number>>,
}

impl Game {
    /// Spots are numbered by their places.
    pub fn new(spots: Vec<Spot>) -> Self {
        let count = spots.len();
        let mut cycles = order::components(count, &|spot, nth| spots[spot].successor(nth));
        cycles.reverse();
        let mut cycle_of = vec![0; count];
        for (at, members) in cycles.iter_mut().enumerate() {
            members.sort_unstable();
            for spot in members {
                cycle_of[*spot as usize] = at;
            }
        }
        Self { spots, cycles, cycle_of, taken: vec![0; count], rough: vec![None; count], exact: vec![None; count] }
    }

    /// A spot, by its number.
    pub fn spot(&self, spot: u32) -> &Spot {
        &self.spots[spot as usize]
    }

    /// Spots among which some way of playing stays for ever. Empty if the game ends however it is played.
    pub fn trap(&self, meter: &mut Meter) -> Result<Vec<u32>, Limit> {
        for members in &self.cycles {
            let trap = Cycle { spots: &self.spots, members }.trap(meter)?;
            if !trap.is_empty() {
                return Ok(trap);
            }
        }
        Ok(Vec::new())
    }

    /// Finds the best option at every choice, and of equals the first. The game must have no trap.
    pub fn solve(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        for at in 0..self.cycles.len() {
            let cycle = Cycle { spots: &self.spots, members: &self.cycles[at] };
            cycle.improve(&mut self.taken, &mut self.rough, meter)?;
            let is_clear = cycle.choices().all(|Choice { spot, is_ours, options }| {
                let best = options[self.taken[spot]];
                let is_worse = |other: u32| is_better(is_ours, known(&self.rough, best), known(&self.rough, other));
                options.iter().all(|other| *other == best || is_worse(*other))
            });
            if !is_clear {
                self.solve_exactly(at, meter)?;
            }
        }
        Ok(())
    }

    /// The place of the best option of a choice.
    pub fn taken(&self, choice: u32) -> usize {
        self.taken[choice as usize]
    }

    /// The mean score from a spot on, with best play.
    pub fn rough_worth(&self, spot: u32) -> Rough {
        *known(&self.rough, spot)
    }

    /// The same as fractions.
    pub fn exact_worths(&mut self, spots: &[u32], meter: &mut Meter) -> Result<Vec<Number>, Limit> {
        let mut is_needed = vec![false; self.cycles.len()];
        let mut waiting = spots.to_vec();
        while let Some(spot) = waiting.pop() {
            let at = self.cycle_of[spot as usize];
            if self.exact[spot as usize].is_some() || std::mem::replace(&mut is_needed[at], true) {
                continue;
            }
            for member in &self.cycles[at] {
                match self.spot(*member) {
                    Spot::Choice { options, .. } => waiting.push(options[self.taken(*member)]),
                    other => waiting.extend(other.successors()),
                }
            }
        }
        for at in (0..is_needed.len()).filter(|at| is_needed[*at]) {
            Cycle { spots: &self.spots, members: &self.cycles[at] }.evaluate(&self.taken, &mut self.exact, meter)?;
        }
        Ok(spots.iter().map(|spot| known(&self.exact, *spot).clone()).collect())
    }

    fn solve_exactly(&mut self, at: usize, meter: &mut Meter) -> Result<(), Limit> {
        let onward = self.cycles[at].iter().flat_map(|member| self.spot(*member).successors());
        let outside: Vec<u32> = onward.filter(|next| self.cycle_of[*next as usize] != at).collect();
        self.exact_worths(&outside, meter)?;
        let cycle = Cycle { spots: &self.spots, members: &self.cycles[at] };
        cycle.improve(&mut self.taken, &mut self.exact, meter)?;
        for Choice { spot, options, .. } in cycle.choices() {
            let is_as_good = |option: &u32| self.exact[*option as usize] == self.exact[spot];
            self.taken[spot] = options.iter().position(is_as_good).unwrap_or(self.taken[spot]);
        }
        for member in cycle.members {
            self.rough[*member as usize] = Some(Rough::of(known(&self.exact, *member)));
        }
        Ok(())
    }
}
