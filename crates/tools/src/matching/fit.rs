//! How near a rule comes to the result, in floats. These only rank: every figure shown is worked out exactly.

use super::playable::{Frame, Reading, Rule, Scaled};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The result at one value of the input.
pub struct Row {
    pub input: i64,
    /// The chance of at most each outcome, from the lowest of all the rows.
    pub at_most: Vec<f64>,
    pub mean: f64,
}

/// Each is averaged over the rows.
struct Gaps {
    distance: f64,
    /// By how much the rule's mean lies above the result's.
    excess: f64,
}

#[derive(PartialEq, Eq, Hash)]
struct Throw {
    sides: i64,
    count: i64,
    reading: Reading,
}

#[derive(Clone, Copy)]
pub struct Fit {
    pub rule: Rule,
    pub distance: f64,
}

pub struct Fitter<'a> {
    pub frame: &'a Frame<'a>,
    pub lowest: i64,
    pub is_by_shape: bool,
    /// The chance of at most each reading from 0 up.
    curves: FxHashMap<Throw, Rc<[f64]>>,
    /// The chances looked at, for the meter.
    pub work: u64,
}

impl<'a> Fitter<'a> {
    pub fn new(frame: &'a Frame<'a>, lowest: i64, is_by_shape: bool) -> Self {
        Self { frame, lowest, is_by_shape, curves: FxHashMap::default(), work: 0 }
    }

    pub fn curve(&mut self, rule: &Rule, input: i64) -> Rc<[f64]> {
        let reading = match rule.reading {
            Reading::Hits(target) => Reading::Hits(Scaled::fixed(target.at(input).clamp(1, rule.sides + 1))),
            other => other,
        };
        let sides = rule.sides;
        let count = rule.count(input);
        let work = &mut self.work;
        let made = self.curves.entry(Throw { sides, count, reading }).or_insert_with(|| {
            *work += (count * count * sides * sides) as u64 / 4;
            curve(sides as usize, count as usize, reading).into()
        });
        made.clone()
    }

    /// The chance that the rule gives at most this outcome.
    pub fn at_most(&self, rule: &Rule, curve: &[f64], shift: i64, outcome: i64) -> f64 {
        match rule.divisor * (outcome + 1) - 1 - shift {
            _ if outcome >= self.frame.cap => 1.0,
            _ if outcome < self.frame.floor => 0.0,
            ..0 => 0.0,
            reading => curve.get(reading as usize).copied().unwrap_or(1.0),
        }
    }

    fn gaps(&mut self, rule: &Rule, rows: &[(&Row, Rc<[f64]>)]) -> Gaps {
        let mut distance = 0.0;
        let mut excess = 0.0;
        for (row, curve) in rows {
            let shift = rule.input.at(row.input) + rule.added;
            let mut apart = 0.0;
            let mut above = 0.0;
            for (outcome, wanted) in (self.lowest..).zip(&row.at_most) {
                let gap = wanted - self.at_most(rule, curve, shift, outcome);
                apart += gap.abs();
                above += gap;
            }
            distance += if self.is_by_shape { apart } else { f64::abs(above) };
            excess += above;
            self.work += row.at_most.len() as u64 + 4;
        }
        Gaps { distance: distance / rows.len() as f64, excess: excess / rows.len() as f64 }
    }

    /// The rule with the best number added, if its family adds one.
    pub fn tuned(&mut self, mut rule: Rule, rows: &[&Row], is_free: bool, from_afar: bool) -> Fit {
        let rows: Vec<_> = rows.iter().map(|row| (*row, self.curve(&rule, row.input))).collect();
        if is_free && from_afar {
            let ends = rows.iter().flat_map(|(row, _)| rule.reach(row.input).map(|end| end + rule.input.at(row.input)));
            let mut low = rule.divisor * self.frame.floor - ends.clone().max().unwrap_or(0);
            let mut high = rule.divisor * self.frame.cap - ends.min().unwrap_or(0);
            while low < high {
                rule.added = (low + high).div_euclid(2);
                if self.gaps(&rule, &rows).excess < -1e-9 { low = rule.added + 1 } else { high = rule.added }
            }
            rule.added = low;
        }
        let mut best = self.gaps(&rule, &rows).distance;
        for step in [-1, 1].into_iter().filter(|_| is_free) {
            loop {
                let next = Rule { added: rule.added + step, ..rule };
                let distance = self.gaps(&next, &rows).distance;
                let is_simpler = distance < best + 1e-9 && next.added.abs() < rule.added.abs();
                if distance > best - 1e-9 && !is_simpler {
                    break;
                }
                (rule, best) = (next, distance);
            }
        }
        Fit { rule, distance: best }
    }
}

fn curve(sides: usize, count: usize, reading: Reading) -> Vec<f64> {
    let share = |faces: usize| faces as f64 / sides as f64;
    let one = match reading {
        _ if count == 0 => return vec![1.0],
        Reading::Highest => return (0..=sides).map(|face| share(face).powi(count as i32)).collect(),
        Reading::Lowest => return (0..=sides).map(|face| 1.0 - share(sides - face).powi(count as i32)).collect(),
        Reading::Total => (0..=sides).map(|face| share(face.min(1))).collect(),
        Reading::Hits(target) => vec![share(target.plus as usize - 1), 1.0 - share(target.plus as usize - 1)],
    };
    running((0..count).fold(vec![1.0], |so_far, _| added(&so_far, &one, usize::MAX)))
}

/// The chances of each total of two rolls, below `length`.
fn added(first: &[f64], second: &[f64], length: usize) -> Vec<f64> {
    let mut totals = vec![0.0; (first.len() + second.len() - 1).min(length)];
    for (at, chance) in first.iter().enumerate() {
        for (total, other) in totals.iter_mut().skip(at).zip(second) {
            *total += chance * other;
        }
    }
    totals
}

pub fn running(mut chances: Vec<f64>) -> Vec<f64> {
    for at in 1..chances.len() {
        chances[at] += chances[at - 1];
    }
    chances
}

/// The mean turns to score `hits`, and the chance of having done so by each of `turns` turns from 0.
pub fn turns_to(hits: usize, gains: &[f64], turns: usize) -> (f64, Vec<f64>) {
    let mut means = vec![0.0];
    for left in 1..=hits {
        let onward: f64 =
            gains.iter().enumerate().take(left).skip(1).map(|(gain, chance)| chance * means[left - gain]).sum();
        means.push((1.0 + onward) / (1.0 - gains[0]));
    }
    let standing = std::iter::successors(Some(vec![1.0]), |scores| Some(added(scores, gains, hits)));
    (means[hits], standing.take(turns).map(|scores| 1.0 - scores.iter().sum::<f64>()).collect())
}
