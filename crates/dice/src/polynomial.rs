//! A polynomial as one long number, with a slot of digits for each weight (Kronecker substitution).
//!
//! Multiplying it by a die is then a few passes over those digits, with no allocation for each weight.

use crate::{Limit, Meter, Weight};
use num_bigint::BigUint;
use std::cmp::Ordering;

/// Weights by their places, in rising order.
pub type Terms<'a> = [(usize, &'a Weight)];

#[derive(Clone)]
pub struct Polynomial {
    digits: Vec<u32>,
    slot: usize,
}

/// A polynomial to multiply by. One with flat stretches is held as its steps, which is itself times `1 - x`.
pub struct Factor {
    parts: Vec<Part>,
    is_steps: bool,
    degree: usize,
}

struct Part {
    place: usize,
    digits: Vec<u32>,
    is_taken_away: bool,
}

impl Factor {
    pub fn new(terms: &Terms) -> Self {
        let steps = steps(terms);
        let is_steps = steps.len() + 1 < terms.len();
        let whole = |&(place, weight): &(usize, &Weight)| Part { place, digits: digits(weight), is_taken_away: false };
        let parts = if is_steps { steps } else { terms.iter().map(whole).collect() };
        Self { parts, is_steps, degree: terms.last().map_or(0, |(place, _)| *place) }
    }

    /// The passes that one multiplication takes.
    pub fn passes(&self) -> u64 {
        self.parts.iter().map(|part| part.digits.len() as u64).sum::<u64>() + u64::from(self.is_steps)
    }
}

fn digits(weight: &Weight) -> Vec<u32> {
    weight.to_big().to_u32_digits()
}

fn steps(terms: &Terms) -> Vec<Part> {
    let mut steps = Vec::new();
    let mut step = |place: usize, from: &Weight, to: &Weight| match from.cmp(to) {
        Ordering::Less => steps.push(Part { place, digits: digits(&(to - from)), is_taken_away: false }),
        Ordering::Greater => steps.push(Part { place, digits: digits(&(from - to)), is_taken_away: true }),
        Ordering::Equal => {}
    };
    for (at, &(place, weight)) in terms.iter().enumerate() {
        let before = at.checked_sub(1).map(|at| terms[at]).filter(|(before, _)| before + 1 == place);
        step(place, before.map_or(&Weight::ZERO, |(_, weight)| weight), weight);
        if terms.get(at + 1).is_none_or(|(next, _)| *next > place + 1) {
            step(place + 1, weight, &Weight::ZERO);
        }
    }
    steps
}

/// `sum ± digits × factor`. What is carried past the end of `sum` is dropped.
fn add_multiple(sum: &mut [u32], digits: &[u32], factor: u32, is_taken_away: bool) {
    // Flipping every bit before and after makes a subtraction of the addition.
    let flip = if is_taken_away { u32::MAX } else { 0 };
    let mut carry = 0u64;
    let (beside, beyond) = sum.split_at_mut(digits.len().min(sum.len()));
    for (own, digit) in beside.iter_mut().zip(digits) {
        carry += u64::from(*own ^ flip) + u64::from(*digit) * u64::from(factor);
        (*own, carry) = (carry as u32 ^ flip, carry >> 32);
    }
    for own in beyond {
        if carry == 0 {
            break;
        }
        carry += u64::from(*own ^ flip);
        (*own, carry) = (carry as u32 ^ flip, carry >> 32);
    }
}

impl Polynomial {
    /// No weight, now or after any later step, may pass `bits` bits.
    pub fn new(terms: &Terms, bits: u64) -> Self {
        let mut polynomial = Self { digits: Vec::new(), slot: bits.div_ceil(32).max(1) as usize };
        for (place, weight) in terms {
            polynomial.add_term(*place, weight);
        }
        polynomial
    }

    pub fn add_term(&mut self, place: usize, weight: &Weight) {
        self.add_digits(place, &digits(weight));
    }

    /// Adds `other`, moved up by `place`.
    pub fn add(&mut self, place: usize, other: &Self) {
        if !other.digits.is_empty() {
            self.add_digits(place, &other.digits);
        }
    }

    /// Adds `other`, with each of its weights times this one.
    pub fn add_times(&mut self, other: &Self, weight: &Weight) {
        self.digits.resize(self.digits.len().max(other.digits.len()), 0);
        for (start, digit) in (0..other.digits.len()).zip(digits(weight)) {
            add_multiple(&mut self.digits[start..], &other.digits, digit, false);
        }
    }

    fn add_digits(&mut self, place: usize, digits: &[u32]) {
        let start = place * self.slot;
        self.digits.resize(self.digits.len().max(start + digits.len().next_multiple_of(self.slot)), 0);
        add_multiple(&mut self.digits[start..], digits, 1, false);
    }

    pub fn times(&self, factor: &Factor, meter: &mut Meter) -> Result<Self, Limit> {
        meter.spend((self.digits.len() as u64 + 20) * factor.passes() * 2 + (factor.degree * self.slot) as u64)?;
        let mut product = vec![0; self.digits.len() + factor.degree * self.slot];
        let slot = self.slot;
        for Part { place, digits, is_taken_away } in &factor.parts {
            for (start, digit) in (place * slot..product.len()).zip(digits) {
                add_multiple(&mut product[start..], &self.digits, *digit, *is_taken_away);
            }
        }
        let mut carry = 0;
        for at in slot..if factor.is_steps { product.len() } else { 0 } {
            carry += u64::from(product[at]) + u64::from(product[at - slot]);
            (product[at], carry) = (carry as u32, carry >> 32);
        }
        Ok(Self { digits: product, slot })
    }

    /// One long multiplication, which beats [`Self::times`] where both sides are long.
    pub fn times_whole(self, other: Self) -> Self {
        Self { digits: (BigUint::new(self.digits) * BigUint::new(other.digits)).to_u32_digits(), slot: self.slot }
    }

    pub fn weights(&self) -> Vec<Weight> {
        let weight = |digits: &[u32]| match *digits {
            [low] => u64::from(low).into(),
            [low, high] => (u64::from(high) << 32 | u64::from(low)).into(),
            _ => BigUint::from_slice(digits).into(),
        };
        self.digits.chunks(self.slot).map(weight).collect()
    }
}
