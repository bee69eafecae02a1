//! What the estimates at one setting of the inputs have in common.

use super::stopping::{Path, Policy};
use super::table::Table;
use crate::exact::eval::loops::Accumulators;
use crate::exact::eval::space::{NEXT, SCORE, UNTIL};
use crate::exact::graph::Node;
use crate::exact::value::Value;
use dice::Trials;
use lang::{ExprId, Setting};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// The ids of some nodes, and the values of the variables that they read.
pub type Context = (Vec<usize>, Vec<Value>);

/// What tells one game from another, wherever it starts and whatever is read of it.
pub type GameId = [usize; 3];

pub fn game_id(game: &Node) -> GameId {
    [UNTIL, NEXT, SCORE].map(|part| game.parts[part].id)
}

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
    pub(super) walks: FxHashMap<Context, Rc<Walk>>,
    /// The choices that have been made in some way short of best play.
    pub(super) rough_choices: FxHashSet<ExprId>,
    pub(super) policies: FxHashMap<GameId, Policy>,
    /// The games that came up so often in learning that their policies serve any other result too.
    pub(super) well_learnt: FxHashSet<GameId>,
    /// The trials of the games that are being learnt, while any are.
    pub(super) paths: Option<FxHashMap<GameId, Vec<Path>>>,
    /// The trials that the first estimate had.
    pub(super) trials: Option<u64>,
    /// The loosest that any has had for the present question.
    pub fewest_trials: Option<Trials>,
}

/// The stations of best play in a game, ready to draw from.
pub(super) struct Walk {
    pub start: Table<u32>,
    /// The accumulators of each hold what is gained on the way in.
    pub states: Vec<Value>,
    pub moves: Vec<Option<Rc<Table<u32>>>>,
    pub accumulators: Accumulators,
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
            walks: FxHashMap::default(),
            rough_choices: FxHashSet::default(),
            policies: FxHashMap::default(),
            well_learnt: FxHashSet::default(),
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

    pub(super) fn note_path(&mut self, game: &Node, path: Path) {
        if let Some(paths) = self.paths.as_mut().and_then(|all| all.get_mut(&game_id(game))) {
            paths.push(path);
        }
    }
}
