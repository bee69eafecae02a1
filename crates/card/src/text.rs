//! Sentences whose figures keep their exact values.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A stretch of text, or one figure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// As it is shown.
    pub text: String,
    /// A figure's fraction, unless it is an estimate, has none, or is too long.
    pub exact: Option<String>,
    /// What it stands for, if it is a figure that was worked out.
    pub figure: Option<Figure>,
    /// It is the name of a result or an option, so it follows when that is renamed in a legend.
    pub is_a_name: bool,
}

/// A number, apart from how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// As nearly as a float has it. `None` for a bound, such as `<0.0001%`, that has no fraction.
    pub value: Option<f64>,
    /// It is a chance, however it is written.
    pub is_chance: bool,
    /// How many decimal places of the value are written, if it is written as a plain decimal or percentage.
    pub places: Option<u32>,
    /// It is written as a decimal, a percentage or a fraction, and not as a bound or a word.
    pub is_in_digits: bool,
    /// It is written with a `%`.
    pub is_a_percentage: bool,
    /// It is simulated, so it must not go anywhere without its mark.
    pub is_estimate: bool,
}

/// A sentence or a paragraph.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Text(pub Vec<Run>);

/// Joins strings, figures and other texts.
#[macro_export]
macro_rules! say {
    ($($part:expr),* $(,)?) => { $crate::Text([$($crate::Text::from($part).0),*].concat()) };
}

impl Text {
    /// Puts texts together, with `between` between them.
    pub fn join(parts: impl IntoIterator<Item = Self>, between: &str) -> Self {
        let runs = parts.into_iter().flat_map(|part| [between.into()].into_iter().chain(part.0));
        Self(runs.skip(1).collect())
    }
}

impl From<String> for Run {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<&str> for Run {
    fn from(text: &str) -> Self {
        text.to_string().into()
    }
}

impl From<&String> for Run {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl<T: Into<Run>> From<T> for Text {
    fn from(run: T) -> Self {
        Self(vec![run.into()])
    }
}

/// A name in a sentence, in quotes.
pub fn quoted(name: &str) -> Text {
    Text(vec!["“".into(), Run::name(name), "”".into()])
}

impl Run {
    /// The name of a result or an option.
    pub fn name(name: &str) -> Self {
        Self { is_a_name: true, ..name.into() }
    }

    /// The fraction, where it is short enough to read and adds something to the text.
    pub fn short_fraction(&self) -> Option<&str> {
        let exact = self.exact.as_deref()?;
        (exact.contains('/') && exact.len() <= 11 && exact != self.text.replace('−', "-")).then_some(exact)
    }

    /// The text, followed by its fraction where that is short.
    pub fn with_fraction(&self) -> String {
        self.short_fraction().map_or(self.text.clone(), |fraction| format!("{} ({fraction})", self.text))
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|run| f.write_str(&run.text))
    }
}

/// A figure that is missing shows as a dash.
impl From<Option<Run>> for Run {
    fn from(figure: Option<Run>) -> Self {
        figure.unwrap_or_else(|| "—".into())
    }
}
