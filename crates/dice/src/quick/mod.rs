//! Quick figures: the heavy sums done in floats, each with a proven bound on its error.
//!
//! A *slack* bounds the sum, over all outcomes, of the gap between the chance found and the exact one. Chances are
//! only added and multiplied, never subtracted, so each rounding is a small share of what it rounds, and no later step
//! makes a slack larger. What is too small to carry is added to the slack. Which outcomes are *possible* is always exact.

pub mod dense;
mod long_total;
mod run;
mod spread;

mod vector;

pub use long_total::long_total;
pub use run::{Beyond, Reach, Round, Run};
pub use spread::{Spread, is_a_long_total};

use crate::{Dist, Number, Weight};
use num_rational::BigRational;
use num_traits::ToPrimitive;

/// One rounding moves a float by at most half an epsilon of itself. The rest covers the errors of errors.
pub(crate) const ROUNDING: f64 = 0.6 * f64::EPSILON;
/// The roundings in [`share`].
pub(crate) const ROUNDINGS_IN_A_SHARE: f64 = 4.0;
/// The slack of chances that are each a [`share`].
pub const SLACK_OF_SHARES: f64 = ROUNDINGS_IN_A_SHARE * ROUNDING;
/// More than all that is lost where chances under 1e-40 are taken for 0, in as much work as the limits allow.
const NEGLIGIBLE: f64 = 1e-24;
/// What rounded weights are out of.
const WHOLE: u64 = 1 << 62;

/// A distribution that is near to the exact one, and has the same outcomes.
#[derive(Clone, Debug)]
pub struct Rounded<T> {
    /// Its weights each fit in a word.
    pub dist: Dist<T>,
    /// How near it is.
    pub slack: f64,
}

/// `ways` out of `total`.
pub fn share(ways: &Weight, total: &Weight) -> f64 {
    let leading = |weight: &Weight| match weight {
        Weight::Small(small) => (*small as f64, 0),
        Weight::Big(big) => ((big >> (big.bits() - 64)).to_u64().unwrap_or(u64::MAX) as f64, big.bits() as i32 - 64),
    };
    let ((top, top_shift), (bottom, bottom_shift)) = (leading(ways), leading(total));
    top / bottom * 2f64.powi(top_shift - bottom_shift)
}

/// The number that a finite float stands for.
pub fn number(float: f64) -> Number {
    BigRational::from_float(float).map_or(Number::ZERO, Number::from)
}

impl<T> Rounded<T> {
    /// From every possible outcome, in rising order, with chances that have this slack.
    pub fn new(chances: impl Iterator<Item = (T, f64)>, slack: f64) -> Self {
        // What is possible keeps a weight, however unlikely it is.
        let (outcomes, mut weights): (Vec<T>, Vec<u64>) =
            chances.map(|(outcome, chance)| (outcome, ((chance * WHOLE as f64) as u64).max(1))).unzip();
        let sum: u64 = weights.iter().sum();
        if let Some(largest) = weights.iter_mut().max() {
            *largest = (*largest + WHOLE).saturating_sub(sum).max(1);
        }
        let slack = slack + (weights.len() as u64 + sum.abs_diff(WHOLE)) as f64 / WHOLE as f64 + NEGLIGIBLE;
        match <[T; 1]>::try_from(outcomes) {
            Ok([only]) => Self { dist: Dist::certain(only), slack: 0.0 },
            Err(outcomes) => {
                let entries = outcomes.into_iter().zip(weights.into_iter().map(Weight::from));
                Self { dist: Dist::from_sorted(entries.collect(), WHOLE.into()), slack }
            }
        }
    }
}

impl<T: Clone> Rounded<T> {
    /// From a distribution in which no roll is thrown out.
    pub fn of(exact: &Dist<T>) -> Self {
        let chances = exact.entries().iter().map(|(outcome, ways)| (outcome.clone(), share(ways, exact.total())));
        Self::new(chances, SLACK_OF_SHARES)
    }
}
