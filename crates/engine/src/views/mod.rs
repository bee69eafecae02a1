//! A page's views, and what each one finds.

mod axis;
mod compare;
mod layout;
mod make_table;
mod measure;
mod options;
mod results;
mod rising_rows;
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

impl Case<'_> {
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
            "match" => asking.find_matches(),
            "table" => asking.make_table(),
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
