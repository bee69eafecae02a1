//! A total of rolls, in floats.

use super::vector::add_scaled;
use super::{ROUNDING, ROUNDINGS_IN_A_SHARE, Rounded, share};
use crate::limits::{SHORT_WORDS, room_for};
use crate::{Dist, Limit, Meter, sum};
use std::ops::RangeInclusive;

/// Smaller chances are taken for 0.
const FAINT: f64 = 1e-40;
/// About how many standard deviations of a long total lie above that.
const DEVIATIONS_KEPT: f64 = 27.0;

/// The chances of a run of whole numbers, every one of which is possible.
#[derive(Clone, Debug)]
pub struct Spread {
    /// The least and the most.
    pub possible: RangeInclusive<i64>,
    /// The number that the first chance is of. Those outside the chances are faint.
    first: i64,
    chances: Vec<f64>,
    /// No chance is off by more than this share of itself.
    pub error: f64,
}

impl Spread {
    /// Always 0.
    pub fn zero() -> Self {
        Self { possible: 0..=0, first: 0, chances: vec![1.0], error: 0.0 }
    }

    /// `None` if the outcomes have gaps.
    pub fn of(dist: &Dist<i64>) -> Option<Self> {
        Self::over_gaps(dist, 1)
    }

    /// The same, where the run from the least to the most is at most `sparseness` times as long as the outcomes are
    /// many. It is then for the caller to know which of them are possible.
    pub(super) fn over_gaps(dist: &Dist<i64>, sparseness: u64) -> Option<Self> {
        let possible = *dist.outcomes().next()?..=*dist.outcomes().next_back()?;
        let length = Some(possible.end().abs_diff(*possible.start()) + 1)
            .filter(|length| *length <= sparseness * dist.len() as u64)?;
        let mut chances = vec![0.0; length as usize];
        for (outcome, ways) in dist.entries() {
            chances[(outcome - possible.start()) as usize] = share(ways, dist.total());
        }
        Some(Self { first: *possible.start(), possible, chances, error: ROUNDINGS_IN_A_SHARE * ROUNDING }.trimmed())
    }

    fn trimmed(mut self) -> Self {
        let (first, kept) = self.above(FAINT);
        (self.first, self.chances) = (first, kept.to_vec());
        self
    }

    /// The stretch from the first chance above `least` to the last, and the number that it starts at.
    fn above(&self, least: f64) -> (i64, &[f64]) {
        let start = self.chances.iter().position(|chance| *chance > least).unwrap_or(0);
        let end = self.chances.iter().rposition(|chance| *chance > least).map_or(0, |last| last + 1);
        (self.first + start as i64, &self.chances[start..end])
    }

    /// The first number that is not faint, and the chances from there on.
    pub(super) fn listed(&self) -> (i64, &[f64]) {
        (self.first, &self.chances)
    }

    /// The chance of a number, which is 0 where it is faint.
    pub fn chance(&self, number: i64) -> f64 {
        usize::try_from(number - self.first).ok().and_then(|place| self.chances.get(place)).copied().unwrap_or(0.0)
    }

    /// The total of this roll and another.
    pub fn plus(&self, other: &Self, meter: &mut Meter) -> Result<Self, Limit> {
        let (short, long) = if self.chances.len() < other.chances.len() { (self, other) } else { (other, self) };
        meter.floats((short.chances.len() as u64 + 8) * (long.chances.len() as u64 + 16))?;
        let mut chances = vec![0.0; short.chances.len() + long.chances.len() - 1];
        for (place, chance) in short.chances.iter().enumerate() {
            add_scaled(&mut chances[place..], *chance, &long.chances);
        }
        let possible = self.possible.start() + other.possible.start()..=self.possible.end() + other.possible.end();
        let error = self.error + other.error + short.chances.len() as f64 * ROUNDING;
        Ok(Self { possible, first: self.first + other.first, chances, error }.trimmed())
    }

    /// The total of `count` of these rolls.
    pub(super) fn times(&self, count: u64, meter: &mut Meter) -> Result<Self, Limit> {
        if count < 2 {
            return Ok(if count == 0 { Self::zero() } else { self.clone() });
        }
        let half = self.times(count / 2, meter)?;
        let even = half.plus(&half, meter)?;
        if count.is_multiple_of(2) { Ok(even) } else { even.plus(self, meter) }
    }

    fn variance(&self) -> f64 {
        let mean_of = |figure: &dyn Fn(f64) -> f64| -> f64 {
            self.chances.iter().enumerate().map(|(place, chance)| figure(place as f64) * chance).sum()
        };
        let mean = mean_of(&|place| place);
        mean_of(&|place| (place - mean).powi(2))
    }

    /// The total of many rolls of one die. `None` where the exact one is short, or no more work.
    pub fn total(die: &Dist<i64>, count: u64, meter: &mut Meter) -> Result<Option<Rounded<i64>>, Limit> {
        let words = die.total().bits() * count / 64;
        let Some(one) = Self::of(die).filter(|_| is_a_long_total(die, count)) else { return Ok(None) };
        let length = (die.len() as u64 - 1) * count + 1;
        if DEVIATIONS_KEPT.powi(2) * one.variance() * count as f64 > 50.0 * (length * words) as f64 {
            return Ok(None);
        }
        room_for(length, 1)?;
        meter.items(length as usize)?;
        // Each doubling doubles the error too, so the first handful is rolled exactly.
        let handful = (SHORT_WORDS * 32 / die.total().bits()).max(1);
        let [handfuls, rest] = [handful, count % handful].map(|count| sum::repeat(die, count, meter));
        let Some((handfuls, rest)) = Self::of(&handfuls?).zip(Self::of(&rest?)) else { return Ok(None) };
        Ok(Some(handfuls.times(count / handful, meter)?.plus(&rest, meter)?.rounded()))
    }

    /// The total of two rolls. `None` where either has gaps, or may be thrown out.
    pub fn sum(rolls: [&Dist<i64>; 2], meter: &mut Meter) -> Result<Option<Rounded<i64>>, Limit> {
        let length = rolls[0].len() + rolls[1].len();
        room_for(length as u64, 1)?;
        meter.items(2 * length)?;
        let [Some(a), Some(b)] = rolls.map(|roll| Self::of(roll).filter(|_| roll.ways(|_| true) == *roll.total()))
        else {
            return Ok(None);
        };
        Ok(Some(a.plus(&b, meter)?.rounded()))
    }

    fn rounded(&self) -> Rounded<i64> {
        Rounded::new(self.possible.clone().map(|total| (total, self.chance(total))), self.error)
    }
}

/// Whether the exact chances of so many rolls' total are long enough for floats to be worth a thought.
pub fn is_a_long_total(die: &Dist<i64>, count: u64) -> bool {
    die.total().bits() * count / 64 > SHORT_WORDS && die.len() > 1
}
