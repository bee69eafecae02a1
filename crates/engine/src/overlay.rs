//! Lays a what-if's figures over the original's, where one chart can hold both.

use crate::distance::are_alike;
use crate::examination::{Examination, Placed};
use crate::reach::Reach;
use lang::Fault;
use std::cmp::Reverse;
use std::rc::Rc;
use study::report::{Entry, Finding, Measured, Subject, Sweep, Track};
use study::view::{PlotKind, Spec, View};
use study::{Control, Odds, Widget};
use words::variants;

/// The options that say what a chart's axes are.
const AXES: [&str; 13] = [
    "by",
    "from",
    "to",
    "values",
    "down",
    "down_from",
    "down_to",
    "down_values",
    "measure",
    "percentile",
    "outcome",
    "tally",
    "band",
];

/// The view with its axes as the original's `controls` have them, so that a what-if cannot choose others.
pub fn pinned(view: &View, controls: &[Control]) -> View {
    let mut view = view.clone();
    for control in controls {
        let option = control.key.rsplit('.').next().unwrap_or_default();
        if AXES.contains(&option) || (option == "of" && matches!(control.widget, Widget::One(_))) {
            view.written.remove(option);
            view.options.insert(option.into(), control.value.clone());
        }
    }
    view
}

/// Adds to `whole` the results that differ under the what-if of this name.
pub fn lay_over(whole: &mut Examination, own: Examination, name: &str) -> Placed {
    let is_a_ranking = Spec::of(&whole.report.view).kind() == Some(PlotKind::Rank);
    let (Some(Ok(under)), Some(Ok(over))) = (&mut whole.report.finding, &own.report.finding) else {
        return Placed::Beside(own.into());
    };
    let mut layer = Layer { name, added: Vec::new() };
    match (under, over) {
        (Finding::Odds { entries, tally }, Finding::Odds { entries: new, tally: own_tally }) if tally == own_tally => {
            for (entry, simulated) in new {
                let added = layer.entry(entry, entries.iter().map(|(entry, _)| entry));
                entries.extend(added.map(|entry| (entry, simulated.clone())));
            }
        }
        (Finding::Summary { entries, .. }, Finding::Summary { entries: new, .. }) => {
            for entry in new {
                let added = layer.entry(entry, entries.iter());
                entries.extend(added);
            }
        }
        (Finding::Rank { measure, items }, Finding::Rank { measure: own, items: new })
            if is_a_ranking && measure == own =>
        {
            for (subject, figure) in new {
                if !items.iter().any(|(old, known)| old.name == subject.name && are_equal(known, figure)) {
                    items.push((Subject { kind: Some(name.into()), ..layer.subject(subject) }, figure.clone()));
                }
            }
            items.sort_by_key(|(_, point)| Reverse(point.as_ref().ok().map(|point| point.value.clone())));
        }
        (Finding::Stack { axis, odds, .. }, Finding::Stack { axis: bars, odds: new, .. }) if axis.label.is_empty() => {
            for (bar, new) in bars.texts.iter().zip(new) {
                if !axis.texts.iter().zip(&*odds).any(|(old, known)| old == bar && have_like_odds(known, new)) {
                    axis.texts.push(layer.subject(&Subject { name: bar.clone(), ..Subject::default() }).name);
                    odds.push(new.clone());
                }
            }
        }
        (Finding::Sweep(sweep), Finding::Sweep(new)) if share_their_axes(sweep, new) => {
            layer.tracks((sweep, &mut whole.reaches), (new, &own.reaches));
        }
        _ => return Placed::Beside(own.into()),
    }
    let caveats = &mut whole.report.caveats;
    let renamed = |result: String| layer.added.contains(&result).then(|| variants::result(&result, name));
    caveats.cutoffs.extend(own.report.caveats.cutoffs.into_iter().filter_map(|(of, cut)| Some((renamed(of)?, cut))));
    caveats.estimates.extend(own.report.caveats.estimates.into_iter().filter_map(|(of, n)| Some((renamed(of)?, n))));
    if layer.added.is_empty() { Placed::Alike } else { Placed::Over }
}

/// One what-if's part of a finding.
struct Layer<'a> {
    name: &'a str,
    /// The results that it has added, by their own names.
    added: Vec<String>,
}

impl Layer<'_> {
    fn subject(&mut self, subject: &Subject) -> Subject {
        self.added.push(subject.name.clone());
        Subject { name: variants::result(&subject.name, self.name), ..subject.clone() }
    }

    fn entry<'e>(&mut self, entry: &Entry, mut known: impl Iterator<Item = &'e Entry>) -> Option<Entry> {
        let is_known =
            known.any(|old| old.subject.name == entry.subject.name && have_like_odds(&old.odds, &entry.odds));
        (!is_known).then(|| Entry { subject: self.subject(&entry.subject), odds: entry.odds.clone() })
    }

    fn tracks(
        &mut self,
        (sweep, reaches): (&mut Sweep, &mut Vec<Option<Reach>>),
        (new, own): (&Sweep, &[Option<Reach>]),
    ) {
        for (at, track) in new.tracks.iter().enumerate().filter(|(_, track)| !track.is_reference) {
            let is_the_same = |old: &Track| {
                old.subject.name == track.subject.name
                    && old.points.iter().zip(&track.points).all(|(a, b)| are_equal(a, b))
            };
            if !sweep.tracks.iter().any(is_the_same) {
                reaches.resize(sweep.tracks.len(), None);
                reaches.push(own.get(at).cloned().flatten());
                sweep.tracks.push(Track { subject: self.subject(&track.subject), ..track.clone() });
            }
        }
    }
}

fn share_their_axes(a: &Sweep, b: &Sweep) -> bool {
    let percentile = |sweep: &Sweep| {
        let mut points = sweep.tracks.iter().flat_map(|track| &track.points).flatten();
        points.find_map(|point| point.band.as_ref()?.percentile.clone())
    };
    a.axis.texts == b.axis.texts && a.measure == b.measure && percentile(a) == percentile(b)
}

fn have_like_odds(a: &Result<Rc<Odds>, Fault>, b: &Result<Rc<Odds>, Fault>) -> bool {
    match (a, b) {
        (Ok(a), Ok(b)) => are_alike(a, b),
        _ => a.as_ref().err() == b.as_ref().err(),
    }
}

fn are_equal(a: &Measured, b: &Measured) -> bool {
    let figures = |point: &Measured| {
        let point = point.as_ref().ok()?;
        Some((point.value.clone(), point.band.as_ref().map(|band| [band.low.clone(), band.high.clone()])))
    };
    figures(a) == figures(b)
}
