//! One throw of the dice.

use lang::Outcome;

/// One throw of a result's dice.
#[derive(Clone, Debug)]
pub struct Throw {
    /// What happened, in order.
    pub dice: Vec<Thrown>,
    /// What it came to.
    pub outcome: Outcome,
}

/// One thing that happened in a throw.
#[derive(Clone, Debug)]
pub enum Thrown {
    /// The dice as they are written, and every face that they showed.
    Dice(String, Vec<Outcome>),
    /// A name took this value.
    Named(String, Outcome),
    /// A round of a loop began.
    Round(usize),
    /// A `given` did not hold.
    Again,
    /// The rest is left out.
    AndSoOn,
}
