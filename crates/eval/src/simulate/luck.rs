//! Where the faces come from: a seeded generator, or a count through every way that they can fall.

use super::held::{Held, Ran};
use dice::Number;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::rc::Rc;

/// Each way that a block's names can fall under its `given`s, with its chance.
pub type Settlements = Rc<[(Vec<Ran<Held>>, Number)]>;

pub enum Luck {
    Seeded(Pcg64),
    /// The choices of the present way, and how many of them have been replayed.
    Exhaustive(Vec<Choice>, usize),
}

pub struct Choice {
    taken: u64,
    out_of: u64,
    settlements: Option<Settlements>,
}

impl Luck {
    pub fn seeded(seed: u64) -> Self {
        Self::Seeded(Pcg64::seed_from_u64(seed))
    }

    pub fn exhaustive() -> Self {
        Self::Exhaustive(Vec::new(), 0)
    }

    /// A number below `out_of`, each as likely as the next.
    pub fn pick(&mut self, out_of: u64) -> u64 {
        self.choose(out_of, None)
    }

    /// The place of one of these weights.
    pub fn pick_by_weight(&mut self, weights: &[Number]) -> usize {
        let total: Number = weights.iter().cloned().sum();
        let chances = weights.iter().filter_map(|weight| weight.divided_by(&total));
        let Self::Seeded(generator) = self else {
            let ways = chances.map(|chance| (Vec::new(), chance)).collect();
            return self.choose(weights.len() as u64, Some(ways)) as usize;
        };
        let mut left: f64 = generator.random();
        let is_reached = |chance: Number| {
            left -= chance.to_f64();
            left < 0.0
        };
        chances.into_iter().position(is_reached).unwrap_or(weights.len() - 1)
    }

    pub fn choose(&mut self, out_of: u64, settlements: Option<Settlements>) -> u64 {
        match self {
            Self::Seeded(generator) => generator.random_range(0..out_of),
            Self::Exhaustive(choices, at) => {
                if *at == choices.len() {
                    choices.push(Choice { taken: 0, out_of, settlements });
                }
                *at += 1;
                choices[*at - 1].taken
            }
        }
    }

    /// Those of the block that comes next, if an earlier way has already listed them.
    pub fn known_settlements(&self) -> Option<Settlements> {
        if let Self::Exhaustive(choices, at) = self { choices.get(*at)?.settlements.clone() } else { None }
    }

    /// The chance of the way just taken.
    pub fn chance(&self) -> Number {
        let Self::Exhaustive(choices, _) = self else { return Number::ONE };
        let share = |choice: &Choice| {
            choice
                .settlements
                .as_ref()
                .map_or(Number::fraction(1, choice.out_of as i64), |ways| ways[choice.taken as usize].1.clone())
        };
        choices.iter().fold(Number::ONE, |chance, choice| &chance * &share(choice))
    }

    /// Moves on to the next way, if there is one.
    pub fn next_way(&mut self) -> bool {
        let Self::Exhaustive(choices, at) = self else { return false };
        *at = 0;
        while choices.pop_if(|choice| choice.taken + 1 == choice.out_of).is_some() {}
        choices.last_mut().map(|choice| choice.taken += 1).is_some()
    }
}
