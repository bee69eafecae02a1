//! The second opinion: runs a mechanic by rolling its dice, at random or in every way that they can fall.
//!
//! It shares only the checked mechanic with the exact evaluator, so that each can test the other.

mod block;
mod fixed;
mod function;
mod held;
mod luck;
mod run;

use crate::Question;
use block::Frame;
use dice::limits::TRIALS;
use dice::{Dist, Limit, Meter, Number, Weight};
pub(crate) use held::Held;
use lang::{Diagnostic, Mechanic, NameId, Span};
use luck::Luck;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::rc::Rc;
use study::{Labels, Odds, Outcome, Throw, Thrown};

type Ran<T> = Result<T, Box<Diagnostic>>;

/// Fewer trials than this are not worth showing.
const FEWEST_TRIALS: u64 = 100;

pub struct Roller<'a> {
    mechanic: &'a Mechanic,
    question: Question<'a>,
    labels: Labels,
    fields: Vec<Rc<str>>,
    pub meter: Meter,
    luck: Luck,
    /// A name's fault counts only when the name is read.
    names: FxHashMap<NameId, Ran<Held>>,
    /// The blocks and calls that are open, for a statistic to roll again.
    trail: Vec<Frame<'a>>,
    /// By the places of a statistic and of the calls that led to it.
    statistics: FxHashMap<Vec<Span>, Ran<Outcome>>,
    /// The dice rolled so far, while one throw is being shown.
    thrown: Option<Vec<Thrown>>,
    /// Some name has stood for a fault, read or not.
    pub has_faulted: bool,
}

impl<'a> Roller<'a> {
    pub fn new(mechanic: &'a Mechanic, question: Question<'a>, meter: Meter) -> Self {
        Self {
            mechanic,
            question,
            labels: Labels::of(mechanic),
            fields: mechanic.fields(),
            meter,
            luck: Luck::seeded(0),
            names: question.counter.iter().map(|(name, item)| (*name, Ok(Held::One(item.clone())))).collect(),
            trail: Vec::new(),
            statistics: FxHashMap::default(),
            thrown: None,
            has_faulted: false,
        }
    }

    /// Stops at fewer trials if the work runs out.
    pub fn simulate(&mut self, trials: u64, seed: u64) -> Result<Odds, Diagnostic> {
        if trials > TRIALS {
            return Err(Diagnostic::limit(Span::default(), Limit::Trials));
        }
        let dist = self.sample(trials, seed, Self::result).map_err(|fault| *fault)?;
        let trials = Number::from(dist.total()).to_i64().map(i64::unsigned_abs);
        let mut odds = Odds::new(dist);
        odds.trials = trials;
        Ok(odds)
    }

    /// Exact odds, from every way that the dice can fall.
    pub fn enumerate(&mut self) -> Result<Odds, Diagnostic> {
        self.every_way(Self::result).map(|ways| Odds::new(weighed(ways))).map_err(|fault| *fault)
    }

    pub fn throw(&mut self, seed: u64) -> Result<Throw, Diagnostic> {
        (self.luck, self.thrown) = (Luck::seeded(seed), Some(Vec::new()));
        let outcome = self.result().map_err(|fault| *fault)?;
        Ok(Throw { dice: self.thrown.take().unwrap_or_default(), outcome })
    }

    fn result(&mut self) -> Ran<Outcome> {
        let expr = self.question.expr;
        self.block(self.mechanic.steps_for(expr), |roller| roller.single(expr))
    }

    fn sample(&mut self, trials: u64, seed: u64, work: impl Fn(&mut Self) -> Ran<Outcome>) -> Ran<Dist<Outcome>> {
        let outer = std::mem::replace(&mut self.luck, Luck::seeded(seed));
        let (mut seen, mut done, mut fault) = (BTreeMap::<Outcome, u64>::new(), 0, None);
        while done < trials && fault.is_none() {
            match work(self) {
                Ok(outcome) => {
                    *seen.entry(outcome).or_default() += 1;
                    done += 1;
                }
                Err(stop) => fault = Some(stop),
            }
        }
        self.luck = outer;
        match fault {
            Some(fault) if done < FEWEST_TRIALS || fault.message != Limit::Steps.to_string() => Err(fault),
            _ => Ok(Dist::from_sorted(
                seen.into_iter().map(|(outcome, count)| (outcome, count.into())).collect(),
                done.into(),
            )),
        }
    }

    fn every_way<T>(&mut self, work: impl Fn(&mut Self) -> Ran<T>) -> Ran<Vec<(T, Number)>> {
        let outer = std::mem::replace(&mut self.luck, Luck::exhaustive());
        let mut ways = Vec::new();
        let finished = loop {
            match self.pay(Span::default(), 20).and_then(|()| work(self)) {
                Ok(result) => ways.push((result, self.luck.chance())),
                Err(fault) => break Err(fault),
            }
            if !self.luck.next_way() {
                break Ok(ways);
            }
        };
        self.luck = outer;
        finished
    }

    fn pay(&mut self, span: Span, items: usize) -> Ran<()> {
        self.meter.items(items).map_err(|limit| Diagnostic::limit(span, limit).into())
    }
}

fn weighed(ways: Vec<(Outcome, Number)>) -> Dist<Outcome> {
    let total = ways.iter().fold(Weight::ONE, |total, (_, chance)| total.lcm(&chance.bottom()));
    Dist::new(
        ways.into_iter().map(|(outcome, chance)| (outcome, &chance.top() * &(&total / &chance.bottom()))).collect(),
        total,
    )
}

fn fault<T>(span: Span, message: impl Into<String>) -> Ran<T> {
    Err(Diagnostic::error(span, message).into())
}
