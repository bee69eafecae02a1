//! Results in order of a figure.

use super::{Ranked, Ranking};
use crate::prelude::*;
use crate::results::are_equal;

impl Finding for Ranking {
    fn card(&self, context: &Context) -> Card {
        let Self { measure, items } = self;
        unless_all_failed(items.iter().map(|item| &item.figure), || {
            let subjects = || items.iter().map(|item| &item.subject);
            let y = measure_scale(measure, subjects());
            let mut table = Table::down("Result", subjects().map(|subject| &subject.name));
            table.column(&y.name, items.iter().map(|item| context.cell(&item.figure, measure, &item.subject)));
            let mut kinds: Vec<_> = subjects().map(|subject| &subject.kind).collect();
            kinds.sort();
            kinds.dedup();
            if kinds.len() > 1 {
                table.column("Kind", subjects().map(|subject| subject.kind.clone().unwrap_or_default()));
            }

            let series = kinds.into_iter().enumerate().map(|(colour, kind)| {
                let dot = |item: &Ranked| {
                    context.dot(&item.figure, measure, &item.subject).filter(|_| item.subject.kind == *kind)
                };
                Series::new(kind.as_deref().unwrap_or("Other"), colour, items.iter().map(dot).collect())
            });
            let title = format!("Ranked by {}", lower(&y.name));
            let chart = Chart::new(ChartKind::Ranks, along_results(subjects()), y, series.collect());
            let notes = items.iter().filter_map(|item| failed(&item.subject, &item.figure)).collect();
            Card { title, notes, ..Card::drawn(chart, table) }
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
