//! A report to its card: the plot's body, the caveats, and then the looks.

use crate::cards::{self, Context};
use crate::{Card, Style, Text, looks};
use dice::limits::with_commas;
use study::report::{Caveats, Report};
use study::view::{Spec, View, Word};

impl Card {
    /// A view that is closed, or not yet worked out.
    pub fn outline(view: &View) -> Self {
        let spec = Spec::of(view);
        let mut card = framed(Self::default(), &spec);
        if let Some(title) = spec.looks.title.get() {
            card.title = title.clone();
        }
        card
    }

    /// A report in words, rounded figures, a chart and a table.
    pub fn of(report: &Report, style: Style) -> Self {
        let Some(finding) = &report.finding else { return Self::outline(&report.view) };
        let spec = Spec::of(&report.view);
        let body = match finding {
            Ok(finding) => cards::body(finding, &Context { style, spec: &spec, caveats: &report.caveats }),
            Err(fault) => Self { fault: Some(fault.clone()), ..Self::default() },
        };
        let mut card = framed(body, &spec);
        card.is_open = true;
        card.controls = report.controls.clone();
        card.inputs = report.inputs.clone();
        card.notes.extend(caveats(&report.caveats, style));
        looks::apply(&mut card, &spec);
        card
    }
}

/// A body with no title of its own goes by the name of its plot.
fn framed(mut card: Card, spec: &Spec) -> Card {
    if card.title.is_empty() {
        let plot = words::PLOTS.iter().find(|(word, _)| spec.kind().is_some_and(|kind| kind.word() == *word));
        card.title = plot.map_or("View", |(_, name)| name).into();
    }
    Card { id: spec.id.clone(), is_open: spec.is_open, is_open_as_written: spec.is_open_as_written, ..card }
}

fn caveats(caveats: &Caveats, style: Style) -> Vec<Text> {
    let cutoffs = caveats.cutoffs.iter().filter(|(_, cutoff)| !cutoff.chance.is_zero()).map(|(name, cutoff)| {
        let what = if cutoff.is_explosion {
            "a die reaches its last allowed explosion"
        } else {
            "the loop is cut off by its limit"
        };
        say![
            format!("In “{name}”, {what} with a chance of {}", if cutoff.varies { "up to " } else { "" }),
            style.chance(&cutoff.chance),
            "."
        ]
    });
    let estimates = caveats.estimates.iter().map(|(name, trials)| {
        let error = 98.0 / (*trials as f64).sqrt();
        let trials = with_commas(&trials.to_string());
        say![format!(
            "“{name}” is an estimate from {trials} simulated trials. Each chance is within {error:.1} percentage points of the truth 19 times in 20, and rare outcomes may be missing."
        )]
    });
    cutoffs.chain(estimates).collect()
}
