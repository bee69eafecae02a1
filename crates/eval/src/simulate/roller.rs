//! The roller, and the three ways to run it.

use super::held::{Held, Ran};
use super::luck::Luck;
use crate::exact::Machine;
use crate::odds::Odds;
use crate::question::Question;
use crate::throw::{Throw, Thrown};
use dice::limits::TRIALS;
use dice::{Dist, Limit, Meter, Number, Precision, Weight};
use lang::{Expr, ExprId, Fault, Mechanic, NameId, Outcome, Span, Step};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Fewer trials than this are not worth showing.
const FEWEST_TRIALS: u64 = 100;

/// A block or a call that is open.
#[derive(Clone)]
pub enum Frame<'a> {
    Block(Vec<&'a Step>),
    Call(&'a [NameId], &'a [Expr], ExprId),
    /// One turn of a function that goes through rows.
    Row(ExprId, usize),
}

/// Runs one question by rolling its dice.
pub struct Roller<'a> {
    pub(super) mechanic: &'a Mechanic,
    pub(super) question: Question<'a>,
    pub(super) fields: Vec<Rc<str>>,
    /// Pays for every roll.
    pub meter: Meter,
    pub(super) luck: Luck,
    /// A name's fault counts only when the name is read.
    pub(super) names: FxHashMap<NameId, Ran<Held>>,
    /// The blocks and calls that are open, for a statistic to roll again.
    pub(super) trail: Vec<Frame<'a>>,
    /// By a statistic and the calls and rows that led to it.
    pub(super) statistics: FxHashMap<Vec<(ExprId, usize)>, Ran<Outcome>>,
    /// The dice rolled so far, while one throw is being shown.
    pub(super) thrown: Option<Vec<Thrown>>,
    /// Knows best play, once a choice has been met.
    pub(super) coach: Option<Box<Machine>>,
    /// Some name has stood for a fault, read or not.
    pub has_faulted: bool,
}

impl<'a> Roller<'a> {
    /// A roller that has rolled nothing yet.
    pub fn new(mechanic: &'a Mechanic, question: Question<'a>, meter: Meter) -> Self {
        Self {
            mechanic,
            question,
            fields: mechanic.fields(),
            meter,
            luck: Luck::seeded(0),
            names: question.counter.iter().map(|item| (item.name, Ok(Held::One(item.value.clone())))).collect(),
            trail: Vec::new(),
            statistics: FxHashMap::default(),
            thrown: None,
            coach: None,
            has_faulted: false,
        }
    }

    /// Odds from random trials. It stops at fewer trials if the work runs out.
    pub fn estimate(&mut self, trials: u64, seed: u64) -> Result<Odds, Fault> {
        if trials > TRIALS {
            return Err(Fault::limit(Span::default(), Limit::Trials));
        }
        let dist = self.sample(trials, seed, Self::result).map_err(|fault| *fault)?;
        let trials = Number::from(dist.total()).to_i64().map_or(trials, i64::unsigned_abs);
        let mut odds = Odds::new(dist);
        odds.precision = Precision::Simulated(dice::Trials { count: trials, play_roughly: false });
        Ok(odds)
    }

    /// Exact odds, from every way that the dice can fall.
    pub fn list_every_way(&mut self) -> Result<Odds, Fault> {
        self.every_result().map(Odds::new).map_err(|fault| *fault)
    }

    /// One roll, with every die that it took.
    pub fn throw_once(&mut self, seed: u64) -> Result<Throw, Fault> {
        self.luck = Luck::seeded(seed);
        self.thrown = Some(Vec::new());
        let outcome = self.result().map_err(|fault| *fault)?;
        Ok(Throw { dice: self.thrown.take().unwrap_or_default(), outcome })
    }

    pub(super) fn sample(
        &mut self,
        trials: u64,
        seed: u64,
        work: impl Fn(&mut Self) -> Ran<Outcome>,
    ) -> Ran<Dist<Outcome>> {
        let outer = std::mem::replace(&mut self.luck, Luck::seeded(seed));
        let mut seen: BTreeMap<Outcome, u64> = BTreeMap::new();
        let finished = (0..trials).try_for_each(|_| work(self).map(|outcome| *seen.entry(outcome).or_default() += 1));
        self.luck = outer;
        let done: u64 = seen.values().sum();
        match finished {
            Err(fault) if done < FEWEST_TRIALS || !fault.is_out_of_steps() => Err(fault),
            _ => Ok(Dist::from_sorted(
                seen.into_iter().map(|(outcome, count)| (outcome, count.into())).collect(),
                done.into(),
            )),
        }
    }

    pub(super) fn every_way<T>(&mut self, work: impl Fn(&mut Self) -> Ran<T>) -> Ran<Vec<(T, Number)>> {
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

    pub(super) fn pay(&mut self, span: Span, items: usize) -> Ran<()> {
        self.meter.items(items).map_err(|limit| Fault::limit(span, limit).into())
    }
}

pub fn weighed(ways: Vec<(Outcome, Number)>) -> Dist<Outcome> {
    let total = ways.iter().fold(Weight::ONE, |total, (_, chance)| total.lcm(&chance.bottom()));
    Dist::new(
        ways.into_iter().map(|(outcome, chance)| (outcome, &chance.top() * &(&total / &chance.bottom()))).collect(),
        total,
    )
}
