//! What the solver has to be told of a loop. It asks each thing once, and only of states that can be reached.

use super::rows::Id;
use crate::{Limit, Meter};

/// Why the solver has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// No other solver would do better.
    Limit(Limit),
    /// The loop is not one for this solver.
    GaveUp,
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// What a part of the rule comes to.
#[derive(Debug, Default)]
pub struct Outcomes {
    /// The columns of each possible outcome, one outcome after another.
    pub ids: Vec<Id>,
    /// The chance of each, which is 0 where it is faint.
    pub chances: Vec<f64>,
    /// Of those chances.
    pub slack: f64,
}

/// What the test before a round makes of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stand {
    /// The loop ends.
    Ends,
    /// A round is played.
    GoesOn,
    /// We choose between those, for the highest score.
    WeChoose,
    /// The opponent does, for the lowest.
    TheyChoose,
}

impl Stand {
    /// In the order of their numbers.
    pub(super) const ALL: [Self; 4] = [Self::Ends, Self::GoesOn, Self::WeChoose, Self::TheyChoose];
}

/// The loop, in parts that are known by their numbers.
pub trait Rule {
    /// Something that is the same for any two values of one of a part's columns, if the part cannot tell them apart.
    fn kind(&mut self, part: usize, column: usize, value: Id) -> Result<Id, Halt>;

    /// What a part that does not roll comes to, with these values in its columns. A fork gives the number of an arm,
    /// and a test that of a [`Stand`].
    fn value(&mut self, part: usize, values: &[Id]) -> Result<Id, Halt>;

    /// The same for a part that may roll. `outcomes` comes empty.
    fn roll(&mut self, part: usize, values: &[Id], outcomes: &mut Outcomes) -> Result<(), Halt>;

    /// The mean score for ending in a state.
    fn score(&mut self, state: &[Id]) -> Result<f64, Halt>;

    /// It pays for the solver too.
    fn meter(&mut self) -> &mut Meter;
}
