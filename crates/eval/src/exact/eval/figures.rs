//! A whole roll to its odds, or to one statistic. Endless counts are listed as far as each needs.

use super::Evaluator;
use super::exploding::OPEN_BOUND;
use super::open_ends::trimmed;
use super::quick::widest_span;
use crate::exact::graph::Node;
use crate::exact::join::Join;
use crate::exact::stop::{Stop, Worked, fault};
use crate::exact::value::{Rolled, Tail, Value, is_beyond};
use crate::odds::{Endless, Odds, Unbounded};
use dice::{Dist, Number, quick};
use lang::{Mistake, Statistic};
use parts::in_part;

/// An endless count lists at least this many counts, and goes on until less than one part in
/// `SMALL_REST` is left or it has passed `FAR_HORIZON` rounds.
const FEWEST_COUNTS: usize = 12;
const SMALL_REST: u64 = 1_000;
const FAR_HORIZON: u64 = 500;

/// A statistic of an explosion with no limit is taken to be any plain fraction that is within this share of it.
const NEAREST_FRACTION: f64 = 1e-14;

/// Whether a roll's counts are listed far enough, given the horizon.
type Enough<'a> = &'a dyn Fn(&Dist<Value>, u64) -> bool;

/// How far the quick tails of a roll may leave the mean of this power, 1 or 2, from the exact one.
fn error_beyond(dist: &Dist<Value>, power: usize) -> f64 {
    let error = |value: &Value| match value {
        Value::Beyond(beyond) if let Tail::Quick(rest) = &beyond.get().tail => rest.errors[power - 1],
        _ => 0.0,
    };
    dist.outcomes().map(error).fold(0.0, f64::max)
}

impl Evaluator<'_> {
    /// Rolls a node that reads no variable, with the horizon as far out as it takes to be `enough`.
    pub(super) fn roll_until(&mut self, node: &Node, enough: Enough) -> Worked<Rolled> {
        self.horizon = 0;
        loop {
            self.slack = 0.0;
            self.horizon = match self.roll(node) {
                Err(Stop::Horizon(needed)) => needed.max(self.horizon * 2),
                Ok(dist) if dist.outcomes().any(is_beyond) && !enough(&dist, self.horizon) => {
                    (self.horizon * 2).max(16)
                }
                Ok(dist) if !self.is_near_enough(&dist) => return self.exactly(|exact| exact.roll_until(node, enough)),
                result => return result,
            };
        }
    }

    /// The same, with any explosion that has no limit followed as far as it takes.
    fn roll_whole(&mut self, node: &Node, enough: Enough) -> Worked<Rolled> {
        if self.estimates {
            return in_part!(best_play, |evaluator: &mut Evaluator, node: &Node| -> Worked<Rolled> {
                evaluator.estimate(node)
            })(self, node);
        }
        if !node.is_open {
            return self.roll_until(node, enough);
        }
        in_part!(long_sums, |evaluator: &mut Evaluator, node: &Node, enough: Enough| -> Worked<Rolled> {
            evaluator.settled(&|evaluator| evaluator.roll_until(node, enough))
        })(self, node, enough)
    }

    pub fn odds(&mut self, node: &Node) -> Worked<Odds> {
        // Long fractions would be no nearer to a rule that has no end.
        self.is_quick |= node.is_open;
        let dist = self.roll_whole(node, &|dist, horizon| {
            let is_rest_small = &dist.ways(is_beyond) * &SMALL_REST.into() < *dist.total();
            let is_all_within =
                dist.outcomes().all(|value| value.as_number().is_none_or(|number| number <= (horizon as i64).into()));
            let counts = dist.outcomes().filter(|value| !is_beyond(value)).count();
            is_all_within && counts >= FEWEST_COUNTS && (is_rest_small || horizon > FAR_HORIZON)
        })?;
        let (mut dist, open_ends) = self.with_open_ends(node, dist)?;
        if open_ends.whole.is_any() {
            dist = in_part!(long_sums, |dist: &Dist<Value>, ends: Unbounded| -> Rolled { trimmed(dist, ends).into() })(
                &dist,
                open_ends.whole,
            );
        }
        let listed = dist.entries().iter().filter(|(value, _)| !is_beyond(value));
        let listed = listed
            .map(|(value, weight)| Ok((self.graph.vocabulary.outcome(value)?, weight.clone())))
            .collect::<Worked<_>>()?;
        let mut odds = Odds::new(Dist::new(listed, dist.total().clone()));
        if dist.outcomes().any(is_beyond) {
            if !odds.is_numeric() {
                return fault(Mistake::EndlessUse);
            }
            odds.endless = Some(Endless {
                listed_to: self.horizon as i64,
                mean: self.moment_beyond(&dist, 1)?,
                mean_square: self.moment_beyond(&dist, 2)?,
            });
        }
        odds.cutoffs = self.cutoffs.listed();
        odds.open_ends = open_ends;
        let is_open = node.is_open || self.has_an_open_statistic;
        Ok(odds.near_to_exact(self.slack + if is_open { OPEN_BOUND } else { 0.0 }))
    }

    /// Leaves in `slack` how far the figure may be from the exact one.
    pub fn statistic(&mut self, statistic: Statistic, node: &Node) -> Worked<Value> {
        let dist = self.roll_whole(node, &|dist, horizon| {
            let least = dist.outcomes().next().and_then(Value::as_number);
            statistic != Statistic::Least || least.is_some_and(|least| least <= (horizon as i64).into())
        })?;
        let figure = match statistic {
            Statistic::Least | Statistic::Most => {
                self.slack = 0.0;
                return self.extreme(statistic == Statistic::Most, node, dist);
            }
            Statistic::Mean | Statistic::Chance => {
                self.slack = self.slack * widest_span(&dist) + error_beyond(&dist, 1);
                self.moment(&dist, 1)?
            }
            Statistic::Variance => {
                self.slack = 3.0 * (self.slack * widest_span(&dist).powi(2) + error_beyond(&dist, 2));
                &self.moment(&dist, 2)? - &self.moment(&dist, 1)?.pow(2)
            }
        };
        if !node.is_open {
            return Ok(Value::Number(figure));
        } else if statistic == Statistic::Chance && dist.len() == 1 {
            let (dist, _) = self.with_open_ends(node, dist)?;
            return self.moment(&dist, 1).map(Value::Number);
        }
        // The rule may round the figure or compare it, so 21 must not come as a hair under.
        let margin = quick::number(figure.to_f64().abs() * NEAREST_FRACTION);
        let plain = in_part!(long_sums, |figure: &Number, margin: &Number| -> Number {
            Number::simplest_between(&(figure - margin), &(figure + margin))
        })(&figure, &margin);
        let is_kept = statistic == Statistic::Chance && plain.is_whole();
        Ok(Value::Number(if is_kept { figure } else { plain }))
    }

    fn extreme(&mut self, is_most: bool, node: &Node, dist: Rolled) -> Worked<Value> {
        let (dist, ends) = self.with_open_ends(node, dist)?;
        let has_no_limit = if is_most { ends.whole.above || dist.outcomes().any(is_beyond) } else { ends.whole.below };
        if has_no_limit {
            return Ok(Value::Label(self.graph.vocabulary.mechanic.labels.get(lang::NO_LIMIT)));
        }
        let join = if is_most { Join::Max } else { Join::Min };
        dist.outcomes()
            .filter(|value| !is_beyond(value))
            .try_fold(Value::Nothing, |best, value| join.pair(&best, value))
    }

    pub(super) fn moment(&mut self, dist: &Dist<Value>, power: u32) -> Worked<Number> {
        dist.outcomes().filter(|value| !is_beyond(value)).try_for_each(|value| value.number().map(drop))?;
        self.graph.meter.products(dist.len() as u64 * 4, dist.total().words(), 1)?;
        Ok(&dist.expect(|value| value.as_number().map_or(Number::ZERO, |number| number.pow(power)))
            + &self.moment_beyond(dist, power)?)
    }

    /// What the counts beyond the horizon add to the mean of this power, 1 or 2.
    fn moment_beyond(&mut self, dist: &Dist<Value>, power: u32) -> Worked<Number> {
        if !dist.outcomes().any(is_beyond) {
            return Ok(Number::ZERO);
        }
        in_part!(loops, |evaluator: &mut Evaluator, dist: &Dist<Value>, power: u32| -> Worked<Number> {
            evaluator.moment_of_the_tails(dist, power)
        })(self, dist, power)
    }

    fn moment_of_the_tails(&mut self, dist: &Dist<Value>, power: u32) -> Worked<Number> {
        let mut sum = Number::ZERO;
        for (value, weight) in dist.entries() {
            let Value::Beyond(beyond) = value else { continue };
            let so_far = Number::from(beyond.get().horizon as i64);
            let mut to_come = |power: usize| match &beyond.get().tail {
                Tail::Chain(chain) if power == 1 => chain.mean_rounds(&mut self.graph.meter),
                Tail::Chain(chain) => chain.mean_square_rounds(&mut self.graph.meter),
                Tail::Quick(rest) => Ok(quick::number(rest.moments[power - 1])),
            };
            let more = to_come(1)?;
            let moment = match power {
                1 => &so_far + &more,
                _ => &(&so_far * &(&so_far + &(&more + &more))) + &to_come(2)?,
            };
            sum = &sum + &(&moment * &Number::share(weight, dist.total()));
        }
        Ok(sum)
    }
}
