//! Results in order of a figure.

use super::Context;
use super::axes::measure_scale;
use super::gaps::{failed, unless_all_failed};
use super::phrases::lower;
use crate::chart::{Along, Chart, Kind, Series};
use crate::{Card, Table};
use study::report::{Measure, Measured, Subject};

pub fn card(measure: &Measure, items: &[(Subject, Measured)], context: &Context) -> Card {
    unless_all_failed(items.iter().map(|(_, point)| point), || {
        let y = measure_scale(measure, items.iter().map(|(subject, _)| subject));
        let mut table = Table::down("Result", items.iter().map(|(subject, _)| &subject.name));
        table.column(&y.name, items.iter().map(|(subject, point)| context.cell(point, measure, subject)));
        let mut kinds: Vec<_> = items.iter().map(|(subject, _)| &subject.kind).collect();
        kinds.sort();
        kinds.dedup();
        if kinds.len() > 1 {
            table.column("Kind", items.iter().map(|(subject, _)| subject.kind.clone().unwrap_or_default()));
        }
        let series = kinds.iter().enumerate().map(|(colour, kind)| {
            let points = items
                .iter()
                .map(|(subject, point)| context.dot(point, measure, subject).filter(|_| subject.kind == **kind))
                .collect();
            Series::new(kind.as_deref().unwrap_or("Other"), colour, points)
        });
        let x = Along { texts: items.iter().map(|(subject, _)| subject.name.clone()).collect(), ..Along::default() };
        let notes = items.iter().filter_map(|(subject, point)| Some(failed(subject, point.as_ref().err()?))).collect();
        Card {
            title: format!("Ranked by {}", lower(&y.name)),
            chart: Some(Chart::new(Kind::Ranks, x, y, series.collect())),
            table: Some(table),
            notes,
            ..Card::default()
        }
    })
}
