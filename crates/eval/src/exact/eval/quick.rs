//! How the slack of [quick figures](dice::quick) is carried through a graph.
//!
//! Independent rolls add their slacks, and so does each of many like rolls. A choice among rolls takes the worst.
//! Throwing rolls out is the only step that makes a slack larger.

use super::Evaluator;
use crate::exact::graph::Node;
use crate::exact::stop::Worked;
use crate::exact::value::{Rolled, Value};
use dice::Dist;
use dice::limits::{QUICK_BOUND, SHORT_WORDS};
use dice::quick::{Rounded, share};
use std::rc::Rc;

/// Weights of fewer words than this in all are no trouble, however long each is.
const WORDS_WORTH_SHORTENING: u64 = 1_000;
/// A mean, and a variance, may be off by this much, or by this share of themselves.
const BOUNDS_OF_MOMENTS: [f64; 2] = [1e-6, 1e-4];

/// Each number of an outcome: itself, or those of its fields.
fn numbers(value: &Value, found: &mut Vec<f64>) {
    match value {
        Value::Beyond(beyond) => found.push(beyond.get().horizon as f64),
        Value::Record(fields) => fields.iter().for_each(|(_, field)| numbers(field, found)),
        _ => found.push(value.as_number().map_or(0.0, |number| number.to_f64())),
    }
}

/// For each of those numbers, its values with their chances.
pub(super) fn columns(dist: &Dist<Value>) -> Vec<Vec<(f64, f64)>> {
    let mut columns: Vec<Vec<(f64, f64)>> = Vec::new();
    let mut row = Vec::new();
    for (value, ways) in dist.entries() {
        numbers(value, &mut row);
        columns.resize(columns.len().max(row.len()), Vec::new());
        let chance = share(ways, dist.total());
        columns.iter_mut().zip(row.drain(..)).for_each(|(column, number)| column.push((number, chance)));
    }
    columns
}

fn span(column: &[(f64, f64)]) -> f64 {
    let numbers = || column.iter().map(|(number, _)| *number);
    numbers().fold(f64::MIN, f64::max) - numbers().fold(f64::MAX, f64::min)
}

/// A mean is within its slack times this.
pub(super) fn widest_span(dist: &Dist<Value>) -> f64 {
    columns(dist).iter().map(|column| span(column)).fold(1.0, f64::max).min(f64::MAX.sqrt() / 2.0)
}

impl Evaluator<'_> {
    pub(super) fn exactly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let was_quick = std::mem::take(&mut self.is_quick);
        let result = work(self);
        self.is_quick = was_quick;
        result
    }

    /// Makes some rolls, and gives their slack in place of counting it.
    pub(super) fn measuring<T>(&mut self, work: impl FnOnce(&mut Self) -> Worked<T>) -> Worked<(T, f64)> {
        let outer = std::mem::take(&mut self.slack);
        let result = work(self);
        let slack = std::mem::replace(&mut self.slack, outer);
        Ok((result?, slack))
    }

    /// Rounds a node's weights if they are long.
    pub(super) fn shortened(&mut self, node: &Node, dist: Rolled) -> Worked<Rolled> {
        if node.rejects {
            return Ok(dist);
        } else if self.is_quick && dist.len() == 1 {
            // What is possible is known exactly.
            self.slack = 0.0;
        }
        self.rounded_if_long(dist)
    }

    /// The same, for some rolls of which none is thrown out.
    pub(super) fn rounded_if_long(&mut self, dist: Rolled) -> Worked<Rolled> {
        let words = dist.total().words();
        if !self.is_quick
            || words <= SHORT_WORDS
            || (self.slack == 0.0 && dist.len() as u64 * words < WORDS_WORTH_SHORTENING)
        {
            return Ok(dist);
        }
        self.graph.meter.items(dist.len() * 2)?;
        let rounded = Rounded::of(&dist);
        self.slack += rounded.slack;
        Ok(rounded.dist.into())
    }

    /// `None` if every roll is thrown out.
    pub(super) fn without_the_rejected(&mut self, body: &Node) -> Worked<Option<Dist<Value>>> {
        let (all, slack) = self.measuring(|evaluator| evaluator.roll(body))?;
        if slack > 0.0 {
            self.slack += (2.001 * slack / share(&all.ways(|_| true), all.total())).min(2.0);
        }
        Ok(Rc::unwrap_or_clone(all).renormalised())
    }

    /// Whether a whole result's slack is too small to show in its chances, or in the means that huge outcomes make of them.
    pub(super) fn is_near_enough(&self, dist: &Dist<Value>) -> bool {
        let is_steady = |column: &Vec<(f64, f64)>| {
            let mean: f64 = column.iter().map(|(number, chance)| number * chance).sum();
            let variance: f64 = column.iter().map(|(number, chance)| (number - mean).powi(2) * chance).sum();
            let errors = [self.slack * span(column), 3.0 * self.slack * span(column).powi(2)];
            let allowed = [BOUNDS_OF_MOMENTS[0] * mean.abs().max(1.0), BOUNDS_OF_MOMENTS[1] * variance.max(1.0)];
            errors[0] < allowed[0] && errors[1] < allowed[1]
        };
        self.slack == 0.0 || (self.slack < QUICK_BOUND && columns(dist).iter().all(is_steady))
    }
}
