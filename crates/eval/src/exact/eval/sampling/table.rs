//! A roll's chances, as floats to draw from.

use crate::exact::value::Value;
use dice::Dist;
use dice::quick::share;
use rand::{Rng, RngCore};
use rand_pcg::Pcg64;
use std::rc::Rc;

pub struct Table<T = Value> {
    rolled: Rc<Dist<T>>,
    /// The chance of each outcome or an earlier one.
    reached: Vec<f64>,
}

/// How many of some rolls pass, with this chance each. Each is a random fraction, and all are compared with the chance
/// together, a binary digit at a time.
fn passes(mut undecided: u64, mut chance: f64, luck: &mut Pcg64) -> u64 {
    let mut passed = 0;
    while undecided > 0 {
        let ones = |first: u64| u64::from((luck.next_u64() >> 64u64.saturating_sub(undecided - first)).count_ones());
        let lower: u64 = (0..undecided).step_by(64).map(ones).sum();
        chance *= 2.0;
        if chance >= 1.0 {
            (passed, undecided, chance) = (passed + lower, undecided - lower, chance - 1.0);
        } else {
            undecided = lower;
        }
    }
    passed
}

impl<T> Table<T> {
    pub fn of(rolled: Rc<Dist<T>>) -> Self {
        let mut ways = dice::Weight::ZERO;
        let add = |(_, own): &(T, _)| {
            ways += own;
            share(&ways, rolled.total())
        };
        Self { reached: rolled.entries().iter().map(add).collect(), rolled }
    }

    fn outcome(&self, at: usize) -> &T {
        &self.rolled.entries()[at.min(self.reached.len() - 1)].0
    }

    pub fn draw(&self, luck: &mut Pcg64) -> &T {
        let drawn: f64 = luck.random();
        self.outcome(self.reached.partition_point(|reached| *reached <= drawn))
    }

    /// The outcomes of many rolls, with how often each came up. One may be listed more than once.
    pub fn draw_many(&self, mut count: u64, luck: &mut Pcg64) -> Vec<(&T, u64)> {
        if count <= 2 * self.reached.len() as u64 {
            return (0..count).map(|_| (self.draw(luck), 1)).collect();
        }
        let (mut drawn, mut before) = (Vec::new(), 0.0);
        for (at, reached) in self.reached.iter().enumerate() {
            let is_last = at + 1 == self.reached.len() || *reached >= 1.0;
            let times = if is_last { count } else { passes(count, (reached - before) / (1.0 - before), luck) };
            drawn.push((self.outcome(at), times));
            (count, before) = (count - times, *reached);
            if count == 0 {
                break;
            }
        }
        drawn
    }
}
