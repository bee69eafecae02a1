//! The states of a loop.

use super::Cutoffs;
use crate::exact::graph::{Node, NodeKind};
use crate::exact::value::Value;
use dice::Dist;
use dice::chain::Downhill;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The parts of a loop's node, or a game's.
pub const START: usize = 0;
pub const UNTIL: usize = 1;
pub const NEXT: usize = 2;
/// Only a game has this.
pub const SCORE: usize = 3;

/// The most rounds that a loop or a game may have, if it says.
pub fn limit_of(node: &Node) -> Option<&Node> {
    node.parts.get(if matches!(node.kind, NodeKind::Game(..)) { SCORE } else { NEXT } + 1)
}

/// The values of a state's fields.
pub fn values(record: &Value) -> impl Iterator<Item = &Value> {
    record.fields().iter().map(|(_, value)| value)
}

/// The states found so far for one `until` and `next`. Loops that differ only in where they start share it, so each
/// cut-off is kept with the state that meets it: another start may never reach that state.
#[derive(Default)]
pub struct Space {
    pub states: Vec<State>,
    /// What `until` makes of each record: one state, or two if it rolls.
    pub arrivals: FxHashMap<Value, Leads<Dist<u32>>>,
    /// The first so many states have all their moves worked out.
    pub explored: usize,
    /// Those, in order.
    pub downhill: Downhill,
    pub has_cutoffs: bool,
    /// About how many machine words it takes.
    pub words: u64,
}

pub struct State {
    pub fields: Value,
    pub is_end: bool,
    /// Where one round leads, once that has been worked out.
    pub moves: Option<Leads<Rc<Dist<u32>>>>,
}

/// The states that a step leads to, and the cut-offs that it meets.
pub struct Leads<States> {
    pub states: States,
    pub cutoffs: Cutoffs,
}
