//! One throw of the dice.

use lang::Outcome;
use lang::notation::Shots;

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
    /// Dice that were typed in a notation.
    Shots(Shots, Vec<Outcome>),
    /// The dice of a limited reroll.
    RolledAgain(Vec<Outcome>),
    /// An option was taken.
    Chosen {
        /// Or else the opponent took it.
        is_ours: bool,
        /// The name in `choose n in …`. Empty for named options.
        name: String,
        /// The option, or the dice that were picked.
        taken: Vec<Outcome>,
    },
    /// The running total of `rounds_to`.
    Total(Outcome),
    /// A loop's state after a round.
    State(Outcome),
    /// A name took this value.
    Named(String, Outcome),
    /// A round of a loop began.
    Round(usize),
    /// A `given` did not hold.
    Again,
    /// The rest is left out.
    AndSoOn,
}
