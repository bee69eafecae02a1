//! The options that take one of a few words.

use eval::Tally;

/// A type each of whose values is spelt as one word.
pub trait Word: Copy + PartialEq + 'static {
    /// Every value, in the order in which they are offered.
    const ALL: &'static [Self];

    /// How it is spelt in a link.
    fn word(self) -> &'static str;

    /// What a list of choices calls it.
    fn label(self) -> &'static str;

    /// The value that is spelt so.
    fn spelt(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.word() == word)
    }
}

/// Declares an enum, with the word and the label for each of its variants.
#[macro_export]
macro_rules! choices {
    ($(#[$doc:meta])* $Choice:ident { $($Variant:ident = $word:literal $label:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum $Choice {
            $(#[doc = $label] $Variant,)*
        }

        $crate::choices!(for $Choice { $($Choice::$Variant => $word $label,)* });
    };
    (for $Choice:ty { $($value:path => $word:literal $label:literal,)* }) => {
        impl $crate::options::Word for $Choice {
            const ALL: &'static [Self] = &[$($value,)*];

            fn word(self) -> &'static str {
                match self { $($value => $word,)* }
            }

            fn label(self) -> &'static str {
                match self { $($value => $label,)* }
            }
        }
    };
}

choices! {
    /// The one figure that stands for a whole result.
    Figure {
        Mean = "mean" "Average",
        Chance = "chance" "Chance of an outcome",
        Spread = "spread" "Spread (standard deviation)",
        Median = "median" "Median",
        Percentile = "percentile" "A percentile",
        Least = "least" "Least",
        Most = "most" "Most",
    }
}

choices! {
    /// The band round a line.
    Band {
        Range = "range" "Least to most",
        Percentiles = "percentiles" "Percentiles",
        None = "none" "None",
    }
}

choices! {
    for Tally {
        Tally::Exactly => "exactly" "Exactly",
        Tally::AtLeast => "at_least" "At least",
        Tally::AtMost => "at_most" "At most",
    }
}

impl Word for bool {
    const ALL: &'static [Self] = &[true, false];

    fn word(self) -> &'static str {
        if self { "true" } else { "false" }
    }

    fn label(self) -> &'static str {
        if self { "Yes" } else { "No" }
    }
}
