//! A view to its report.

use super::overlay;
use super::parts::{Placed, Report, VariantView};
use super::plot::Plot;
use crate::builder::{ReportBuilder, Watch};
use crate::open::{Against, OpenStudy, OpenWhatIf};
use crate::options::View;
use crate::results::{Calculator, refuse};
use study::Study;

impl OpenStudy<'_> {
    /// Works a view out by its own among these plots, for the original and for each what-if. Each has a budget of its own.
    pub fn report(&self, view: &View, plots: &[Plot], watch: Watch) -> Report {
        let declared = self.spec(view).plot;
        if declared.is_some_and(|plot| plot.is_a_tool)
            && self.job().leeway.is_quick
            && let Ok(exact) = self.engine.open(&self.study.clone().with(Study::EXACT, "true"))
        {
            return exact.report(view, plots, watch);
        }
        let mut variants = self.variants();
        variants.retain(|varied| !varied.is_blank());
        let is_about_them = declared.is_some_and(|plot| plot.needs_a_what_if);
        let against = |varied| is_about_them.then_some(Against { original: self, varied });
        let foremost =
            variants.iter().find_map(|varied| Some((varied, varied.sound().ok().filter(|_| is_about_them)?)));
        let mut whole = match foremost {
            Some((varied, case)) => case.report_alone(view, plots, against(varied), watch),
            None => self.report_alone(view, plots, None, watch),
        };
        let view = if is_about_them { view.clone() } else { overlay::pinned(view, &whole.controls) };
        for varied in &variants {
            let placed = match varied.sound() {
                Err(reason) => Placed::Faulty(reason),
                Ok(_) if whole.about == Some(varied.variant.number) => Placed::Over,
                Ok(case) => {
                    let own = case.report_alone(&view, plots, against(varied), &mut |_| {});
                    whole.caveats.worked_out = whole.caveats.worked_out.looser(own.caveats.worked_out);
                    // Labels are told apart by their places in their own mechanic.
                    match case.mechanic().labels.texts == self.mechanic().labels.texts {
                        true => overlay::lay_over(&mut whole, own, &varied.name),
                        false => Placed::Beside(own.into()),
                    }
                }
            };
            let OpenWhatIf { name, changes, .. } = varied;
            whole.variants.push(VariantView { name: name.clone(), changes: changes.clone(), placed });
        }
        whole
    }

    fn report_alone(&self, view: &View, plots: &[Plot], against: Option<Against>, watch: Watch) -> Report {
        let spec = self.spec(view);
        let calculator = Calculator::new(self);
        let mut builder = ReportBuilder::new(&calculator, &spec, against, watch);
        let finding = match plots.iter().find(|plot| plot.declared.name == view.plot()) {
            Some(plot) => (plot.find)(&mut builder),
            None if spec.plot.is_some() => {
                refuse("This view is one of the tools, which this build of Hitcurve leaves out.")
            }
            None => {
                let names: Vec<_> = self.engine.plots.iter().map(|plot| plot.name).collect();
                refuse(format!("There is no plot “{}”. The plots are: {}.", view.plot(), names.join(", ")))
            }
        };
        let inputs = self.inputs_behind(&builder.shows, &builder.swept_inputs);
        let inputs = inputs.into_iter().filter(|at| !builder.fixed_inputs.contains(at));
        Report { inputs: self.inputs_listed(inputs), ..builder.report(builder.shown(finding)) }
    }
}
