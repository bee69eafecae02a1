//! A page's views, and what each one finds.

mod axis;
mod compare;
mod layout;
#[cfg(feature = "tools")]
mod make_table;
mod measure;
mod options;
mod results;
#[cfg(feature = "tools")]
mod rising_rows;
#[cfg(feature = "tools")]
mod smooth;
mod sweep;

pub(crate) use axis::Swept;
pub(crate) use options::{Asking, Records, split};

use crate::Case;
use lang::{Diagnostic, Span};
use study::report::{Finding, Report, View};

/// Each kind of view, and what it is called.
pub const PLOTS: [(&str, &str); 14] = [
    ("odds", "Chance of each outcome"),
    ("summary", "Average, spread and percentiles"),
    ("sweep", "As one input changes"),
    ("stack", "Outcomes stacked"),
    ("grid", "As two inputs change"),
    ("joint", "Two fields together"),
    ("rank", "Results ranked"),
    ("compare", "Compare two results"),
    ("match", "Find a match"),
    ("table", "Make a table"),
    ("smooth", "Smooth a table"),
    ("working", "Show the working"),
    ("roll", "Roll it"),
    ("words", "In plain words"),
];

pub struct Progress<'a> {
    pub done: usize,
    pub of: usize,
    /// The report so far, where a part of it is worth showing.
    pub so_far: &'a dyn Fn() -> Option<Report>,
}

/// Told of each step of a long job.
pub type Watch<'a> = &'a mut dyn FnMut(Progress);

pub(crate) type Found<T = Finding> = Result<T, Diagnostic>;

/// A fault in what a view was asked for. It has no place in the source.
pub(crate) fn refuse<T>(message: impl Into<String>) -> Found<T> {
    Err(Diagnostic::error(Span::default(), message))
}

/// A report, and the limits that were met on the way to it.
pub struct Examination {
    pub report: Report,
    pub limits: Vec<dice::Limit>,
}

fn limits_of(faults: &[&Diagnostic]) -> Vec<dice::Limit> {
    let is_met = |limit: &dice::Limit| faults.iter().any(|fault| fault.message.starts_with(&limit.to_string()));
    dice::Limit::OF_EXACTNESS.into_iter().filter(is_met).collect()
}

impl Case<'_> {
    /// The limits that the page's own results meet.
    pub fn limits(&self) -> Vec<dice::Limit> {
        limits_of(&self.results().iter().filter_map(|entry| entry.odds.as_ref().err()).collect::<Vec<_>>())
    }

    pub fn examine(&self, view: &View, watch: Watch) -> Examination {
        let report = self.report(view, watch);
        let mut limits = self.limits();
        limits.extend(limits_of(&report.finding.iter().filter_map(|found| found.as_ref().err()).collect::<Vec<_>>()));
        Examination { report, limits }
    }

    pub fn report(&self, view: &View, watch: Watch) -> Report {
        self.engine.refill();
        let mut asking = Asking::new(self, view, watch);
        let finding = view.is_open().then(|| match view.plot() {
            "odds" => asking.odds(),
            "summary" => asking.summary(),
            "joint" => asking.joint(),
            "rank" => asking.rank(),
            "words" => asking.words(),
            "working" => asking.working(),
            "roll" => asking.throws(),
            "sweep" => asking.sweep(),
            "stack" => asking.stack(),
            "grid" => asking.grid(),
            "compare" => asking.compare(),
            #[cfg(feature = "tools")]
            "match" => asking.find_matches(),
            #[cfg(feature = "tools")]
            "table" => asking.make_table(),
            #[cfg(feature = "tools")]
            "smooth" => asking.smooth(),
            other => refuse(format!(
                "There is no plot “{other}”. The plots are: {}.",
                PLOTS.map(|(plot, _)| plot).join(", ")
            )),
        });
        let inputs = self.inputs_behind(&asking.shows, &asking.swept_inputs);
        Report { view: view.clone(), controls: asking.controls, finding, caveats: asking.caveats, inputs }
    }
}
