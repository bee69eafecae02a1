//! What the estimates at one setting of the inputs have in common.

use super::stopping::{Path, Policy};
use super::table::Table;
use crate::exact::value::Value;
use lang::Setting;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// The ids of some nodes, and the values of the variables that they read.
pub type Context = (Vec<usize>, Vec<Value>);

pub struct Sampler {
    settings: Vec<Setting>,
    pub(super) luck: Pcg64,
    pub(super) tables: FxHashMap<Context, Rc<Table>>,
    /// The nodes whose exact chances have turned out to be too much work.
    pub(super) heavy: FxHashSet<usize>,
    /// The loops and named rolls that have been drawn. So the results of a page are of the same trials, and share their cost.
    pub(super) stocks: FxHashMap<Context, Stock>,
    /// How many loops and repeated rolls are open. What is drawn inside those is too much to keep.
    pub(super) depth: usize,
    /// By the id of a loop's `next`.
    pub(super) policies: FxHashMap<usize, Policy>,
    /// The same, while those are being learnt.
    pub(super) paths: Option<FxHashMap<usize, Vec<Path>>>,
    /// The trials that the first estimate had.
    pub(super) trials: Option<u64>,
    /// The fewest that any has had for the present question.
    pub fewest_trials: Option<u64>,
}

#[derive(Default)]
pub(super) struct Stock {
    pub values: Vec<Option<Value>>,
    /// By the present estimate.
    pub used: usize,
}

impl Default for Sampler {
    fn default() -> Self {
        Self {
            settings: Vec::new(),
            luck: Pcg64::seed_from_u64(1),
            tables: FxHashMap::default(),
            heavy: FxHashSet::default(),
            stocks: FxHashMap::default(),
            depth: 0,
            policies: FxHashMap::default(),
            paths: None,
            trials: None,
            fewest_trials: None,
        }
    }
}

impl Sampler {
    /// Makes ready for a question.
    pub fn move_to(&mut self, settings: &[Setting]) {
        if self.settings != settings {
            *self = Self { settings: settings.to_vec(), ..Self::default() };
        }
        self.fewest_trials = None;
    }
}
