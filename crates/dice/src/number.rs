//! An exact rational of any size, cheap when it is a small whole number.

use crate::Weight;
use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::Arc;

/// `Ratio` is in lowest terms and never fits `Whole`, so equal numbers are equal values.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
pub enum Number {
    /// Every whole number that fits here is kept here.
    Whole(i64),
    /// Any other number, in lowest terms.
    Ratio(Arc<BigRational>),
}

use Number::{Ratio, Whole};

/// Longer digit strings are slow to read and are never meant.
const LONGEST_LITERAL: usize = 2_000;

impl Number {
    /// 0.
    pub const ZERO: Self = Whole(0);
    /// 1.
    pub const ONE: Self = Whole(1);

    /// `ways` out of `total`, in lowest terms.
    pub fn share(ways: &Weight, total: &Weight) -> Self {
        let common = ways.gcd(total);
        Self::in_lowest_terms(&(ways / &common), &(total / &common))
    }

    /// The caller vouches that the two have no common factor.
    pub(crate) fn in_lowest_terms(top: &Weight, bottom: &Weight) -> Self {
        BigRational::new_raw(top.to_big().into(), bottom.to_big().into()).into()
    }

    /// `top / bottom`, in lowest terms. Panics if `bottom` is 0.
    pub fn fraction(top: i64, bottom: i64) -> Self {
        BigRational::new(top.into(), bottom.into()).into()
    }

    /// Reads `12`, `-0.5`, `.5`, `+1`, `7/2` or `40%`.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > LONGEST_LITERAL {
            return None;
        }
        if let Some(hundredths) = text.strip_suffix('%') {
            return Self::parse_decimal(hundredths.trim_end())?.divided_by(&Whole(100));
        }
        match text.split_once('/') {
            Some((top, bottom)) => {
                Self::parse_decimal(top.trim_end())?.divided_by(&Self::parse_decimal(bottom.trim_start())?)
            }
            None => Self::parse_decimal(text),
        }
    }

    /// Reads `12`, `-0.5`, `.5` or `+1`.
    pub fn parse_decimal(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (whole, decimals) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = [whole, decimals].concat();
        if digits.is_empty() || digits.len() > LONGEST_LITERAL || !digits.bytes().all(|b| b.is_ascii_digit()) {
            return None;
        }
        let size = match digits.parse() {
            Ok(small) if decimals.is_empty() => Whole(small),
            _ => BigRational::new(digits.parse().ok()?, BigInt::from(10).pow(decimals.len() as u32)).into(),
        };
        Some(if text.starts_with('-') { -&size } else { size })
    }

    /// The same number, as `num-rational` has it.
    pub fn to_ratio(&self) -> BigRational {
        match self {
            Whole(n) => BigRational::from_integer((*n).into()),
            Ratio(ratio) => (**ratio).clone(),
        }
    }

    /// `None` for a fraction, or for a whole number that is too large.
    pub fn to_i64(&self) -> Option<i64> {
        if let Whole(n) = self { Some(*n) } else { None }
    }

    /// For drawing and ranking only.
    pub fn to_f64(&self) -> f64 {
        match self {
            Whole(n) => *n as f64,
            Ratio(ratio) => ratio.to_f64().unwrap_or(f64::NAN),
        }
    }

    /// The numerator's size, without its sign.
    pub fn top(&self) -> Weight {
        match self {
            Whole(n) => n.unsigned_abs().into(),
            Ratio(ratio) => ratio.numer().magnitude().clone().into(),
        }
    }

    /// The denominator.
    pub fn bottom(&self) -> Weight {
        match self {
            Whole(_) => Weight::ONE,
            Ratio(ratio) => ratio.denom().magnitude().clone().into(),
        }
    }

    /// The length of the longer of its top and bottom, and 64 for any small whole number.
    pub fn bits(&self) -> u64 {
        match self {
            Whole(_) => 64,
            Ratio(ratio) => ratio.numer().bits().max(ratio.denom().bits()),
        }
    }

    /// Whether it is 0.
    pub fn is_zero(&self) -> bool {
        matches!(self, Whole(0))
    }

    /// Whether its denominator is 1.
    pub fn is_whole(&self) -> bool {
        match self {
            Whole(_) => true,
            Ratio(ratio) => ratio.is_integer(),
        }
    }

    /// Whether it is below 0.
    pub fn is_negative(&self) -> bool {
        match self {
            Whole(n) => *n < 0,
            Ratio(ratio) => ratio.is_negative(),
        }
    }

    /// The number without its sign.
    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// Rounded down.
    pub fn floor(&self) -> Self {
        match self {
            Whole(_) => self.clone(),
            Ratio(ratio) => BigRational::from_integer(ratio.numer().div_floor(ratio.denom())).into(),
        }
    }

    /// Rounded up.
    pub fn ceil(&self) -> Self {
        -&(-self).floor()
    }

    /// Halves go up.
    pub fn round(&self) -> Self {
        self.scaled_and_rounded(0)
    }

    /// The fraction with the smallest parts from `low` to `high`, by their continued fractions.
    pub fn simplest_between(low: &Self, high: &Self) -> Self {
        let (mut low, mut high) = (low.clone(), high.clone());
        let mut terms = Vec::new();
        while low.ceil() > high {
            let whole = low.floor();
            let flipped = |end: &Self| Self::ONE.divided_by(&(end - &whole)).expect("no whole number lies between");
            (low, high) = (flipped(&high), flipped(&low));
            terms.push(whole);
        }
        let last = if high.is_negative() { high.floor() } else { low.ceil().max(Self::ZERO) };
        let flipped = |rest: Self| Self::ONE.divided_by(&rest).expect("later terms are 1 or more");
        terms.iter().rev().fold(last, |rest, whole| whole + &flipped(rest))
    }

    /// The whole number nearest to this times `10^places`; halves go up.
    fn scaled_and_rounded(&self, places: u32) -> Self {
        if let Some(([top, bottom], scale)) = self.short_parts().zip(10i32.checked_pow(places)) {
            return Whole((top * i64::from(scale) * 2 + bottom).div_euclid(bottom * 2));
        }
        let ratio = self.to_ratio();
        let doubled: BigInt = ratio.numer() * BigInt::from(10).pow(places) * 2 + ratio.denom();
        BigRational::from_integer(doubled.div_floor(&(ratio.denom() * 2))).into()
    }

    /// The numerator and denominator, where both fit in 32 bits.
    fn short_parts(&self) -> Option<[i64; 2]> {
        match self {
            Whole(n) => Some([i32::try_from(*n).ok()?, 1]),
            Ratio(ratio) => ratio.numer().to_i32().zip(ratio.denom().to_i32()).map(Into::into),
        }
        .map(|parts| parts.map(i64::from))
    }

    /// Raised to a power.
    pub fn pow(&self, exponent: u32) -> Self {
        if let Some(power) = self.to_i64().and_then(|whole| whole.checked_pow(exponent)) {
            return Whole(power);
        }
        let ratio = self.to_ratio();
        BigRational::new_raw(ratio.numer().pow(exponent), ratio.denom().pow(exponent)).into()
    }

    /// The square root, rounded down to `places` decimals. The number must not be negative.
    pub fn root(&self, places: u32) -> Self {
        let ratio = self.to_ratio();
        let scale = BigInt::from(10).pow(places);
        BigRational::new((ratio.numer() * &scale * &scale / ratio.denom()).sqrt(), scale).into()
    }

    /// `None` for a division by zero, as for `div` and `modulo`.
    pub fn divided_by(&self, divisor: &Self) -> Option<Self> {
        match (self, divisor) {
            (_, Whole(0)) => None,
            (_, Whole(1)) => Some(self.clone()),
            (Whole(a), Whole(b)) if a.checked_rem(*b) == Some(0) => Some(Whole(a / b)),
            _ => Some(self * &Self::from(divisor.to_ratio().recip())),
        }
    }

    /// The quotient, rounded down. `None` if the divisor is 0.
    pub fn div(&self, divisor: &Self) -> Option<Self> {
        match (self, divisor) {
            (Whole(a), Whole(b)) if *b > 0 => Some(Whole(a.div_euclid(*b))),
            _ => Some(self.divided_by(divisor)?.floor()),
        }
    }

    /// What [`Self::div`] leaves over.
    pub fn modulo(&self, divisor: &Self) -> Option<Self> {
        Some(self - &(&self.div(divisor)? * divisor))
    }

    /// As a person would type it: `2.5` where decimals are exact and short, else `1/3`.
    pub fn typed(&self) -> String {
        let places = (0..=6).find(|places| (&Weight::from(10).pow(*places) % &self.bottom()).is_zero());
        places.map_or_else(|| self.to_string(), |places| self.decimals(places))
    }

    /// Rounded to exactly `places` decimals, halves away from zero.
    pub fn decimals(&self, places: u32) -> String {
        self.shifted_decimals(0, places)
    }

    /// The same for this times `10^shift`, which spares a long fraction from being reduced again.
    pub fn shifted_decimals(&self, shift: u32, places: u32) -> String {
        let scaled = self.abs().scaled_and_rounded(shift + places);
        let digits = format!("{:0>1$}", scaled.to_string(), places as usize + 1);
        let (whole, decimals) = digits.split_at(digits.len() - places as usize);
        let sign = if self.is_negative() && !scaled.is_zero() { "-" } else { "" };
        format!("{sign}{whole}{}{decimals}", if places == 0 { "" } else { "." })
    }

    fn reduced(top: BigInt, bottom: BigInt) -> Self {
        let (sign, top) = top.into_parts();
        let size = Self::share(&top.into(), &bottom.into_parts().1.into());
        if sign == Sign::Minus { -&size } else { size }
    }
}

impl From<i64> for Number {
    fn from(n: i64) -> Self {
        Whole(n)
    }
}

impl From<&Weight> for Number {
    fn from(weight: &Weight) -> Self {
        BigRational::from_integer(weight.to_big().into()).into()
    }
}

impl From<BigRational> for Number {
    fn from(ratio: BigRational) -> Self {
        match ratio.numer().to_i64() {
            Some(n) if ratio.is_integer() => Whole(n),
            _ => Ratio(Arc::new(ratio)),
        }
    }
}

// num-rational compares and hashes by recursion, which a long fraction would overflow.
impl PartialEq for Number {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Whole(a), Whole(b)) => a == b,
            (Ratio(a), Ratio(b)) => a.numer() == b.numer() && a.denom() == b.denom(),
            _ => false,
        }
    }
}

impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Whole(n) => n.hash(state),
            Ratio(ratio) => (ratio.numer(), ratio.denom()).hash(state),
        }
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Whole(a), Whole(b)) = (self, other) {
            return a.cmp(b);
        }
        if let (Ratio(a), Whole(b)) = (self, other) {
            return a.numer().cmp(&(a.denom() * b));
        }
        match (self, other) {
            (Ratio(a), Ratio(b)) => (a.numer() * b.denom()).cmp(&(b.numer() * a.denom())),
            _ => other.cmp(self).reverse(),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Number {
    type Output = Number;
    fn add(self, other: &Number) -> Number {
        match (self, other) {
            (Whole(a), Whole(b)) if a.checked_add(*b).is_some() => return Whole(a + b),
            (Whole(0), only) | (only, Whole(0)) => return only.clone(),
            _ => {}
        }
        let a = self.to_ratio();
        let b = other.to_ratio();
        Number::reduced(a.numer() * b.denom() + b.numer() * a.denom(), a.denom() * b.denom())
    }
}

impl Sub for &Number {
    type Output = Number;
    fn sub(self, other: &Number) -> Number {
        self.add(&other.neg())
    }
}

impl Mul for &Number {
    type Output = Number;
    fn mul(self, other: &Number) -> Number {
        if let (Whole(a), Whole(b)) = (self, other)
            && let Some(product) = a.checked_mul(*b)
        {
            return Whole(product);
        }
        let a = self.to_ratio();
        let b = other.to_ratio();
        Number::reduced(a.numer() * b.numer(), a.denom() * b.denom())
    }
}

impl Neg for &Number {
    type Output = Number;
    fn neg(self) -> Number {
        self.to_i64().and_then(i64::checked_neg).map_or_else(|| (-self.to_ratio()).into(), Whole)
    }
}

impl std::iter::Sum for Number {
    fn sum<I: Iterator<Item = Number>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, |sum, number| &sum + &number)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Whole(n) => n.fmt(f),
            Ratio(ratio) => ratio.fmt(f),
        }
    }
}
