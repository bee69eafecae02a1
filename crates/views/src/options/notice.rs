//! Settings that have no effect.

use lang::{Fault, Span, closest};
use study::Key;

/// A setting that has no effect, and why. `key` is spelt as in a link: `curve.band`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The page has no view of the name before the dot.
    NoSuchView {
        /// The setting.
        key: Key,
        /// The setting that was probably meant.
        near: Option<Key>,
    },
    /// Nothing has an option of the name after the dot.
    NoSuchOption {
        /// The setting.
        key: Key,
        /// The setting that was probably meant.
        near: Option<Key>,
    },
    /// It is an option of other plots.
    DoesNotApply {
        /// The setting.
        key: Key,
        /// The name of the view's own plot.
        plot: &'static str,
    },
    /// Its value is none of the words that it takes.
    NotAChoice {
        /// The setting.
        key: Key,
        /// Its value.
        typed: String,
        /// The words that it takes.
        choices: Vec<&'static str>,
    },
}

impl Notice {
    /// A damaged link can give thousands, and this many say enough.
    pub const MOST_SHOWN: usize = 10;

    /// A warning that says which setting is passed over, and why.
    pub fn warning(&self) -> Fault {
        let meant =
            |near: &Option<Key>| near.as_ref().map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default();
        let message = match self {
            Self::NoSuchView { key, near } => {
                format!("The setting `{key}` does nothing: this page has no view of that name.{}", meant(near))
            }
            Self::NoSuchOption { key, near } => {
                format!("The setting `{key}` does nothing: there is no such option.{}", meant(near))
            }
            Self::DoesNotApply { key, plot } => {
                format!("The setting `{key}` does nothing: the plot `{plot}` has no such option.")
            }
            Self::NotAChoice { key, typed, choices } => match closest(typed, choices.iter().copied()) {
                Some(near) => format!("The setting `{key}` cannot be “{typed}”. Did you mean “{near}”?"),
                None => format!("The setting `{key}` cannot be “{typed}”. The choices are: {}.", choices.join(", ")),
            },
        };
        Fault::warning(Span::default(), message)
    }
}
