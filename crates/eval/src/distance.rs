//! How far apart two results are: the earth mover's distance.

use crate::odds::Odds;
use dice::{Dist, Number, Weight};
use lang::{Outcome, PlainOutcome};
use rustc_hash::FxHashMap;

/// The two bounds differ only where a count is endless.
#[derive(Clone, Debug)]
pub struct Distance {
    /// It is at least this.
    pub low: Number,
    /// It is at most this.
    pub high: Number,
    /// What it is measured in.
    pub unit: DistanceUnit,
}

/// What a distance is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DistanceUnit {
    /// The results' own unit, such as hits.
    Own,
    /// Places on the scale of their labels.
    StepsOnAScale,
    /// The share of the chance that would have to move, where outcomes have no order.
    ShareOfChance,
}

/// In the unit that suits both.
pub fn between(a: &Odds, b: &Odds) -> Distance {
    match positions(a, b) {
        Some(places) => along_a_line([a, b], places),
        None => exactly(share_moved(a, b), DistanceUnit::ShareOfChance),
    }
}

/// Whether two results give the same chances. Counts with no limit must agree as far as listed, and in their spread.
pub fn are_alike(a: &Odds, b: &Odds) -> bool {
    if a.endless.is_none() && b.endless.is_none() && a.dist.total() == b.dist.total() {
        let [first, second] = [a, b].map(|odds| {
            let mut entries: Vec<_> =
                odds.dist.entries().iter().map(|(outcome, ways)| (outcome.plain(), ways)).collect();
            entries.sort();
            entries
        });
        return first == second;
    }
    between(a, b).low.is_zero() && a.variance() == b.variance()
}

/// A distance that is known, and not only bounded.
pub fn exactly(distance: Number, unit: DistanceUnit) -> Distance {
    Distance { low: distance.clone(), high: distance, unit }
}

/// The mean of some distances. `None` if there are none, or if they are not in one unit.
pub fn mean<'a>(distances: impl Iterator<Item = &'a Distance> + Clone) -> Option<Distance> {
    let unit = distances.clone().next()?.unit;
    let count = Number::from(distances.clone().count() as i64);
    let mean = |bound: fn(&Distance) -> Number| distances.clone().map(bound).sum::<Number>().divided_by(&count);
    let is_one_unit = distances.clone().all(|distance| distance.unit == unit);
    Some(Distance { low: mean(|distance| distance.low.clone())?, high: mean(|distance| distance.high.clone())?, unit })
        .filter(|_| is_one_unit)
}

/// Labels from two mechanics share a line only if their scales agree on every one of them.
fn positions(a: &Odds, b: &Odds) -> Option<[Vec<Number>; 2]> {
    let mut all = Outcome::positions(a.dist.outcomes().chain(b.dist.outcomes()))?;
    let mut by_text = FxHashMap::default();
    let mut by_place = FxHashMap::default();
    for (outcome, place) in a.dist.outcomes().chain(b.dist.outcomes()).zip(&all) {
        if let Outcome::Label(label) = outcome
            && (*by_text.entry(&label.text).or_insert(place) != place
                || *by_place.entry(place).or_insert(&label.text) != &label.text)
        {
            return None;
        }
    }
    let second = all.split_off(a.dist.len());
    Some([all, second])
}

/// The area between the two cumulative curves. Beyond the last count that both list, the area
/// under each is known but not how they cross, which gives bounds.
fn along_a_line([a, b]: [&Odds; 2], places: [Vec<Number>; 2]) -> Distance {
    let horizon =
        [a, b].iter().filter_map(|odds| odds.endless.as_ref()).map(|endless| Number::from(endless.listed_to)).min();
    let is_within = |place: &&Number| horizon.as_ref().is_none_or(|horizon| *place <= horizon);
    let mut all: Vec<Number> = places.iter().flatten().chain(&horizon).filter(is_within).cloned().collect();
    all.sort();
    all.dedup();
    let mut weights = vec![[Weight::ZERO, Weight::ZERO]; all.len()];
    for (side, (odds, places)) in [a, b].into_iter().zip(&places).enumerate() {
        for (place, (_, weight)) in places.iter().zip(odds.dist.entries()) {
            if let Ok(at) = all.binary_search(place) {
                weights[at][side].add_product(weight, [b, a][side].dist.total())
            }
        }
    }
    let mut so_far = [Weight::ZERO, Weight::ZERO];
    let strips = all.windows(2).zip(&weights).map(|(ends, weights)| {
        for (sum, weight) in so_far.iter_mut().zip(weights) {
            *sum += weight;
        }
        (&ends[1] - &ends[0], (&so_far[0]).max(&so_far[1]) - (&so_far[0]).min(&so_far[1]))
    });
    let area = Dist::from_sorted(strips.collect(), a.dist.total() * b.dist.total()).expect(Number::clone);
    let Some(horizon) = &horizon else {
        return exactly(area, if a.is_numeric() { DistanceUnit::Own } else { DistanceUnit::StepsOnAScale });
    };
    let [first, second] = [a, b].map(|odds| {
        let capped = odds.dist.expect(|outcome| outcome.number().unwrap_or(Number::ZERO).min(horizon.clone()));
        &(&odds.mean().unwrap_or(Number::ZERO) - &capped) - &(&odds.rest() * horizon)
    });
    Distance { low: &area + &(&first - &second).abs(), high: &area + &(&first + &second), unit: DistanceUnit::Own }
}

fn share_moved(a: &Odds, b: &Odds) -> Number {
    let mut weights: FxHashMap<PlainOutcome, [Weight; 2]> = FxHashMap::default();
    for (side, odds) in [a, b].into_iter().enumerate() {
        for (outcome, weight) in odds.dist.entries() {
            weights.entry(outcome.plain()).or_default()[side].add_product(weight, [b, a][side].dist.total())
        }
    }
    let shared: Weight = weights.values().map(|[first, second]| first.min(second)).sum();
    &Number::ONE - &Number::share(&shared, &(a.dist.total() * b.dist.total()))
}
