//! Fills in a page's form at random, and tells the model what was typed.

use super::*;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::ops::RangeInclusive;

pub struct Form {
    random: Pcg64,
    prefix: &'static str,
    typed: Vec<(String, String)>,
}

impl Form {
    pub fn new(seed: u64) -> Self {
        Self { random: Pcg64::seed_from_u64(seed), prefix: "", typed: Vec::new() }
    }

    pub fn study(&self, id: &str) -> Study {
        self.typed.iter().fold(Study::built_in(id), |study, (name, text)| study.with(name, text))
    }

    /// A number that is not typed anywhere by itself.
    pub fn any(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.random.random_range(range)
    }

    pub fn any_of<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.random.random_range(0..all.len())].clone()
    }

    pub fn set<T: ToString>(&mut self, name: &str, value: T) -> T {
        self.typed.push((format!("{}{name}", self.prefix), value.to_string()));
        value
    }

    pub fn number(&mut self, name: &str, range: RangeInclusive<i32>) -> i32 {
        let number = self.any(range);
        self.set(name, number)
    }

    pub fn pick<T: Clone + ToString>(&mut self, name: &str, all: &[T]) -> T {
        let picked = self.any_of(all);
        self.set(name, picked)
    }

    pub fn tick(&mut self, name: &str) -> bool {
        self.pick(name, &[false, true])
    }

    /// One of some rolls such as `2`, `D3` or `2D3+1`.
    pub fn roll(&mut self, name: &str, all: &[&str]) -> Chances<i32> {
        let typed = self.pick(name, all);
        let Some((count, rest)) = typed.split_once('D') else { return certain(typed.parse().unwrap()) };
        let (sides, added) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        let (count, sides, added) = (count.parse().unwrap_or(1), sides.parse().unwrap(), added.parse().unwrap_or(0));
        ways(|dice| dice.pool(count, sides).iter().sum::<i32>() + added)
    }

    /// `row` is given its place, from 1.
    pub fn rows<T>(&mut self, name: &str, count: RangeInclusive<i32>, row: impl Fn(&mut Self, i32) -> T) -> Vec<T> {
        let (mut rows, mut lines) = (Vec::new(), Vec::new());
        for place in 1..=self.any(count) {
            let mut fields = Self::new(self.random.random());
            rows.push(row(&mut fields, place));
            let (names, cells): (Vec<_>, Vec<_>) = fields.typed.into_iter().unzip();
            if place == 1 {
                lines.push(names.join(","));
            }
            lines.push(format!("\"{}\"", cells.join("\",\"")));
        }
        self.set(name, lines.join("\n"));
        rows
    }

    /// The rule as written, and then the house rule, whose inputs are named after the same ones.
    pub fn both_rules<T>(&mut self, rule: impl Fn(&mut Self) -> T) -> [T; 2] {
        let written = rule(self);
        self.prefix = "house_";
        let house = rule(self);
        self.prefix = "";
        [written, house]
    }
}
