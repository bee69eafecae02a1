//! Every plot, and the options that it takes. A field's name is its option's name.

use super::reader::{Read, Reader};
use super::{Band, DiceAllowed, Die, Goal, Input, Lines, Measuring, Opt, Other, Several, Shared, Word};
use crate::Tally;
use crate::playable::Family;
use dice::Number;

/// The names of results.
pub type Results = Opt<Vec<String>>;

/// A number, which can be set to none.
pub type Amount = Opt<Option<Number>>;

/// Declares a struct of options for each plot, and the two enums of them all.
macro_rules! plots {
    ($($(#[$doc:meta])* $Plot:ident = $word:literal { $($option:ident: $Type:ty),* $(,)? })*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Debug)]
            pub struct $Plot {
                $(#[doc = concat!("The option `", stringify!($option), "`.")] pub $option: $Type,)*
            }
        )*

        /// A plot with its options.
        #[derive(Clone, Debug)]
        pub enum Plot {
            $($(#[$doc])* $Plot(Box<$Plot>),)*
        }

        /// A plot without its options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum PlotKind {
            $($(#[$doc])* $Plot,)*
        }

        impl Word for PlotKind {
            const WORDS: &'static [(Self, &'static str)] = &[$((Self::$Plot, $word),)*];
        }

        impl Plot {
            pub(super) fn read(kind: PlotKind, reader: &mut Reader) -> Self {
                match kind {
                    $(PlotKind::$Plot => Self::$Plot(Box::new($Plot {
                        $($option: Read::read(reader, stringify!($option)),)*
                    })),)*
                }
            }

            /// Which plot it is.
            pub fn kind(&self) -> PlotKind {
                match self {
                    $(Self::$Plot(_) => PlotKind::$Plot,)*
                }
            }
        }
    };
}

plots! {
    /// The chance of each outcome.
    Odds = "odds" { of: Several, tally: Opt<Tally>, trials: Amount, seed: Amount }
    /// Average, spread and percentiles.
    Summary = "summary" { of: Several, percentile: Amount }
    /// A figure as one input changes.
    Sweep = "sweep" {
        of: Several,
        by: Input,
        measure: Measuring,
        band: Opt<Band>,
        target: Amount,
        trend: Opt<bool>,
        steps: Opt<bool>,
        lines: Opt<Lines>,
    }
    /// Outcomes stacked, for each value of an input or for each result.
    Stack = "stack" { of: Several, by: Input }
    /// A figure as two inputs change.
    Grid = "grid" { of: Results, by: Input, down: Input, measure: Measuring }
    /// Two fields of a record together.
    Joint = "joint" { of: Results, by: Opt<String>, down: Opt<String> }
    /// Results in order of a figure.
    Rank = "rank" { of: Several, measure: Measuring }
    /// The distance between two results.
    Compare = "compare" { of: Results, against: Other, by: Input }
    /// Playable rules that come near a result.
    Match = "match" {
        of: Results,
        by: Input,
        dice: Opt<DiceAllowed>,
        most_dice: Amount,
        families: Opt<Vec<Family>>,
        goal: Opt<Goal>,
        hits: Amount,
        cap: Amount,
        shared: Opt<Shared>,
    }
    /// A results table that stands in for a result.
    Table = "table" { of: Results, die: Opt<Die>, by: Input }
    /// The smallest change that makes a table's average follow a line.
    Smooth = "smooth" { table: Opt<String>, line: Opt<String>, cap: Amount }
    /// A result derived step by step.
    Working = "working" { of: Results }
    /// One throw of a result's dice.
    Roll = "roll" { of: Results, seed: Amount }
    /// The rule in plain words.
    Words = "words" { of: Results }
    /// What one step of each input does to a figure.
    Matters = "matters" { of: Results, measure: Measuring }
    /// The distance between the original and a what-if.
    Same = "same" { of: Results, by: Input }
    /// The value of an input that brings a what-if nearest to the original.
    Balance = "balance" { of: Results, by: Input }
    /// How a result's choices are best made, and what that gains.
    Advice = "advice" { of: Results, choice: Opt<String>, measure: Measuring }
}

impl PlotKind {
    /// Whether it sets a what-if against the original, and so has nothing to show without one.
    pub fn needs_a_variant(self) -> bool {
        matches!(self, Self::Same | Self::Balance)
    }

    /// Whether it needs the engine's `tools` feature.
    pub fn is_a_tool(self) -> bool {
        matches!(self, Self::Match | Self::Table | Self::Smooth | Self::Working | Self::Roll)
    }
}
