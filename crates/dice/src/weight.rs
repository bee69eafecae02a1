//! A count of ways: a machine word until it overflows.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;
use std::ops::{Add, AddAssign, Div, Mul, Rem, Sub};

/// `Big` is always above `u64::MAX`, which makes the derived order and equality right.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Weight {
    /// Every weight that fits here is kept here.
    Small(u64),
    /// Any larger weight.
    Big(BigUint),
}

use Weight::{Big, Small};

pub(crate) const PRIMES_OF_DICE: [u64; 4] = [2, 3, 5, 7];

impl Default for Weight {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Weight {
    /// No way.
    pub const ZERO: Self = Small(0);
    /// One way.
    pub const ONE: Self = Small(1);

    /// Whether it is 0.
    pub fn is_zero(&self) -> bool {
        matches!(self, Small(0))
    }

    /// Whether it is 1.
    pub fn is_one(&self) -> bool {
        matches!(self, Small(1))
    }

    /// Its length in bits.
    pub fn bits(&self) -> u64 {
        match self {
            Small(n) => u64::from(64 - n.leading_zeros()),
            Big(n) => n.bits(),
        }
    }

    /// Its length in 64-bit words, as the meter counts it.
    pub fn words(&self) -> u64 {
        self.bits() / 64 + 1
    }

    /// The same number, as `num-bigint` has it.
    pub fn to_big(&self) -> BigUint {
        match self {
            Small(n) => BigUint::from(*n),
            Big(n) => n.clone(),
        }
    }

    /// Raised to a power.
    pub fn pow(&self, exponent: u32) -> Self {
        match self {
            Small(n) => n.checked_pow(exponent).map_or_else(|| Big(BigUint::from(*n).pow(exponent)), Small),
            Big(n) => n.pow(exponent).into(),
        }
    }

    /// `self += a * b`, the inner step of nearly every method here.
    #[inline]
    pub fn add_product(&mut self, a: &Self, b: &Self) {
        match (a, b) {
            (Small(1), other) | (other, Small(1)) => *self += other,
            _ if self.is_zero() => *self = a * b,
            _ => *self += &(a * b),
        }
    }

    /// Euclid's steps while they shorten the numbers quickly, as they do for powers of a die's sides.
    pub fn gcd(&self, other: &Self) -> Self {
        let mut larger = self.max(other).clone();
        let mut smaller = self.min(other).clone();
        loop {
            if smaller.is_zero() {
                return larger;
            }
            let rest = &larger % &smaller;
            match (&smaller, &rest) {
                (Small(a), Small(b)) => return Small(a.gcd(b)),
                (Big(a), Big(b)) if a.bits() - b.bits() < 32 => {
                    return larger.smooth_gcd(&smaller).unwrap_or_else(|| a.gcd(b).into());
                }
                _ => (larger, smaller) = (smaller, rest),
            }
        }
    }

    /// The greatest common divisor, if this is a product of the primes that dice have.
    fn smooth_gcd(&self, other: &Self) -> Option<Self> {
        let mut rest = self.clone();
        let mut common = Self::ONE;
        for prime in PRIMES_OF_DICE {
            let times = rest.divide_out(prime, u32::MAX);
            common = &common * &Small(prime).pow(other.clone().divide_out(prime, times));
        }
        rest.is_one().then_some(common)
    }

    /// Divides by `prime` as often as it goes, up to `most` times, and says how often that was.
    pub(crate) fn divide_out(&mut self, prime: u64, most: u32) -> u32 {
        if most == 0 || !(&*self % &Small(prime)).is_zero() {
            return 0;
        }
        if let (Big(big), 2) = (&*self, prime) {
            let times = big.trailing_zeros().map_or(0, |zeros| zeros.min(most.into()));
            *self = (big >> times).into();
            return times as u32;
        }
        let mut times = 0;
        for step in [u64::from(u32::MAX).ilog(prime), 4, 1] {
            let divisor = Small(prime.pow(step));
            while most - times >= step && (&*self % &divisor).is_zero() {
                (*self, times) = (&*self / &divisor, times + step);
            }
        }
        times
    }

    /// The least common multiple.
    pub fn lcm(&self, other: &Self) -> Self {
        if self == other { self.clone() } else { self * &(other / &self.gcd(other)) }
    }

    /// `n` choose 0, 1, … `n`.
    pub fn binomials(n: u64) -> Vec<Self> {
        let mut row = vec![Self::ONE];
        for k in 0..n {
            row.push(&(&row[k as usize] * &Small(n - k)) / &Small(k + 1));
        }
        row
    }

    /// This weight to the powers 0, 1, … `n`.
    pub fn powers(&self, n: u64) -> Vec<Self> {
        std::iter::successors(Some(Self::ONE), |power| Some(power * self)).take(n as usize + 1).collect()
    }
}

impl From<u64> for Weight {
    fn from(n: u64) -> Self {
        Small(n)
    }
}

impl From<BigUint> for Weight {
    fn from(n: BigUint) -> Self {
        n.to_u64().map_or(Big(n), Small)
    }
}

impl AddAssign<&Weight> for Weight {
    #[inline]
    fn add_assign(&mut self, other: &Weight) {
        match (&mut *self, other) {
            (Small(a), Small(b)) => match a.checked_add(*b) {
                Some(sum) => *a = sum,
                None => *self = Big(BigUint::from(*a) + *b),
            },
            (Small(a), Big(b)) => *self = Big(b + *a),
            (Big(a), Small(b)) => *a += *b,
            (Big(a), Big(b)) => *a += b,
        }
    }
}

impl Add for &Weight {
    type Output = Weight;
    fn add(self, other: &Weight) -> Weight {
        let mut sum = self.clone();
        sum += other;
        sum
    }
}

impl Sub for &Weight {
    type Output = Weight;
    fn sub(self, other: &Weight) -> Weight {
        match (self, other) {
            (Small(a), Small(b)) => Small(a.checked_sub(*b).expect("weights are never negative")),
            (Big(a), Small(b)) => (a - *b).into(),
            (Big(a), Big(b)) => (a - b).into(),
            (Small(_), Big(_)) => unreachable!("weights are never negative"),
        }
    }
}

impl Mul for &Weight {
    type Output = Weight;
    #[inline]
    fn mul(self, other: &Weight) -> Weight {
        match (self, other) {
            // In wasm, a checked product costs a call.
            (Small(a), Small(b)) if a.leading_zeros() + b.leading_zeros() >= 64 => Small(a * b),
            (Small(a), Small(b)) => {
                a.checked_mul(*b).map_or_else(|| Big((u128::from(*a) * u128::from(*b)).into()), Small)
            }
            (Small(0), _) | (_, Small(0)) => Weight::ZERO,
            (Small(a), Big(b)) | (Big(b), Small(a)) => Big(b * *a),
            (Big(a), Big(b)) => Big(a * b),
        }
    }
}

impl Div for &Weight {
    type Output = Weight;
    fn div(self, other: &Weight) -> Weight {
        match (self, other) {
            (_, Small(1)) => self.clone(),
            (Small(a), Small(b)) => Small(a / b),
            (Small(_), Big(_)) => Weight::ZERO,
            (Big(a), Small(b)) => (a / *b).into(),
            (Big(a), Big(b)) => (a / b).into(),
        }
    }
}

impl Rem for &Weight {
    type Output = Weight;
    fn rem(self, other: &Weight) -> Weight {
        match (self, other) {
            (Small(a), Small(b)) => Small(a % b),
            (Small(_), Big(_)) => self.clone(),
            // A short divisor needs no quotient to be made.
            (Big(a), Small(b)) => u32::try_from(*b).map_or_else(|_| a % *b, |short| a % short).into(),
            (Big(a), Big(b)) => (a % b).into(),
        }
    }
}

impl<'a> std::iter::Sum<&'a Weight> for Weight {
    fn sum<I: Iterator<Item = &'a Weight>>(weights: I) -> Self {
        weights.fold(Self::ZERO, |mut sum, weight| {
            sum += weight;
            sum
        })
    }
}
