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
    /// In the order of the form.
    pub const ALL: [Self; 4] = [Self::Percent, Self::Fraction, Self::Count, Self::OneIn];

    /// Its name in a link.
    pub fn word(self) -> &'static str {
        match self {
            Self::Percent => "percent",
            Self::Fraction => "fraction",
            Self::Count => "count",
            Self::OneIn => "one_in",
        }
    }

    /// Its name on the form.
    pub fn label(self) -> &'static str {
        match self {
            Self::Percent => "Percentages",
            Self::Fraction => "Fractions",
            Self::Count => "Counts, as in “5 in 36”",
            Self::OneIn => "“1 in N”",
        }
    }
}
