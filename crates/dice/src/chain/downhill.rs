//! A chain that never comes back to a state once it has left it, in floats.
//!
//! Its states are put in order once. Any start then takes a single pass, so a sweep over starts shares all but that.

use crate::limits::SHORT_WORDS;
use crate::quick::{ROUNDING, ROUNDINGS_IN_A_SHARE, Rounded, share};
use crate::{Dist, Limit, Meter, order};

/// A chance is never let fall below this, so that a state is possible just where its chance is above 0.
const FAINTEST: f64 = 1e-100;

/// The states that have been put in order so far.
#[derive(Debug, Default)]
pub struct Downhill {
    /// Each comes after all that it leads to.
    steps: Vec<Step>,
    /// By a state, its place among those.
    places: Vec<u32>,
    /// A place and its chance, given that the state is left.
    moves: Vec<(u32, f64)>,
    has_a_cycle: bool,
}

#[derive(Debug)]
struct Step {
    state: u32,
    /// Empty where the chain ends.
    moves: std::ops::Range<u32>,
    /// How many moves lead here.
    sources: u32,
    /// About how long the exact weights of a run from here would be.
    bits: u64,
}

impl Downhill {
    /// Takes in any new states, up to `count`. No earlier state leads to one of those.
    pub fn extend<'a>(
        &mut self,
        count: usize,
        moves: &dyn Fn(usize) -> Option<&'a Dist<u32>>,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let known = self.places.len();
        self.places.resize(count, 0);
        // A move to an earlier state counts as staying, which has no bearing on the order.
        let successor = |new: usize, nth: usize| {
            Some(moves(known + new)?.entries().get(nth)?.0.checked_sub(known as u32).unwrap_or(new as u32))
        };
        for component in order::components(count - known, &successor).iter().rev() {
            let state = known as u32 + component[0];
            let own = moves(state as usize);
            self.has_a_cycle |= component.len() > 1 || own.and_then(Dist::only) == Some(&state);
            if self.has_a_cycle {
                break;
            }
            meter.items(2 + own.map_or(0, Dist::len))?;
            self.add(state, own);
        }
        Ok(())
    }

    fn add(&mut self, state: u32, moves: Option<&Dist<u32>>) {
        let (first, mut bits) = (self.moves.len() as u32, 0);
        if let Some(moves) = moves {
            let leaving = moves.ways(|to| *to != state);
            for (to, ways) in moves.entries().iter().filter(|(to, _)| *to != state) {
                let place = self.places[*to as usize];
                self.moves.push((place, share(ways, &leaving).max(FAINTEST)));
                self.steps[place as usize].sources += 1;
                bits = bits.max(self.steps[place as usize].bits + leaving.bits() - 1);
            }
        }
        self.places[state as usize] = self.steps.len() as u32;
        self.steps.push(Step { state, moves: first..self.moves.len() as u32, sources: 0, bits });
    }

    /// The state in which the chain ends. `None` if it has a cycle, or if its exact weights may well be short.
    pub fn last_state(&self, start: &Dist<u32>, meter: &mut Meter) -> Result<Option<Rounded<u32>>, Limit> {
        let place = |state: &u32| self.places[*state as usize] as usize;
        if self.has_a_cycle || start.outcomes().all(|state| self.steps[place(state)].bits <= 64 * SHORT_WORDS) {
            return Ok(None);
        }
        let mut chances = vec![0.0; start.outcomes().map(place).max().map_or(0, |top| top + 1)];
        for (state, ways) in start.entries() {
            chances[place(state)] = share(ways, start.total()).max(FAINTEST);
        }
        let (mut ends, mut roundings, mut products) = (Vec::new(), 0.0, chances.len());
        for (place, step) in self.steps[..chances.len()].iter().enumerate().rev() {
            let chance: f64 = chances[place];
            if chance == 0.0 {
                continue;
            }
            roundings += chance * (f64::from(step.sources) + ROUNDINGS_IN_A_SHARE + 2.0);
            if step.moves.is_empty() {
                ends.push((step.state, chance));
            }
            products += 4 + 2 * step.moves.len();
            for &(to, share) in &self.moves[step.moves.start as usize..step.moves.end as usize] {
                chances[to as usize] += chance.max(FAINTEST) * share;
            }
        }
        meter.floats(products as u64)?;
        ends.sort_by_key(|(state, _)| *state);
        Ok(Some(Rounded::new(ends.into_iter(), roundings * ROUNDING)))
    }
}
