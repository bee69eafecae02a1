//! A report to its card: the plot's body, the caveats, and then the looks.

use super::context::Context;
use super::parts::Report;
use super::{beside, colours, looks};
use crate::options::Spec;
use crate::page::in_brief;
use crate::results::{Caveats, CutShort};
use crate::wording::{Style, quick};
use card::{Card, Text, Widget, quoted};
use dice::Number;
use dice::limits::with_commas;
use study::Key;

const RESULTS_IN_BRIEF: usize = 6;

impl Spec {
    /// The card of a view that is closed, or not yet worked out.
    pub fn outline(&self) -> Card {
        let card = framed(Card::default(), self);
        Card { title: self.looks.title.get().cloned().unwrap_or(card.title), ..card }
    }
}

impl Report {
    /// The same in words, rounded figures, a chart and a table.
    pub fn card(&self, style: Style) -> Card {
        let Self { spec, caveats, .. } = self;
        let style = style.at_precision(caveats.worked_out);
        let context = Context { style, spec, caveats, has_inputs: has_a_choice(self, "by") };
        let is_waiting = spec.plot.is_some_and(|plot| plot.needs_a_what_if) && self.about.is_none();
        let body = match &self.finding {
            Ok(finding) => finding.card(&context),
            // A view that waits for a what-if is not at fault.
            Err(fault) if is_waiting => Card { sentences: vec![fault.message.as_str().into()], ..Card::default() },
            Err(fault) => Card::failed(fault),
        };
        let mut card = framed(body, spec);
        card.is_open = true;
        if let Some(chart) = &mut card.chart {
            colours::apply(chart, self);
            card.sections
                .iter_mut()
                .flat_map(|section| &mut section.chart)
                .for_each(|small| colours::follow(small, chart, self));
        }
        card.controls = self.controls.clone();
        card.inputs = self.inputs.clone();
        card.precision = caveats.precision();
        card.notes.extend(self.pair.as_ref().map(|pair| format!("This is {pair}.").into()));
        card.notes.extend(notes_of(caveats, style));
        card.notes.extend(unnamed_result(self).map(|name| say!["The result shown is ", quoted(name), "."]));
        let drawn_apart = beside::add(&mut card, &self.what_ifs, style);
        card.notes.extend(quick::note(caveats.worked_out));
        card.page_notes.extend(quick::note(caveats.worked_out));
        let results = self.finding.iter().flat_map(|finding| finding.results()).take(RESULTS_IN_BRIEF);
        looks::apply(&mut card, spec, results.filter_map(|entry| in_brief(entry, style)).collect());
        card.notes.extend(card.table.as_ref().and_then(|table| table.remark.clone()).map(Text::from));
        if !card.inputs.is_empty() {
            // The card speaks of these what-ifs, and the original's picture does not.
            card.inputs = [vec![card.inputs], drawn_apart].concat().join(" ");
        }
        card
    }
}

/// Whether the view offers more than one choice for an option.
fn has_a_choice(report: &Report, option: &str) -> bool {
    let key = Key::of_view(&report.spec.view.id, option);
    let has_several =
        |widget: &Widget| matches!(widget, Widget::One(choices) | Widget::Several(choices) if choices.len() > 1);
    report.controls.iter().any(|control| control.key == key && has_several(&control.widget))
}

/// The one result of several that a chart shows, where it has no legend and its own title does not say which.
fn unnamed_result(report: &Report) -> Option<&str> {
    let subject = report.finding.as_ref().ok()?.only_result()?;
    let is_named = report.spec.looks.title.get()?.to_lowercase().contains(&subject.name.to_lowercase());
    (!is_named && has_a_choice(report, "of")).then_some(&subject.name)
}

/// A body with no title of its own goes by the name of its plot.
fn framed(mut card: Card, spec: &Spec) -> Card {
    if card.title.is_empty() {
        card.title = spec.plot.map_or("View", |plot| plot.title).into();
    }
    Card {
        id: spec.view.id.clone(),
        is_open: spec.is_open,
        is_open_as_written: spec.is_open_as_written,
        is_spare: spec.view.is_spare,
        ..card
    }
}

fn notes_of(caveats: &Caveats, style: Style) -> Vec<Text> {
    let cut_short = caveats.cutoffs.iter().filter(|cut| !cut.cutoff.chance.is_zero());
    let cutoffs = cut_short.map(|CutShort { result: name, cutoff }| {
        let what = match cutoff.is_explosion {
            true => "a die reaches its last allowed explosion",
            false => "the loop is cut off by its limit",
        };
        let up_to = if cutoff.varies { "up to " } else { "" };
        say!["In ", quoted(name), format!(", {what} with a chance of {up_to}"), style.said(&cutoff.chance, true), "."]
    });
    let estimates = caveats.precision().trials().map(|trials| {
        let error = Number::fraction((980.0 / (trials as f64).sqrt()).round() as i64, 10).decimals(1);
        let at_least = if caveats.estimates.values().all(|own| own.count == trials) { "" } else { "at least " };
        let names = caveats.estimates.keys().map(|name| quoted(name));
        let what = match caveats.estimates.len() {
            1 => say![Text::join(names, ""), " is an estimate"],
            2 => say![Text::join(names, " and "), " are estimates"],
            _ => say![format!("{} of these results are estimates", caveats.estimates.len())],
        };
        let trials = with_commas(&trials.to_string());
        say![what, format!(
            " from {at_least}{trials} simulated trials. Each chance is within {error} percentage points of the truth 19 times in 20, and rare outcomes may be missing."
        )]
    });
    let of_choices = (caveats.estimates.values().any(|trials| trials.play_roughly))
        .then(|| say!["The choices in those trials are good ones, but best play may differ by more than that."]);
    cutoffs.chain(estimates).chain(of_choices).collect()
}
