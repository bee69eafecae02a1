//! How far an explosion with no limit is followed.
//!
//! Its streaks are cut where what is left is far too unlikely to show. A rule can make much of a rare roll, by a `given`,
//! a long loop or a huge outcome, so each result is also worked out at half that reach. The gap between the two tells how
//! much the rule makes of what is cut, and the reach is doubled until that is next to nothing.

use super::Evaluator;
use super::reach::{Reach, USUAL_BITS};
use crate::exact::graph::Node;
use crate::exact::stop::{Worked, fault};
use crate::exact::value::{Rolled, Value, is_beyond};
use dice::limits::{DICE, EXPLOSION_DEPTH};
use dice::quick::share;
use dice::{Dist, Limit, Number, Weight};
use lang::Mistake;

/// How near a result is to that of the rule with no limit, once it has settled.
pub const OPEN_BOUND: f64 = 1e-12;

const MOST_BITS: u32 = 512;
/// Doubling the reach divides an error by 2³² or more, so a gap of this share leaves far less than [`OPEN_BOUND`].
const WIDEST_GAP: f64 = 1e-4;

impl Evaluator<'_> {
    /// How many more dice a die brings on average. That must be less than 1.
    fn brought(&mut self, node: &Node) -> Worked<Number> {
        let rolled = self.exactly(|exact| exact.roll(node))?;
        let mean = self.moment(&rolled, 1)?;
        if mean < Number::ONE { Ok(mean) } else { fault(Mistake::ExplodesForEver) }
    }

    pub(super) fn streak(&mut self, brought: &Node) -> Worked<Rolled> {
        let goes_on = self.brought(brought)?;
        let longest = self.reach.longest(&goes_on);
        if goes_on.is_zero() {
            return Ok(Dist::certain(Value::from(0)).into());
        } else if longest > DICE {
            return Err(Limit::Dice.into());
        } else if matches!(self.reach, Reach::Far(_)) {
            return Ok(Dist::uniform([0, longest as i64].map(Value::from)).into());
        }
        let words = 1 + goes_on.bottom().bits() * longest / 64;
        self.graph.meter.products(longest, words, words)?;
        let (tops, bottoms) = (goes_on.top().powers(longest), goes_on.bottom().powers(longest));
        let ways = tops.iter().zip(bottoms.iter().rev()).map(|(top, bottom)| top * bottom);
        let entries: Vec<_> = (0..).map(Value::from).zip(ways).collect();
        let mut total = Weight::ZERO;
        entries.iter().for_each(|(_, ways)| total += ways);
        Ok(Dist::from_sorted(entries, total).into())
    }

    pub(super) fn generations(&mut self, brought: &Node) -> Worked<Rolled> {
        let brought = self.brought(brought)?;
        let depth = if brought.is_zero() { 0 } else { self.reach.longest(&brought) };
        if depth > EXPLOSION_DEPTH {
            return Err(Limit::ExplosionDepth.into());
        }
        Ok(Dist::certain(Value::from(depth as i64)).into())
    }

    /// Makes a roll at a reach that is far enough, and leaves the reach there.
    pub(super) fn settled(&mut self, roll: &dyn Fn(&mut Self) -> Worked<Rolled>) -> Worked<Rolled> {
        let mut bits = USUAL_BITS / 2;
        let mut last: Option<Rolled> = None;
        while bits <= MOST_BITS {
            self.reach = Reach::Likely { bits, more: 0 };
            let rolled = match roll(self) {
                // What never happens at a short reach may at a longer one.
                Err(stop) if bits < MOST_BITS / 2 && !stop.is_a_limit() => None,
                rolled => Some(rolled?),
            };
            if let (Some(short), Some(long)) = (&last, &rolled)
                && self.are_close(short, long)?
            {
                return Ok(long.clone());
            }
            (last, bits) = (rolled, bits * 2);
        }
        fault(Mistake::ExplosionNeverSettles)
    }

    fn are_close(&mut self, short: &Dist<Value>, long: &Dist<Value>) -> Worked<bool> {
        self.graph.meter.items(short.len() * 4)?;
        let gap_at = |(outcome, ways): &(Value, Weight)| {
            let at = long.entries().binary_search_by(|(own, _)| own.cmp(outcome)).ok()?;
            Some((share(ways, short.total()) - share(&long.entries()[at].1, long.total())).abs())
        };
        // Where counts of rounds are listed to different lengths, the mean tells of the rest.
        let has_a_tail = short.outcomes().chain(long.outcomes()).any(is_beyond);
        let unmatched = if has_a_tail { 0.0 } else { 1.0 };
        let gap = |entry: &(Value, Weight)| gap_at(entry).unwrap_or(unmatched * share(&entry.1, short.total()));
        if short.entries().iter().map(gap).sum::<f64>() > WIDEST_GAP {
            return Ok(false);
        }
        let (old, new) = (self.rough_means(short)?, self.rough_means(long)?);
        Ok(old.iter().zip(&new).all(|(old, new)| (old - new).abs() <= WIDEST_GAP * new.abs().max(1.0)))
    }

    /// The mean of each number in the outcomes.
    fn rough_means(&mut self, dist: &Dist<Value>) -> Worked<Vec<f64>> {
        if dist.outcomes().any(is_beyond) {
            return Ok(self.moment(dist, 1).iter().map(Number::to_f64).collect());
        }
        let mean = |column: &Vec<(f64, f64)>| column.iter().map(|(number, chance)| number * chance).sum();
        Ok(super::quick::columns(dist).iter().map(mean).collect())
    }
}
