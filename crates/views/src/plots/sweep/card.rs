//! Results as one input changes.

use super::reaching::reaching;
use super::shape;
use super::tracks::{Sweep, Track};
use crate::prelude::*;
use crate::results::{Band, Point, are_equal};
use crate::wording::{ALL_PERCENTILES, name_the_band, ordinal, unit};
use card::chart::Mark;
use parts::in_part;

impl Finding for Sweep {
    fn card(&self, context: &Context) -> Card {
        let axis = &self.axis;
        let measure = &self.measure;
        let results = || self.tracks.iter().filter(|track| !track.is_reference);
        unless_all_failed(results().flat_map(|track| &track.points), || {
            let mut y = measure_scale(measure, results().map(|track| &track.subject));
            let mut card = Card { title: format!("{} by {}", y.name, input(&axis.label)), ..Card::default() };
            if let [only] = &results().collect::<Vec<_>>()[..] {
                card.title = format!("{}: {}", only.subject.name, lower(&card.title));
            }
            let ending = Ending::of(measure, unit(results().map(|track| &track.subject)), y.is_percent, &y.name);
            let mut table = table_over(axis);
            let mut series = Vec::new();
            let has_bands = results().any(|track| bands(track).any(|band| band.low != band.high));
            for (colour, track) in self.tracks.iter().enumerate() {
                let is_chance = track.subject.is_chance || (track.is_reference && y.is_percent);
                let subject = &Subject { is_chance, ..track.subject.clone() };
                let head = if has_bands { measure_name(measure, None, is_chance) } else { subject.name.clone() };
                let (runs, dots): (Vec<_>, Vec<_>) =
                    track.points.iter().map(|point| context.written(point, measure, subject).unzip()).unzip();
                table.column(head, runs);
                if has_bands {
                    add_bands(&mut table, track, context);
                    table.group(&subject.name);
                }
                let dots =
                    dots.into_iter().map(|dot| dot.map(|dot| Dot { band: dot.band.filter(|_| has_bands), ..dot }));
                let role = if track.is_reference { Role::Reference } else { Role::Result };
                series.push(Series { role, ..subject.series(colour, dots.collect()) });
                card.notes.extend(gaps(&subject.name, axis, track.points.iter().map(|point| point.as_ref().err())));
                card.sentences.extend(reaching(self, track, context));
                let mark = |point: &Point| Some(Mark { figure: point.value.to_f64(), text: point.label.clone()? });
                y.labels.extend(track.points.iter().flatten().filter_map(mark));
            }
            if results().any(|track| track.trend.is_some() || !track.steps.is_empty()) {
                in_part!(trends, |sweep: &Sweep, context: &Context, card: &mut Card, series: &mut Vec<Series>| -> () {
                    shape::tell(sweep, context, card, series)
                })(self, context, &mut card, &mut series);
            }

            if has_bands {
                let percentile = results().flat_map(bands).find_map(|band| band.percentile.as_ref());
                name_the_band(&mut y, percentile);
                card.notes.extend((percentile.is_some() && self.wants_ranges).then(|| ALL_PERCENTILES.into()));
            }
            y.target = self.target.as_ref().map(Number::to_f64);
            let are_bars = axis.numbers.is_empty() && !has_bands && y.labels.is_empty();
            let kind = if are_bars { ChartKind::Bars } else { ChartKind::Lines };
            let chart = Chart::new(kind, along(axis), y, series);
            Card { finding: findings::over_an_input(&chart, &ending), chart: Some(chart), table: Some(table), ..card }
        })
    }

    fn only_result(&self) -> Option<&Subject> {
        if let [only] = &self.tracks[..] { Some(&only.subject) } else { None }
    }

    fn lay_over(&mut self, what_if: &dyn Finding, layer: &mut Layer) -> bool {
        let Some(new) = what_if.of_plot().filter(|new| self.shares_its_axes_with(new)) else { return false };
        for track in new.tracks.iter().filter(|track| !track.is_reference) {
            let is_the_same = |old: &Track| {
                old.subject.name == track.subject.name
                    && old.points.iter().zip(&track.points).all(|(a, b)| are_equal(a, b))
            };
            if !self.tracks.iter().any(is_the_same) {
                self.tracks.push(Track { subject: layer.subject(&track.subject), ..track.clone() });
            }
        }
        true
    }
}

fn bands(track: &Track) -> impl Iterator<Item = &Band> {
    track.points.iter().flatten().filter_map(|point| point.band.as_ref())
}

fn add_bands(table: &mut Table, track: &Track, context: &Context) {
    let heads = match bands(track).find_map(|band| band.percentile.as_ref()) {
        _ if bands(track).all(|band| band.low == band.high) => return,
        Some(share) => [&(&Number::ONE - share), share].map(|share| format!("{} percentile", ordinal(share))),
        None => ["Least".into(), "Most".into()],
    };
    for (side, head) in heads.into_iter().enumerate() {
        let end = |band: &Band| context.style(&track.subject).amount([&band.low, &band.high][side]);
        table.column(head, track.points.iter().map(|point| point.as_ref().ok()?.band.as_ref().map(end)));
    }
}
