//! A guess at how each fight goes at other prices, which learns from every try.
//!
//! The log of a fight's odds is taken to be a straight line in the logs of its two prices. After each try its slopes are
//! mended by Broyden's rule, so the steps grow better as they grow shorter.

use super::market::{Fight, Kind};
use crate::least_squares::least_squares;

/// A price that is a tenth higher about halves the odds of a fight between forces of a dozen.
const FIRST_SLOPE: f64 = 7.0;
/// Paying more never helps, whatever a flat stretch seems to say.
const SLOPES: [f64; 2] = [0.02, 200.0];
/// No step moves a price by more than about a half of itself.
const LONGEST_STEP: f64 = 0.45;
const ROUNDS: usize = 25;

#[derive(Clone)]
struct Line {
    kinds: [usize; 2],
    /// The logs of the two prices at the last try, and of its odds.
    at: [f64; 2],
    odds: f64,
    slopes: [f64; 2],
}

#[derive(Default)]
pub struct Model {
    lines: Vec<Line>,
}

/// Each kind's average score, where each fight's row scores so much.
pub fn scores(fights: impl Iterator<Item = ([usize; 2], f64)>, kinds: usize) -> Vec<f64> {
    let mut sums = vec![(0.0, 0.0); kinds];
    for ([row, column], score) in fights {
        for (kind, score) in [(row, score), (column, 1.0 - score)] {
            sums[kind] = (sums[kind].0 + score, sums[kind].1 + 1.0);
        }
    }
    sums.into_iter().map(|(sum, count)| sum / count).collect()
}

impl Line {
    fn score(&self, logs: &[f64]) -> f64 {
        let moved: f64 = (0..2).map(|side| self.slopes[side] * (logs[self.kinds[side]] - self.at[side])).sum();
        1.0 / (1.0 + (-self.odds - moved).exp())
    }
}

impl Model {
    /// Takes in the score of each fight at these prices.
    pub fn learn(&mut self, fights: &[Fight], prices: &[f64], scores: &[f64]) {
        for (place, (Fight { kinds, .. }, score)) in fights.iter().zip(scores).enumerate() {
            let score = score.clamp(1e-9, 1.0 - 1e-9);
            let (at, odds) = (kinds.map(|kind| prices[kind].ln()), (score / (1.0 - score)).ln());
            let Some(line) = self.lines.get_mut(place) else {
                self.lines.push(Line { kinds: *kinds, at, odds, slopes: [-FIRST_SLOPE, FIRST_SLOPE] });
                continue;
            };
            let step = [0, 1].map(|side| at[side] - line.at[side]);
            let length = step[0].powi(2) + step[1].powi(2);
            if length > 1e-16 {
                let surprise = (odds - line.odds - line.slopes[0] * step[0] - line.slopes[1] * step[1]) / length;
                let [least, most] = SLOPES;
                line.slopes[0] = (line.slopes[0] + surprise * step[0]).clamp(-most, -least);
                line.slopes[1] = (line.slopes[1] + surprise * step[1]).clamp(least, most);
            }
            (line.at, line.odds) = (at, odds);
        }
    }

    /// A step from some prices towards those that it takes to be fair. A `share` under 1 makes that shorter.
    pub fn step(&self, kinds: &[Kind], from: &[f64], share: f64) -> Option<Vec<f64>> {
        let start: Vec<f64> = from.iter().map(|price| price.ln()).collect();
        let free: Vec<usize> = (0..kinds.len()).filter(|kind| !kinds[*kind].is_pinned).collect();
        let total = (free.len() == kinds.len()).then(|| kinds.iter().map(|kind| kind.points.to_f64()).sum::<f64>());
        let mut logs = start.clone();
        for _ in 0..ROUNDS {
            let change = self.newton(&logs, &free, total)?;
            let longest = change.iter().fold(0.0, |most: f64, own| most.max(own.abs()));
            free.iter().zip(change).for_each(|(kind, own)| logs[*kind] += own * (0.15 / longest).min(1.0));
            if longest < 1e-12 {
                break;
            }
        }
        let longest = logs.iter().zip(&start).fold(0.0, |most: f64, (to, from)| most.max((to - from).abs()));
        let share = share * (LONGEST_STEP / longest).min(1.0);
        let prices: Vec<f64> = from
            .iter()
            .zip(logs.iter().zip(&start))
            .map(|(price, (to, from))| price * ((to - from) * share).exp())
            .collect();
        let scale = total.map_or(1.0, |total| total / prices.iter().sum::<f64>());
        Some(prices.into_iter().map(|price| price * scale).collect())
    }

    /// The change to the logs of the free prices that would bring each of their scores to a half, and all to any total.
    fn newton(&self, logs: &[f64], free: &[usize], total: Option<f64>) -> Option<Vec<f64>> {
        let count = logs.len();
        let (mut slopes, mut misses) = (vec![vec![0.0; count]; count], vec![0.0; count]);
        for line in &self.lines {
            let score = line.score(logs);
            for (kind, sign) in [(line.kinds[0], 1.0), (line.kinds[1], -1.0)] {
                misses[kind] -= sign * (score - 0.5);
                (0..2).for_each(|side| {
                    slopes[kind][line.kinds[side]] += sign * line.slopes[side] * (score * (1.0 - score)).max(1e-4)
                });
            }
        }
        let mut rows: Vec<Vec<f64>> =
            free.iter().map(|kind| free.iter().map(|other| slopes[*kind][*other]).collect()).collect();
        let mut targets: Vec<f64> = free.iter().map(|kind| misses[*kind]).collect();
        if let Some(total) = total {
            let sum: f64 = logs.iter().map(|log| log.exp()).sum();
            rows.push(logs.iter().map(|log| log.exp() / sum).collect());
            targets.push((total / sum).ln());
        }
        least_squares(&rows, &targets)
    }
}
