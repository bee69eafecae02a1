//! The formats of a chance.

/// How chances are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbers {
    /// `13.89%`.
    #[default]
    Percent,
    /// `5/36`.
    Fraction,
    /// `5 in 36`.
    Count,
    /// `1 in 7.2`.
    OneIn,
}

impl Numbers {
    /// Each with its name in a link, and on the form.
    pub const ALL: [(Self, &str, &str); 4] = [
        (Self::Percent, "percent", "Percentages"),
        (Self::Fraction, "fraction", "Fractions"),
        (Self::Count, "count", "Counts, as in “5 in 36”"),
        (Self::OneIn, "one_in", "“1 in N”"),
    ];
}
