//! What is asked of a loop that is watched.

use crate::exact::site::Site;

/// The loop that is watched, and what is wanted of it.
#[derive(Clone, Copy)]
pub struct Watch {
    pub site: Site,
    pub sight: Sight,
    pub turns: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    /// Its state, for a result to read.
    ForTheResult,
    /// Its state, even where the result counts its rounds.
    State,
    IsOver,
    /// The place of its course among those that have been listed.
    Course,
}
