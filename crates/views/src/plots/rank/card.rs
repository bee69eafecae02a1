//! Results in order of a figure.

use super::{Ranked, Ranking};
use crate::prelude::*;
use crate::results::are_equal;
use crate::wording::failed;
use card::chart::Along;

impl Finding for Ranking {
    fn card(&self, context: &Context) -> Card {
        let Self { measure, items } = self;
        unless_all_failed(items.iter().map(|item| &item.figure), || {
            let y = measure_scale(measure, items.iter().map(|Ranked { subject, .. }| subject));
            let mut table = Table::down("Result", items.iter().map(|Ranked { subject, .. }| &subject.name));
            table.column(
                &y.name,
                items.iter().map(|Ranked { subject, figure: point }| context.cell(point, measure, subject)),
            );
            let mut kinds: Vec<_> = items.iter().map(|Ranked { subject, .. }| &subject.kind).collect();
            kinds.sort();
            kinds.dedup();
            if kinds.len() > 1 {
                table.column(
                    "Kind",
                    items.iter().map(|Ranked { subject, .. }| subject.kind.clone().unwrap_or_default()),
                );
            }
            let series = kinds.iter().enumerate().map(|(colour, kind)| {
                let points = items
                    .iter()
                    .map(|Ranked { subject, figure: point }| {
                        context.dot(point, measure, subject).filter(|_| subject.kind == **kind)
                    })
                    .collect();
                Series::new(kind.as_deref().unwrap_or("Other"), colour, points)
            });
            let x = Along {
                texts: items.iter().map(|Ranked { subject, .. }| subject.name.clone()).collect(),
                ..Along::default()
            };
            let notes = items
                .iter()
                .filter_map(|Ranked { subject, figure: point }| Some(failed(subject, point.as_ref().err()?)))
                .collect();
            Card {
                title: format!("Ranked by {}", lower(&y.name)),
                chart: Some(Chart::new(ChartKind::Ranks, x, y, series.collect())),
                table: Some(table),
                notes,
                ..Card::default()
            }
        })
    }

    fn lay_over(&mut self, what_if: &dyn Finding, layer: &mut Layer) -> bool {
        let Some(new) = what_if.of_plot::<Self>().filter(|new| new.measure == self.measure) else { return false };
        for Ranked { subject, figure } in &new.items {
            if !self.items.iter().any(|old| old.subject.name == subject.name && are_equal(&old.figure, figure)) {
                let subject = Subject { kind: Some(layer.name.into()), ..layer.subject(subject) };
                self.items.push(Ranked { subject, figure: figure.clone() });
            }
        }
        self.sort();
        true
    }
}
