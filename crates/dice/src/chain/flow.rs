//! Pours chance through a chain, visiting each state once and never reducing a fraction.

use super::states::Chain;
use crate::limits::room_on_the_way;
use crate::{Limit, Meter, Weight, sorted};

/// An amount for each state over one denominator, which grows only when a division demands it.
pub struct Ledger {
    pub amounts: Vec<Weight>,
    pub total: Weight,
    /// The states whose amounts may be above zero.
    live: Vec<u32>,
}

impl Ledger {
    pub fn new(states: usize, start: &[(u32, Weight)], total: &Weight) -> Self {
        let mut ledger = Self { amounts: vec![Weight::ZERO; states], total: total.clone(), live: Vec::new() };
        for (state, weight) in start {
            ledger.add(*state, weight, &Weight::ONE);
        }
        ledger
    }

    fn add(&mut self, state: u32, a: &Weight, b: &Weight) {
        let amount = &mut self.amounts[state as usize];
        if amount.is_zero() && !a.is_zero() {
            self.live.push(state);
        }
        amount.add_product(a, b);
    }

    fn divide(&mut self, state: u32, divisor: &Weight, meter: &mut Meter) -> Result<(), Limit> {
        meter.products(4, self.total.words(), divisor.words())?;
        let missing = divisor / &divisor.gcd(&(&self.amounts[state as usize] % divisor));
        if !missing.is_one() {
            self.live.retain(|state| !self.amounts[*state as usize].is_zero());
            self.total = &self.total * &missing;
            room_on_the_way(self.live.len() as u64, self.total.words())?;
            meter.products(self.live.len() as u64, self.total.words(), missing.words())?;
            for &state in &self.live {
                self.amounts[state as usize] = &self.amounts[state as usize] * &missing;
            }
        }
        self.amounts[state as usize] = &self.amounts[state as usize] / divisor;
        Ok(())
    }
}

/// `own * y[state] = inflow + Σ from[other] * y[other]`, where `y` is visits per unit of a state's weight.
struct Balance {
    own: Weight,
    /// By the places of other states in the cycle, in rising order.
    from: Vec<(usize, Weight)>,
}

impl Chain {
    /// Leaves each end state's chance in the ledger and, with `keep_visits`, each other state's `y`.
    pub(super) fn flow(&self, ledger: &mut Ledger, keep_visits: bool, meter: &mut Meter) -> Result<(), Limit> {
        let mut done = vec![false; self.moves.len()];
        for component in &self.components {
            let Some(moves) = &self.moves[component[0] as usize] else { continue };
            if let [state] = component[..] {
                ledger.divide(state, &moves.ways(|to| *to != state), meter)?;
            } else {
                self.solve_cycle(component, ledger, meter)?;
            }
            for state in component {
                done[*state as usize] = true;
            }
            for &state in component {
                let moves = self.moves[state as usize].as_ref().expect("a state in a cycle has moves");
                meter.products(moves.len() as u64, ledger.total.words(), moves.total().words())?;
                let amount = std::mem::take(&mut ledger.amounts[state as usize]);
                for (to, ways) in moves.entries().iter().filter(|(to, _)| !done[*to as usize]) {
                    ledger.add(*to, &amount, ways);
                }
                if keep_visits {
                    ledger.amounts[state as usize] = amount;
                }
            }
        }
        Ok(())
    }

    /// Sparse fraction-free elimination. The inflows stay in the ledger, where the answers replace them.
    fn solve_cycle(&self, component: &[u32], ledger: &mut Ledger, meter: &mut Meter) -> Result<(), Limit> {
        let mut states = component.to_vec();
        states.sort_unstable();
        let moves = |state: u32| self.moves[state as usize].as_ref().expect("a state in a cycle has moves");
        let balance = |state: &u32| Balance { own: moves(*state).ways(|to| to != state), from: Vec::new() };
        let mut balances: Vec<Balance> = states.iter().map(balance).collect();
        let mut feeds = vec![Vec::new(); states.len()];
        for (place, &state) in states.iter().enumerate() {
            for (to, ways) in moves(state).entries().iter().filter(|(to, _)| *to != state) {
                if let Ok(to) = states.binary_search(to) {
                    balances[to].from.push((place, ways.clone()));
                    feeds[place].push((to, ()));
                }
            }
        }
        let mut eliminated = Vec::new();
        while let Some((pivot, fed)) = balances.pop().zip(feeds.pop()) {
            let state = states[balances.len()];
            for (other, ()) in fed {
                let Some(balance) = balances.get_mut(other) else { continue };
                let terms = (balance.from.len() + pivot.from.len()) as u64;
                meter.products(terms * 12 + 200, balance.own.words() + 1, pivot.own.words() + 1)?;
                meter.products(6, ledger.total.words() + pivot.own.words(), pivot.own.words())?;
                let (_, link) = balance.from.pop().expect("it is fed by the state");
                balance.own = &balance.own * &pivot.own;
                for (_, weight) in &mut balance.from {
                    *weight = &*weight * &pivot.own;
                }
                for (source, weight) in &pivot.from {
                    if *source == other {
                        balance.own = &balance.own - &(&link * weight);
                    } else {
                        balance.weight_from(*source).add_product(&link, weight);
                        sorted::entry(&mut feeds[*source], other, || ());
                    }
                }
                let other = states[other];
                ledger.amounts[other as usize] = &ledger.amounts[other as usize] * &pivot.own;
                ledger.add(other, &ledger.amounts[state as usize].clone(), &link);
                balance.cancel(&mut ledger.amounts[other as usize]);
                room_on_the_way(terms, balance.own.words())?;
            }
            eliminated.push((state, pivot));
        }
        for (state, balance) in eliminated.iter().rev() {
            meter.products(balance.from.len() as u64, ledger.total.words(), balance.own.words())?;
            for (source, weight) in &balance.from {
                ledger.add(*state, &ledger.amounts[states[*source] as usize].clone(), weight);
            }
            ledger.divide(*state, &balance.own, meter)?;
        }
        Ok(())
    }
}

impl Balance {
    fn weight_from(&mut self, source: usize) -> &mut Weight {
        sorted::entry(&mut self.from, source, || Weight::ZERO)
    }

    fn cancel(&mut self, inflow: &mut Weight) {
        let weights = self.from.iter().map(|(_, weight)| weight);
        let common = weights.chain([&*inflow]).fold(self.own.clone(), |common, weight| common.gcd(weight));
        for weight in self.from.iter_mut().map(|(_, weight)| weight).chain([&mut self.own, inflow]) {
            *weight = &*weight / &common;
        }
    }
}
