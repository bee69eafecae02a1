//! Fits a points formula to the fair prices: a sum of a few of the kinds' figures, or a product of their powers.

use super::formula::Stat;
use crate::least_squares::least_squares;

/// A formula has a term for every so many kinds, or it would fit anything, and no more than the most.
const KINDS_FOR_A_TERM: usize = 2;
const MOST_TERMS: usize = 6;
/// A further term has to take this share off the worst miss.
const WORTH_A_TERM: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Sum,
    Product,
}

/// A figure as a formula has it: such that more is better, and for a product above 0.
struct Term {
    text: String,
    values: Vec<f64>,
}

impl Term {
    fn of((stat, is_more_better): &(&Stat, bool), shape: Shape) -> Option<Self> {
        let (values, name): (Vec<f64>, _) = (stat.values.iter().map(dice::Number::to_f64).collect(), &stat.name);
        let [least, most] = [f64::min, f64::max].map(|end| values.iter().copied().fold(values[0], end));
        let top = (most.ceil() + if shape == Shape::Product { 1.0 } else { 0.0 }).max(if stat.is_a_target {
            7.0
        } else {
            0.0
        });
        let (text, values) = match shape {
            _ if least == most => return None,
            _ if !is_more_better => (format!("({top} - {name})"), values.iter().map(|value| top - value).collect()),
            Shape::Product if least < 0.0 => return None,
            Shape::Product if least == 0.0 => {
                (format!("(1 + {name})"), values.iter().map(|value| 1.0 + value).collect())
            }
            _ => (name.clone(), values),
        };
        Some(Self { text, values })
    }
}

/// To three figures.
fn brief(number: f64) -> String {
    let places = (2.0 - number.abs().log10().floor()).clamp(0.0, 9.0) as usize;
    let text = format!("{number:.places$}");
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

/// The worst miss of the best formula with these terms, as a share, and its constant and their weights.
fn fit(shape: Shape, terms: &[&Term], fair: &[f64]) -> Option<(f64, Vec<f64>)> {
    // Each is scaled so that a miss counts by its share of the price.
    let row = |kind: usize| {
        let values = terms.iter().map(|term| term.values[kind]);
        match shape {
            Shape::Sum => [1.0].into_iter().chain(values).map(|value| value / fair[kind]).collect(),
            Shape::Product => [1.0].into_iter().chain(values.map(f64::ln)).collect(),
        }
    };
    let rows: Vec<Vec<f64>> = (0..fair.len()).map(row).collect();
    let targets: Vec<f64> = fair.iter().map(|price| if shape == Shape::Sum { 1.0 } else { price.ln() }).collect();
    // A formula that pays less for more may fit these few kinds, but would misprice the next.
    let weights = least_squares(&rows, &targets).filter(|weights| weights[1..].iter().all(|weight| *weight > 0.0))?;
    let miss = |(row, target): (&Vec<f64>, &f64)| {
        let gap = row.iter().zip(&weights).map(|(value, weight)| value * weight).sum::<f64>() - target;
        if shape == Shape::Sum { gap } else { gap.exp_m1() }.abs()
    };
    Some((rows.iter().zip(&targets).map(miss).fold(0.0, f64::max), weights))
}

fn written(shape: Shape, terms: &[&Term], weights: &[f64]) -> String {
    let mut text = brief(if shape == Shape::Sum { weights[0] } else { weights[0].exp() });
    for (Term { text: term, .. }, weight) in terms.iter().zip(&weights[1..]) {
        text += &match shape {
            Shape::Sum => format!(" + {} * {term}", brief(*weight)),
            Shape::Product => format!(" * {term}^{}", brief(*weight)),
        };
    }
    text
}

/// Takes the term that helps most, and then the next, for as long as that pays.
fn best_of(shape: Shape, stats: &[(&Stat, bool)], fair: &[f64]) -> Option<(f64, String)> {
    let all: Vec<Term> = stats.iter().filter_map(|stat| Term::of(stat, shape)).collect();
    let mut best: (f64, Vec<f64>, Vec<&Term>) = (f64::INFINITY, Vec::new(), Vec::new());
    for _ in 0..(fair.len() / KINDS_FOR_A_TERM).min(MOST_TERMS).min(fair.len().saturating_sub(2)) {
        let unused = all.iter().filter(|term| best.2.iter().all(|own| own.text != term.text));
        let tries = unused.map(|term| [&best.2[..], &[term]].concat());
        let fits = tries.filter_map(|terms| fit(shape, &terms, fair).map(|(miss, weights)| (miss, weights, terms)));
        match fits.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some(better) if better.0 < best.0 * (1.0 - WORTH_A_TERM) && best.0 > 1e-4 => best = better,
            _ => break,
        }
    }
    (!best.2.is_empty()).then(|| (best.0, written(shape, &best.2, &best.1)))
}

/// The text of the formula that misses by least. With each figure comes whether more of it is better. `None` with too few kinds, or with no figure that differs.
pub fn fitted(stats: &[(&Stat, bool)], fair: &[f64]) -> Option<String> {
    let both = [Shape::Sum, Shape::Product].into_iter().filter_map(|shape| best_of(shape, stats, fair));
    both.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, text)| text)
}
