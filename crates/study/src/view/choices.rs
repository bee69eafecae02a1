//! The options that take one of a few words.

use crate::Tally;
use crate::playable::Family;

/// A type each of whose values is spelt as one word.
pub trait Word: Copy + PartialEq + 'static {
    /// Every value with its word, in the order in which they are offered.
    const WORDS: &'static [(Self, &'static str)];

    /// How this value is spelt.
    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).expect("every value is listed").1
    }

    /// The value that is spelt so.
    fn spelt(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, own)| *own == word).map(|(value, _)| *value)
    }

    /// Every value.
    fn all() -> Vec<Self> {
        Self::WORDS.iter().map(|(value, _)| *value).collect()
    }
}

/// Declares an enum, and the word for each of its variants.
macro_rules! choices {
    ($(#[$doc:meta])* $Choice:ident { $($(#[$own_doc:meta])* $Variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $Choice {
            $(#[doc = concat!("`", $word, "`.")] $(#[$own_doc])* $Variant,)*
        }

        impl Word for $Choice {
            const WORDS: &'static [(Self, &'static str)] = &[$((Self::$Variant, $word),)*];
        }
    };
}

choices! {
    /// The one figure that stands for a whole result.
    Figure {
        Mean = "mean",
        Chance = "chance",
        Spread = "spread",
        Median = "median",
        Percentile = "percentile",
        Least = "least",
        Most = "most",
    }
}

choices! {
    /// The band round a line.
    Band {
        /// Least to most.
        Range = "range",
        Percentiles = "percentiles",
        None = "none",
    }
}

choices! {
    /// What a search must match.
    Goal {
        Shape = "shape",
        Mean = "mean",
    }
}

choices! {
    /// What the rules for an input's values have in common.
    Shared {
        /// There is one rule, which reads the input.
        OneRule = "none",
        Dice = "dice",
        Target = "target",
    }
}

choices! {
    /// The die of a table that is made from a result.
    Die {
        D6 = "d6",
        D8 = "d8",
        D10 = "d10",
        D12 = "d12",
        D20 = "d20",
        TwoD6 = "2d6",
        Percentile = "d%",
        /// The total of the rule's own dice.
        OwnTotal = "total",
    }
}

impl Word for bool {
    const WORDS: &'static [(Self, &'static str)] = &[(true, "true"), (false, "false")];
}

impl Word for Tally {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Exactly, "exactly"), (Self::AtLeast, "at_least"), (Self::AtMost, "at_most")];
}

impl Word for Family {
    const WORDS: &'static [(Self, &'static str)] = &[
        (Self::Bucket, "bucket"),
        (Self::Remainder, "remainder"),
        (Self::InputPlusDice, "input_plus_dice"),
        (Self::TotalDivided, "total"),
        (Self::Modifier, "modifier"),
        (Self::Best, "best"),
    ];
}
