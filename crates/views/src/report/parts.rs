//! What one view found.

use super::finding::Finding;
use crate::options::Spec;
use crate::results::Caveats;
use card::Control;
use card::difference::Difference;
use eval::Found;

/// What one view found, in exact numbers. It depends on its study alone.
pub struct Report {
    /// The view as it now is, with its settings.
    pub spec: Spec,
    /// The options that bear on this view, as they were understood.
    pub controls: Vec<Control>,
    /// Its figures, with those of any what-ifs that can be laid over them.
    pub finding: Found<Box<dyn Finding>>,
    /// Its cut-offs and estimates, and so its precision.
    pub caveats: Caveats,
    /// The inputs that its figures are for, in words.
    pub inputs: String,
    /// `Levy against Guards`, where its figures are for the one pair that the form has chosen.
    pub pair: Option<String>,
    /// The colour that each of the page's results has, by its name.
    pub colours: Vec<(String, usize)>,
    /// The number of the what-if that it sets against the original, if it is such a view.
    pub about: Option<usize>,
    /// The `show`s that it has worked out.
    pub(crate) shows: Vec<usize>,
    /// Each what-if that changes anything.
    pub what_ifs: Vec<WhatIfView>,
}

impl Report {
    /// Its figures, if it has any and they are this plot's.
    pub fn figures<T: Finding>(&self) -> Option<&T> {
        self.finding.as_ref().ok()?.of_plot()
    }
}

/// A what-if in one view.
pub struct WhatIfView {
    /// From 1.
    pub number: usize,
    /// Its name.
    pub name: String,
    /// How it differs from the original.
    pub changes: Vec<Difference>,
    /// Where it is a rule of the user's own: that rule in a line.
    pub own_rule: Option<String>,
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
    Beside(Box<Report>),
    /// Nowhere. It is a rule of the user's own that does not suit this view, for this reason.
    LeftOut(&'static str),
    /// It has none, for this reason.
    Faulty(String),
}
