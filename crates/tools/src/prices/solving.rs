//! The search for prices at which every kind scores a half on average.

use super::market::{Fight, Market};
use super::model::{Model, scores};
use lang::{Fault, Setting};
use views::prelude::*;
use views::results::Caveats;
use views::search::{Problem, Search};

/// The search ends when no kind's score is further than this from a half.
pub const NEAR_ENOUGH: f64 = 1e-7;
const SEARCH: Search = Search { near_enough: Some(NEAR_ENOUGH), patience: 6, most_steps: 40 };
/// No price is looked for beyond so many times the one in the list, or that part of it.
pub const FURTHEST: f64 = 12.0;
/// So many fights each keep what they have worked out, since a small change of price needs no new size of force.
const FIGHTS_REMEMBERED: usize = 140;
/// About how many tries a search takes, for the bar that shows its progress.
const USUAL_TRIES: usize = 14;
/// A later try counts as nearer by this share, so that the search crosses prices at which nothing changes.
const HEAD_START: f64 = 1e-9;
const PLACES: i64 = 10_000_000_000;

/// The prices that came nearest, and each kind's average score at those.
pub struct Solved {
    pub prices: Vec<f64>,
    pub scores: Vec<f64>,
}

/// A price as the rule takes it.
pub fn as_a_number(price: f64) -> Number {
    Number::fraction((price * PLACES as f64).round() as i64, PLACES)
}

pub struct Solver<'s, 'a, 'e> {
    builder: &'s mut ReportBuilder<'a, 'e>,
    market: &'s Market,
    /// Those whose row comes first in the list, and then the rest.
    fights: Vec<Fight>,
    /// How many of those are being fought.
    in_play: usize,
    calculators: Vec<Calculator<'a, 'e>>,
    model: Model,
    tries: usize,
    fault: Option<Fault>,
}

impl<'s, 'a, 'e> Solver<'s, 'a, 'e> {
    pub fn new(builder: &'s mut ReportBuilder<'a, 'e>, market: &'s Market) -> Self {
        let mut fights = market.fights();
        fights.sort_by_key(|Fight { kinds: [row, column], .. }| row > column);
        let calculators = fights.iter().take(FIGHTS_REMEMBERED).map(|_| builder.calculator.for_a_search()).collect();
        Self {
            builder,
            market,
            in_play: fights.len(),
            fights,
            calculators,
            model: Model::default(),
            tries: 0,
            fault: None,
        }
    }

    /// What the row of one fight scores at these prices.
    fn score(&mut self, fight: usize, prices: &[f64]) -> Found<f64> {
        let (Fight { pair, kinds }, pairing) = (self.fights[fight], &self.market.pairing);
        let changes = kinds.map(|kind| (self.market.kinds[kind].input, Setting::Number(as_a_number(prices[kind]))));
        let calculator = self.calculators.get(fight).unwrap_or(self.builder.calculator);
        let caveats: &mut Caveats = &mut self.builder.caveats;
        let figure = pairing.figure(calculator, pair, &changes, caveats).map_err(|fault| {
            let [row, column] = kinds.map(|kind| &self.market.kinds[kind].name);
            Fault {
                message: format!("There is no figure for “{row}” against “{column}”. {}", fault.message), ..fault
            }
        })?;
        Ok(if pairing.is_lower_better { 1.0 - figure.to_f64() } else { figure.to_f64() })
    }

    /// Whether the first fight is the same either way round, as then most likely all are.
    fn seems_mirrored(&mut self, prices: &[f64]) -> Found<bool> {
        let [row, column] = self.fights[0].kinds;
        let Some(mirror) = self.fights.iter().position(|fight| fight.kinds == [column, row]) else { return Ok(false) };
        Ok((self.score(0, prices)? + self.score(mirror, prices)? - 1.0).abs() < NEAR_ENOUGH)
    }

    /// Half of the fights will do to get there, where they seem mirrored. All of them have the last word.
    pub fn solve(mut self) -> Found<Solved> {
        let mut prices: Vec<f64> = self.market.kinds.iter().map(|kind| kind.points.to_f64()).collect();
        if self.seems_mirrored(&prices)? {
            self.in_play = self.fights.len() / 2;
            prices = self.search(prices)?.prices;
            self.in_play = self.fights.len();
        }
        self.search(prices)
    }

    fn search(&mut self, start: Vec<f64>) -> Found<Solved> {
        let nearest = SEARCH.run(self, [start]).into_iter().min_by(|a, b| a.miss.total_cmp(&b.miss));
        let solved = nearest.and_then(|tried| Some(Solved { prices: tried.setting, scores: tried.found? }));
        match (solved, self.fault.take()) {
            (Some(solved), Some(fault)) if self.market.worst_miss(&solved.scores).1 > NEAR_ENOUGH => Err(fault),
            (Some(solved), _) => Ok(solved),
            (None, fault) => Err(fault.expect("a try fails only by a fault")),
        }
    }
}

impl Market {
    /// The free kind whose score is furthest from a half, and how far that is.
    pub fn worst_miss(&self, scores: &[f64]) -> (usize, f64) {
        let misses =
            scores.iter().map(|score| (score - 0.5).abs()).enumerate().filter(|(kind, _)| !self.kinds[*kind].is_pinned);
        misses.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }
}

impl Problem for Solver<'_, '_, '_> {
    type Setting = Vec<f64>;
    type Found = Vec<f64>;

    fn attempt(&mut self, prices: &Vec<f64>) -> Option<(f64, Vec<f64>)> {
        let mut figures = Vec::new();
        for fight in 0..self.in_play {
            figures.push(self.score(fight, prices).map_err(|fault| self.fault = Some(fault)).ok()?);
            let tries = USUAL_TRIES.max(self.tries + 2);
            self.builder.progress(self.tries * self.in_play + fight, tries * self.in_play, &|| None);
        }
        self.tries += 1;
        self.model.learn(&self.fights, prices, &figures);
        let scores = scores(self.fights.iter().map(|fight| fight.kinds).zip(figures), prices.len());
        let free = scores.iter().zip(&self.market.kinds).filter(|(_, kind)| !kind.is_pinned);
        let miss = free.map(|(score, _)| (score - 0.5).powi(2)).sum::<f64>().sqrt();
        Some((miss * (1.0 - HEAD_START * self.tries as f64), scores))
    }

    fn onward(&mut self, from: &Vec<f64>, nth: usize) -> Option<Vec<f64>> {
        let is_out_of_steps = self.fault.as_ref().is_some_and(|fault| fault.is_out_of_steps());
        let prices = self
            .model
            .step(&self.market.kinds, from, 0.6f64.powi(nth as i32))
            .filter(|_| nth < 8 && !is_out_of_steps)?;
        let is_in_bounds = |(price, kind): (&f64, &super::market::Kind)| {
            (1.0 / FURTHEST..FURTHEST).contains(&(price / kind.points.to_f64()))
        };
        prices.iter().zip(&self.market.kinds).all(is_in_bounds).then_some(prices)
    }
}
