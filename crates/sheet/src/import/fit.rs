//! How well dice fit the headers along one side of a table.

use super::roll::{DICE, Roll};
use crate::{Digits, Header, Headers};

/// Offered only where the headers run from their least to their most.
const RARER: [&str; 8] = ["2d4", "2d8", "3d4", "4d6", "2d12", "3d10", "2d20", "d30"];
/// Rows that run from end to end of these tell them, even as `1 or less` and `6 or more`.
const COMMONEST: [&str; 2] = ["d6", "2d6"];
/// Rows for these are also those of other dice with modifiers.
const DOUBTFUL: [&str; 4] = ["d8", "d12", "d4", "d3"];
/// The misfit of dice that can roll past a closed end.
const PAST_THE_END: i64 = 1000;
/// The misfit of rare dice, for each step that they are off.
const RARE: i64 = 100;
/// With no more misfit than this, the headers could be a roll with a few rows for modifiers.
const NEAR: i64 = 4;
const LARGEST_END: u64 = 1_000_000;

/// Headers that are whole numbers, and so could be rolls.
pub struct Rolls {
    /// The ends of each, in order.
    rows: Vec<[i64; 2]>,
    /// The least and the greatest number that is written.
    low: i64,
    high: i64,
    /// The dice that might be meant, from the best fit down.
    fits: Vec<Fit>,
}

struct Fit {
    roll: Roll,
    /// 0 is a perfect fit.
    misfit: i64,
    /// Its place among the dice, from the commonest.
    rank: usize,
}

impl Rolls {
    pub fn of(headers: &Headers) -> Option<Self> {
        let ranges = headers.meanings.iter().filter(|header| header.value().is_some());
        let mut rows = ranges.map(Header::whole_ends).collect::<Option<Vec<_>>>().filter(|_| !headers.are_odds())?;
        rows.sort_unstable();
        let written = || rows.iter().flatten().copied().filter(|end| end.unsigned_abs() < LARGEST_END);
        let (low, high) = (written().min()?, written().max()?);
        let mut rolls = Self { rows, low, high, fits: Vec::new() };
        let digits = Digits::up_to(high).filter(|digits| digits.least() == low).map(Roll::of_digits);
        let one_die = Roll::parse(&format!("d{high}")).filter(|die| low == 1 && die.digits.is_none());
        let usual = DICE.into_iter().chain(RARER).filter_map(Roll::parse);
        for (rank, roll) in usual.chain(digits).chain(one_die).enumerate() {
            if rolls.fits.iter().all(|fit| fit.roll != roll) {
                rolls.fits.push(Fit { misfit: rolls.misfit(&roll, rank), roll, rank });
            }
        }
        rolls.fits.sort_by_key(|fit| fit.misfit);
        Some(rolls)
    }

    /// Rows for modified rolls lie beyond the ends of the dice, but every roll has a row.
    fn misfit(&self, roll: &Roll, rank: usize) -> i64 {
        let off = (roll.least - self.low).abs() + (roll.most - self.high).abs();
        let rarity = match roll.digits.is_some() || rank >= DICE.len() {
            _ if off == 0 => 0,
            true => RARE * (off + 1),
            false => rank as i64 / 3,
        };
        off + rarity + self.missing(roll) as i64 + if self.is_overrun_by(roll) { PAST_THE_END } else { 0 }
    }

    fn is_overrun_by(&self, roll: &Roll) -> bool {
        roll.least < self.rows[0][0] || roll.most > self.rows[self.rows.len() - 1][1]
    }

    /// How many of the totals have no header.
    pub fn missing(&self, roll: &Roll) -> usize {
        let row_from = |total: i64| self.rows.get(self.rows.partition_point(|[_, high]| *high < total));
        roll.totals().filter(|total| row_from(*total).is_none_or(|[low, _]| low > total)).count()
    }

    /// How many of the headers need a modifier.
    fn unreached(&self, roll: &Roll) -> usize {
        self.rows.iter().filter(|[low, high]| *high < roll.least || *low > roll.most).count()
    }

    /// The dice, where the headers leave no doubt of them.
    pub fn told(&self) -> Option<&Roll> {
        let Fit { roll, misfit, rank } = &self.fits[0];
        let is_closed = [self.rows[0][0], self.rows[self.rows.len() - 1][1]] == [self.low, self.high];
        let is_usual = roll.digits.is_some() || (*rank < DICE.len() && !DOUBTFUL.contains(&roll.spelt.as_str()));
        (*misfit == 0 && (COMMONEST.contains(&roll.spelt.as_str()) || (is_closed && is_usual))).then_some(roll)
    }

    /// The dice that fit best, and the best of those that reach most rows unmodified, from the commonest.
    pub fn likely(&self) -> Vec<Roll> {
        let mut fits: Vec<&Fit> = self.fits.iter().filter(|fit| fit.misfit < RARE).collect();
        let mut likely: Vec<&Fit> = self.fits.iter().take(fits.len().clamp(1, 2)).collect();
        let commonest = fits.iter().filter(|fit| fit.misfit <= NEAR).min_by_key(|fit| fit.rank);
        likely.extend(commonest);
        // The rows above its top face would be for modified rolls.
        let ends_a_row = |die: &Roll| die.least == 1 && self.rows.iter().any(|[_, high]| *high == die.most);
        likely.extend(fits.iter().find(|fit| ends_a_row(&fit.roll) && !self.belie(&fit.roll)));
        fits.sort_by_key(|fit| self.unreached(&fit.roll));
        likely.extend(fits.iter().take(3));
        likely.sort_by_key(|fit| fit.rank);
        likely.dedup_by_key(|fit| fit.rank);
        likely.into_iter().map(|fit| fit.roll.clone()).collect()
    }

    /// The less, the more like a roll: of the dice that are named, if any are.
    pub fn order(&self, named: Option<&Roll>) -> impl Ord + use<> {
        let best = &self.fits[0];
        (named.is_some_and(|named| self.meanings(named) != [best.roll.clone()]), best.misfit, best.rank)
    }

    /// Whether they could be usual dice, or those that are named, with a few rows for modifiers.
    pub fn are_near_a_roll(&self, named: Option<&Roll>) -> bool {
        match named {
            Some(named) => self.meanings(named).iter().any(|roll| self.misfit(roll, 0) <= NEAR),
            None => self.fits.iter().any(|fit| fit.misfit <= NEAR && !DOUBTFUL.contains(&fit.roll.spelt.as_str())),
        }
    }

    /// Whether they run from end to end of the dice that are named, or else tell some.
    pub fn are_just_a_roll(&self, named: Option<&Roll>) -> bool {
        named.map_or(self.told().is_some(), |named| self.meanings(named).iter().any(|roll| self.misfit(roll, 0) == 0))
    }

    /// Whether these dice miss the rows, or reach too few of them, to be what the table is for.
    pub fn belie(&self, roll: &Roll) -> bool {
        self.is_overrun_by(roll) || 2 * self.unreached(roll) > self.rows.len()
    }

    /// What a name means over these headers: a `d10` may count from 0, and a `d36` be tens and units. Two if they do not tell.
    pub fn meanings(&self, named: &Roll) -> Vec<Roll> {
        let start = self.rows[0][0];
        if let Some([one_die, digits]) = named.both_meanings() {
            let ends = self.rows.iter().flatten().filter(|end| (1..=digits.most).contains(*end));
            let are_all_rolls = ends.into_iter().all(|end| digits.digits.iter().all(|digits| digits.can_roll(*end)));
            let is_all_sixes = digits.digits.iter().flat_map(Digits::faces).all(|faces| *faces == 6);
            return match start {
                0 | 1 if named.digits.is_none() => vec![named.clone()],
                0 | 1 => vec![one_die],
                _ if start == digits.least || is_all_sixes => vec![digits],
                _ if are_all_rolls || self.missing(&digits) < self.missing(&one_die) => {
                    if self.missing(&one_die) > 0 {
                        vec![digits]
                    } else {
                        vec![one_die, digits]
                    }
                }
                _ => vec![named.clone()],
            };
        }
        let from_zero = Roll::parse(&format!("d{{0..{}}}", named.most - 1))
            .filter(|_| start == 0 && ["d10", "d100"].contains(&named.spelt.as_str()))
            .filter(|twin| self.missing(twin) < self.missing(named));
        vec![from_zero.unwrap_or_else(|| named.clone())]
    }
}
