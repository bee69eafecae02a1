//! What a game is made of.

use crate::{Dist, Number};

/// One position of a game. The others that it leads to are known by their numbers.
#[derive(Clone, Debug)]
pub enum Spot {
    /// The game is over, with this score.
    End(Number),
    /// The dice decide.
    Chance(Dist<u32>),
    /// So much is added to the score, and the game goes on from that spot.
    Gain(Number, u32),
    /// A player decides.
    Choice {
        /// We want the highest score, and the opponent the lowest.
        is_ours: bool,
        /// Where each option leads. There is at least one.
        options: Vec<u32>,
    },
}

impl Spot {
    /// The first, second and so on of the spots that can follow it.
    pub(super) fn successor(&self, nth: usize) -> Option<u32> {
        match self {
            Self::End(_) => None,
            Self::Chance(next) => Some(next.entries().get(nth)?.0),
            Self::Gain(_, next) => (nth == 0).then_some(*next),
            Self::Choice { options, .. } => options.get(nth).copied(),
        }
    }

    pub(super) fn successors(&self) -> impl Iterator<Item = u32> {
        (0..).map_while(|nth| self.successor(nth))
    }
}
