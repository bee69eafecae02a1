//! A view to its report.

use super::overlay;
use super::parts::{Placed, Report, WhatIfView};
use super::plot::Plot;
use crate::builder::{ReportBuilder, Watch};
use crate::open::{Against, OpenStudy, OpenWhatIf, OwnRule};
use crate::options::View;
use crate::results::{Calculator, Pick, Sort, refuse};
use parts::in_part;
use study::Key;

/// Whether a view is a heat map over inputs that a rule of the user's own takes no notice of.
fn is_a_flat_map(view: &View, own: &OpenStudy) -> bool {
    view.plot() == "grid"
        && !["by", "down"].iter().filter_map(|axis| view.options.get(*axis)).any(|input| own.follows(input))
}

impl OpenStudy<'_> {
    /// Works a view out by its own among these plots, for the original and for each what-if. Each has a budget of its own.
    pub fn report(&self, view: &View, plots: &[Plot], watch: Watch) -> Report {
        let declared = self.spec(view).plot;
        if declared.is_some_and(|plot| plot.needs_exact_figures)
            && self.job().leeway.is_quick
            && let Ok(exact) = self.engine.open(&self.study.clone().with(Key::EXACT, "true"))
        {
            return exact.report(view, plots, watch);
        }
        let mut what_ifs =
            if declared.is_some_and(|plot| plot.leads_to_what_ifs) { Vec::new() } else { self.what_ifs() };
        let takes_an_own_rule = declared.is_some_and(|plot| plot.takes_an_own_rule);
        what_ifs.retain(|what_if| !what_if.is_blank() && (takes_an_own_rule || !what_if.stored.is_an_own_rule()));
        let is_about_them = declared.is_some_and(|plot| plot.needs_a_what_if);
        let foremost =
            what_ifs.iter().find_map(|what_if| Some((what_if, what_if.sound().ok().filter(|_| is_about_them)?)));
        let mut whole = match foremost {
            Some((what_if, opened)) => {
                opened.report_alone(view, plots, Some(Against { original: self, what_if }), watch)
            }
            None => self.report_alone(view, plots, None, watch),
        };
        if !what_ifs.is_empty() {
            in_part!(layers, |original: &OpenStudy,
                              whole: &mut Report,
                              what_ifs: &[OpenWhatIf],
                              view: &View,
                              plots: &[Plot]|
             -> () { original.place(what_ifs, whole, view, plots) })(
                self, &mut whole, &what_ifs, view, plots
            );
        }
        whole
    }

    /// The same view for the original and then for each what-if, each by itself, or why a what-if has none.
    pub fn reports_apart(&self, view: &View, plots: &[Plot]) -> Vec<Result<Report, String>> {
        let original = self.report_alone(view, plots, None, &mut |_| {});
        let pinned = overlay::pinned(view, &original.controls);
        let of = |what_if: &OpenWhatIf| {
            let view = overlay::for_a_what_if(pinned.clone(), what_if);
            Ok(what_if.sound()?.report_alone(&view, plots, None, &mut |_| {}))
        };
        [Ok(original)].into_iter().chain(self.what_ifs().iter().map(of)).collect()
    }

    /// Lays each what-if's figures over those in the report, or sets them beside it.
    fn place(&self, what_ifs: &[OpenWhatIf], whole: &mut Report, view: &View, plots: &[Plot]) {
        let is_about_them = self.spec(view).plot.is_some_and(|plot| plot.needs_a_what_if);
        let against = |what_if| is_about_them.then_some(Against { original: self, what_if });
        let view = if is_about_them { view.clone() } else { overlay::pinned(view, &whole.controls) };
        for what_if in what_ifs {
            let own_rule = what_if.own_rule.as_ref();
            if own_rule.is_some_and(|own| !is_about_them && !self.shows_the_like_of(whole, &own.against)) {
                continue;
            }
            let view = overlay::for_a_what_if(view.clone(), what_if);
            let placed = match what_if.sound() {
                Err(reason) => Placed::Faulty(reason),
                Ok(_) if whole.about == Some(what_if.stored.number) => Placed::Over,
                Ok(opened) if own_rule.is_some() && is_a_flat_map(&view, opened) => {
                    Placed::LeftOut("none of its numbers is tied to these inputs")
                }
                Ok(opened) => {
                    let own = opened.report_alone(&view, plots, against(what_if), &mut |_| {});
                    whole.caveats.worked_out = whole.caveats.worked_out.looser(own.caveats.worked_out);
                    // Labels are told apart by their places in their own mechanic.
                    let has_no_labels = |own: &OwnRule| !Sort::of(&Calculator::new(self), &own.against).are_labels;
                    let can_share_a_chart = own_rule.is_some_and(has_no_labels)
                        || opened.mechanic().labels.texts == self.mechanic().labels.texts;
                    match &own.finding {
                        Err(fault) if own_rule.is_some() && !is_about_them && !fault.is_limit() => {
                            Placed::LeftOut("it has nothing to show in this view")
                        }
                        _ if can_share_a_chart => overlay::lay_over(whole, own, what_if),
                        _ => Placed::Beside(own.into()),
                    }
                }
            };
            let (number, name) = (what_if.stored.number, what_if.name.clone());
            whole.what_ifs.push(WhatIfView {
                number,
                name,
                changes: what_if.changes.clone(),
                own_rule: own_rule.map(|own| own.in_words.clone()),
                placed,
            });
        }
    }

    /// Whether a report has this result, or another that counts the same thing.
    fn shows_the_like_of(&self, report: &Report, result: &Pick) -> bool {
        let has_its_unit =
            |show: usize| result.subject.unit.is_some() && self.mechanic().shows[show].unit == result.subject.unit;
        report.shows.iter().any(|show| *show == result.show || has_its_unit(*show))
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
        let inputs: Vec<usize> = inputs.into_iter().filter(|at| !builder.fixed_inputs.contains(at)).collect();
        let rows_chosen = inputs.iter().filter(|at| self.inputs.chooses_a_row(**at)).count();
        let pair = (rows_chosen == 2).then(|| self.chosen_pair()).flatten();
        Report { inputs: self.inputs_listed(inputs.into_iter()), pair, ..builder.report(builder.shown(finding)) }
    }
}
