//! A view to its report.

use crate::asking::{Asking, Watch};
use crate::case::Case;
use crate::examination::{Examination, Placed, VariantView};
use crate::inquiry::Inquiry;
use crate::job::wider;
use crate::plots::against_original::Against;
use crate::question::{Found, refuse};
use crate::variants::Varied;
use crate::{overlay, plots, tools};
use study::Study;
use study::report::Finding;
use study::view::{Parse, Plot, PlotKind, Spec, Unreadable, View};
use words::Refusal;
#[cfg(feature = "tools")]

impl Case<'_> {
    /// Works a view out, for the original and for each what-if. Each has a budget of its own.
    pub fn examine(&self, view: &View, watch: Watch) -> Examination {
        // A tool gives rules and tables to keep, so it starts from exact figures.
        if view.is_a_tool()
            && self.job().leeway.is_quick
            && let Ok(exact) = self.engine.open(&self.study.clone().with(Study::EXACT, "true"))
        {
            return exact.examine(view, watch);
        }
        let mut variants = if view.is_open() { self.variants() } else { Vec::new() };
        variants.retain(|varied| !varied.is_blank());
        let is_about_them = Spec::of(view).kind().is_some_and(PlotKind::needs_a_variant);
        let against = |varied| is_about_them.then_some(Against { original: self, varied });
        let foremost =
            variants.iter().find_map(|varied| Some((varied, varied.sound().ok().filter(|_| is_about_them)?)));
        let mut whole = match foremost {
            Some((varied, case)) => case.examine_alone(view, against(varied), watch),
            None => self.examine_alone(view, None, watch),
        };
        let view = if is_about_them { view.clone() } else { overlay::pinned(view, &whole.report.controls) };
        for varied in &variants {
            let placed = match varied.sound() {
                Err(reason) => Placed::Faulty(reason),
                Ok(_) if whole.about.as_ref() == Some(&varied.variant) => Placed::Over,
                Ok(case) => {
                    let own = case.examine_alone(&view, against(varied), &mut |_| {});

                    whole.within = wider(whole.within, own.within);
                    // Labels are told apart by their places in their own mechanic.
                    match case.mechanic().labels.texts == self.mechanic().labels.texts {
                        true => overlay::lay_over(&mut whole, own, &varied.name),
                        false => Placed::Beside(own.into()),
                    }
                }
            };
            let Varied { name, changes, .. } = varied;
            whole.variants.push(VariantView { name: name.clone(), changes: changes.clone(), placed });
        }
        whole
    }

    fn examine_alone(&self, view: &View, against: Option<Against>, watch: Watch) -> Examination {
        let spec = Spec::of(view);
        let inquiry = Inquiry::new(self);
        let mut asking = Asking::new(&inquiry, view, &spec, watch);
        let finding = spec.is_open.then(|| {
            let found = find(&mut asking, &spec.plot, against);
            asking.shown(found)
        });
        let mut report = asking.report(finding);
        let inputs = self.inputs_behind(&asking.shows, &asking.swept_inputs);
        let inputs = inputs.into_iter().filter(|at| !asking.fixed_inputs.contains(at));
        report.inputs = self.inputs_listed(inputs);
        let about = against.map(|against| against.varied.variant.clone());
        let Asking { reaches, effects, advice, within, .. } = asking;
        Examination { report, reaches, effects, advice, about, within, variants: Vec::new() }
    }
}

fn find(asking: &mut Asking, plot: &Result<Plot, Unreadable>, against: Option<Against>) -> Found<Finding> {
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
        Plot::Matters(options) => plots::matters::find(asking, options),
        Plot::Advice(options) => plots::advice::find(asking, options),
        Plot::Same(options) => plots::against_original::same(asking, options, against),
        Plot::Balance(options) => plots::against_original::balance(asking, options, against),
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
