//! Settings that have no effect.

/// A setting that has no effect, and why. `key` is spelt as in a link: `curve.band`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The page has no view of the name before the dot.
    NoSuchView {
        /// The setting.
        key: String,
        /// The setting that was probably meant.
        near: Option<String>,
    },
    /// Nothing has an option of the name after the dot.
    NoSuchOption {
        /// The setting.
        key: String,
        /// The setting that was probably meant.
        near: Option<String>,
    },
    /// It is an option of other plots.
    DoesNotApply {
        /// The setting.
        key: String,
        /// The name of the view's own plot.
        plot: &'static str,
    },
    /// Its value is none of the words that it takes.
    NotAChoice {
        /// The setting.
        key: String,
        /// Its value.
        typed: String,
        /// The words that it takes.
        choices: Vec<&'static str>,
    },
}

impl Notice {
    /// A damaged link can give thousands, and this many say enough.
    pub const MOST_SHOWN: usize = 10;
}
