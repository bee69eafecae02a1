//! The answers that earlier jobs were given, and what each cost.
//!
//! What an answer costs depends on what its machine had already worked out. So each is filed under its question and
//! the answer before it, and is found only by a job that has asked the same questions in the same order.

use crate::budget::Budget;
use crate::odds::Odds;
use crate::question::Found;
use dice::Meter;
use lang::{ExprId, Outcome, Setting};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A store of answers starts afresh once it holds this many machine words.
pub const KEPT_WORDS: u64 = 6_000_000;

/// All that an answer depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key {
    pub expr: ExprId,
    pub counter: Option<Outcome>,
    /// Only those that it reads.
    pub settings: Vec<Setting>,
    /// Those that its inputs choose, unless it reads their lists whole.
    pub rows: Vec<Option<Outcome>>,
    pub is_quick: bool,
    /// Where the machine estimates.
    pub steps_for_trials: Option<u64>,
    pub simulation: Option<Simulation>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Simulation {
    pub trials: u64,
    pub seed: u64,
}

/// Stands for a whole series of questions and answers. The default is the series with none.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct History(u64);

#[derive(Clone)]
pub struct Record {
    pub odds: Found<Rc<Odds>>,
    pub cost: u64,
    /// The series that ends with this answer.
    pub history: History,
    /// The steps that it was allowed, if it would have liked more.
    cut_short_at: Option<u64>,
}

#[derive(Default)]
pub struct Journal {
    records: FxHashMap<(History, Key), Record>,
    words: u64,
    histories: u64,
}

/// About how many machine words a question and its answer take.
pub fn words(key: &Key, odds: &Found<Rc<Odds>>) -> u64 {
    let rows: usize = key.settings.iter().map(|setting| setting.rows().len()).sum();
    let of_the_key = (6 * key.settings.len() + 4 * rows + 200 * key.rows.len()) as u64;
    60 + of_the_key + odds.as_ref().map_or(0, |odds| odds.dist.len() as u64 * (12 + odds.dist.total().words()))
}

impl Record {
    /// Its answer, once what it cost has been charged.
    pub fn paid_from(self, budget: &Budget) -> Found<Rc<Odds>> {
        if self.cut_short_at.is_some() {
            budget.run_out();
        }
        budget.spend(self.cost)?;
        self.odds
    }
}

impl Journal {
    /// How many answers have had to be worked out.
    pub fn answers_worked_out(&self) -> u64 {
        self.histories
    }

    /// The answer that would come of working this out again, with this many steps.
    pub fn find(&self, after: History, key: &Key, allowed: u64) -> Option<Record> {
        let record = self.records.get(&(after, key.clone()))?;
        let would_be_the_same = match record.cut_short_at {
            Some(steps) => steps == allowed,
            None => record.cost <= allowed,
        };
        would_be_the_same.then(|| record.clone())
    }

    /// Files an answer. `meter` began with the `allowed` steps, and has paid for it.
    pub fn add(&mut self, after: History, key: Key, odds: Found<Odds>, allowed: u64, meter: &Meter) -> Record {
        self.histories += 1;
        let record = Record {
            odds: odds.map(Rc::new),
            cost: allowed - meter.left(),
            history: History(self.histories),
            cut_short_at: meter.has_refused().then_some(allowed),
        };
        self.words += words(&key, &record.odds);
        if self.words > KEPT_WORDS {
            self.records.clear();
            self.words = words(&key, &record.odds);
        }
        self.records.insert((after, key), record.clone());
        record
    }
}
