//! A view to its report.

use crate::asking::{Asking, Watch};
use crate::case::Case;
use crate::inquiry::Inquiry;
use crate::plots;
use crate::question::{Found, refuse};
use crate::reach::Reach;
#[cfg(feature = "tools")]
use crate::tools;
use dice::Limit;
use study::report::{Finding, Report};
use study::view::{Parse, Plot, PlotKind, Spec, Unreadable, View};
use words::Refusal;

/// A report, and the limits that were met on the way to it.
#[non_exhaustive]
pub struct Examination {
    /// What the view found.
    pub report: Report,
    /// Each limit that one of the report's faults stands for.
    pub limits: Vec<Limit>,
    /// For each result of a sweep with a target, where it first reaches that. `None` for one that it is not meant for.
    pub reaches: Vec<Option<Reach>>,
}

impl Case<'_> {
    /// Works a view out, with a budget of its own.
    pub fn examine(&self, view: &View, watch: Watch) -> Examination {
        let spec = Spec::of(view);
        let inquiry = Inquiry::new(self);
        let mut asking = Asking::new(&inquiry, view, &spec, watch);
        let finding = spec.is_open.then(|| {
            let found = find(&mut asking, &spec.plot);
            asking.shown(found)
        });
        let mut report = asking.report(finding);
        let inputs = self.inputs_behind(&asking.shows, &asking.swept_inputs);
        let inputs = inputs.into_iter().map(|at| (&self.inputs.all[at], &self.settings[at]));
        report.inputs = words::inputs::listed(self.mechanic(), inputs);
        Examination { report, limits: asking.limits, reaches: asking.reaches }
    }
}

fn find(asking: &mut Asking, plot: &Result<Plot, Unreadable>) -> Found<Finding> {
    let plot = match plot {
        Ok(plot) => plot,
        Err(Unreadable(name)) => return refuse(Refusal::NoSuchPlot(name.clone(), PlotKind::choices())),
    };
    match plot {
        Plot::Odds(options) => plots::odds::find(asking, options),
        Plot::Summary(options) => plots::summary::find(asking, options),
        Plot::Sweep(options) => plots::sweep::find(asking, options),
        Plot::Stack(options) => plots::stack::find(asking, options),
        Plot::Grid(options) => plots::grid::find(asking, options),
        Plot::Joint(options) => plots::joint::find(asking, options),
        Plot::Rank(options) => plots::rank::find(asking, options),
        Plot::Compare(options) => plots::compare::find(asking, options),
        Plot::Words(options) => plots::read_back::find(asking, options),
        #[cfg(feature = "tools")]
        Plot::Match(options) => tools::matching::find(asking, options),
        #[cfg(feature = "tools")]
        Plot::Table(options) => tools::make_table::find(asking, options),
        #[cfg(feature = "tools")]
        Plot::Smooth(options) => tools::smooth::find(asking, options),
        #[cfg(feature = "tools")]
        Plot::Working(options) => tools::working::find(asking, options),
        #[cfg(feature = "tools")]
        Plot::Roll(options) => tools::roll::find(asking, options),
        _ => refuse(Refusal::NoTools),
    }
}
