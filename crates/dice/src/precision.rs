//! How near some figures are to the truth.

use serde::{Deserialize, Serialize};

/// Whatever is not exact has to be marked where it is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Precision {
    /// They are the true fractions.
    #[default]
    Exact,
    /// They are [quick figures](crate::quick). No chance of any set of outcomes, and no fixed figure such as a mean, is
    /// further than this from the exact one.
    Within(f64),
    /// The same, of a rule whose roots or logarithms have been rounded. The bound does not cover that.
    Rounded(f64),
    /// They come from random trials.
    Simulated(Trials),
}

/// What an estimate rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trials {
    /// How many there were.
    pub count: u64,
    /// Some choice in them was made by a rough method, since best play was too much work.
    pub play_roughly: bool,
}

impl Trials {
    /// That which covers both.
    pub fn looser(self, other: Self) -> Self {
        Self { count: self.count.min(other.count), play_roughly: self.play_roughly || other.play_roughly }
    }
}

impl Precision {
    /// That of figures which are exact but for their roots or logarithms.
    pub const OF_ROOTS: Self = Self::Rounded(1e-12);

    /// That of figures with this bound on their error, which may be 0.
    pub fn within(bound: f64) -> Self {
        if bound > 0.0 { Self::Within(bound) } else { Self::Exact }
    }

    /// The bound, if they are quick figures.
    pub fn bound(self) -> Option<f64> {
        if let Self::Within(bound) | Self::Rounded(bound) = self { Some(bound) } else { None }
    }

    /// The number of trials, if they are simulated.
    pub fn trials(self) -> Option<u64> {
        if let Self::Simulated(trials) = self { Some(trials.count) } else { None }
    }

    /// That which covers both.
    pub fn looser(self, other: Self) -> Self {
        match (self, other) {
            (Self::Simulated(a), Self::Simulated(b)) => Self::Simulated(a.looser(b)),
            (Self::Within(a), Self::Within(b)) => Self::Within(a.max(b)),
            (Self::Within(a) | Self::Rounded(a), Self::Within(b) | Self::Rounded(b)) => Self::Rounded(a.max(b)),
            (Self::Simulated(_), _) | (_, Self::Exact) => self,
            _ => other,
        }
    }
}
