//! How long the streaks of an explosion with no limit may be.

use dice::Number;

/// The first reach that is trusted.
pub const USUAL_BITS: u32 = 64;

/// The streaks that are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reach {
    /// Up to where the longer ones have one chance in 2 to the power of `bits`, and then `more`.
    Likely { bits: u32, more: u64 },
    /// Only none and this many. That tells cheaply what is possible far out, and nothing of its chance.
    Far(u64),
}

impl Reach {
    pub const USUAL: Self = Self::Likely { bits: USUAL_BITS, more: 0 };

    /// The longest streak, where each die brings this many more on average.
    pub fn longest(self, brought: &Number) -> u64 {
        match self {
            Self::Likely { bits, more } => {
                ((f64::from(bits) / -brought.to_f64().log2()).abs().ceil().max(1.0) as u64).saturating_add(more)
            }
            Self::Far(length) => length,
        }
    }
}
