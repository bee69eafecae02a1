//! What a chain is made of.

use crate::Dist;
use std::rc::Rc;

/// One round from a state: the chance of each state to follow. `None` where the chain ends.
pub type Moves = Option<Rc<Dist<u32>>>;

/// The states of a loop, and the moves between them.
#[derive(Debug)]
pub struct Chain {
    pub(super) moves: Vec<Moves>,
    pub(super) start: Dist<u32>,
    /// Sets of states that can all reach one another, each before those that it leads to.
    pub(super) components: Vec<Vec<u32>>,
}
