//! A report, with all else that its view found.

use crate::advice::Advice;
use crate::effect::Effect;
use crate::reach::Reach;
use study::Variant;
use study::report::Report;
use words::variants::Change;

/// A report, and what its type has no room for.
pub struct Examination {
    /// What the view found, with any what-ifs that can be laid over the original.
    pub report: Report,

    /// For each result of a sweep with a target, where it first reaches that. `None` for one that it is not meant for.
    pub reaches: Vec<Option<Reach>>,
    /// For `matters`, what each input does to the one figure of the report's ranking.
    pub effects: Vec<Effect>,
    /// For `advice`, how each choice is best made. The report ranks only the figure of best play.
    pub advice: Advice,
    /// For `same` and `balance`, the what-if that the report sets against the original.
    pub about: Option<Variant>,
    /// The bound on the report's figures, if any is a quick one.
    pub within: Option<f64>,
    /// Each what-if that changes anything.
    pub variants: Vec<VariantView>,
}

/// A what-if in one view.
pub struct VariantView {
    /// Its name.
    pub name: String,
    /// How it differs from the original.
    pub changes: Vec<Change>,
    /// Where its figures are.
    pub placed: Placed,
}

/// Where a what-if's figures are.
pub enum Placed {
    /// In the report, as far as they differ from the original's.
    Over,
    /// Nowhere, since they are all the original's.
    Alike,
    /// In a report of their own.
    Beside(Box<Examination>),
    /// It has none, for this reason.
    Faulty(String),
}
