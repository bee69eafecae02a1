//! The record of how choices were made.

use super::value::{Fork, Value};
use dice::Number;
use lang::{ExprId, NameId};
use rustc_hash::FxHashMap;

/// All that settles one choice.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Situation {
    pub choice: ExprId,
    pub names: Vec<NameId>,
    /// A tuple of their values.
    pub seen: Value,
    /// In a loop with a limit.
    pub rounds_left: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct Decision {
    /// Each option, with its mean score.
    pub worths: Vec<(Value, Number)>,
    /// The place of the one taken.
    pub best: usize,
    /// The scores are yes or no.
    pub is_chance: bool,
    /// The keys of the game's fields whose values so far are left out of the scores.
    pub leaves_out: Vec<u32>,
    /// A bound on the error of the worths. The option taken is the best all the same.
    pub error: f64,
}

pub type Decisions = FxHashMap<Situation, Decision>;

/// Some choices, which are always made this way, or as nearly so as their options allow.
#[derive(Clone, Debug)]
pub struct Habit {
    pub choices: Vec<ExprId>,
    pub option: Value,
}

impl Situation {
    pub fn at(fork: &Fork, rounds_left: Option<u64>) -> Self {
        Self { choice: fork.chooser.id, names: fork.chooser.seen.clone(), seen: fork.seen.clone(), rounds_left }
    }
}

impl Habit {
    /// Leaves only the option that it takes, if it takes any of these.
    pub fn narrow(&self, options: &mut Vec<Value>) {
        let gap = |option: &Value| match option.as_number().zip(self.option.as_number()) {
            Some((option, wanted)) => Some((&option - &wanted).abs()),
            None => (*option == self.option).then_some(Number::ZERO),
        };
        if let Some((_, nearest)) = options.iter().filter_map(|option| Some((gap(option)?, option.clone()))).min() {
            *options = vec![nearest];
        }
    }
}
