//! Results in order of a figure.

use super::{Ranked, Ranking};
use crate::prelude::*;
use crate::results::are_equal;
use crate::wording::unit;

impl Finding for Ranking {
    fn card(&self, context: &Context) -> Card {
        let Self { measure, items } = self;
        unless_all_failed(items.iter().map(|item| &item.figure), || {
            let subjects = || items.iter().map(|item| &item.subject);
            let y = measure_scale(measure, subjects());
            let mut table = Table::down("Result", subjects().map(|subject| &subject.name));
            let (runs, dots): (Vec<_>, Vec<_>) =
                items.iter().map(|item| context.written(&item.figure, measure, &item.subject).unzip()).unzip();
            table.column(&y.name, runs);
            let mut kinds: Vec<_> = subjects().map(|subject| &subject.kind).collect();
            kinds.sort();
            kinds.dedup();
            if kinds.len() > 1 {
                table.column("Kind", subjects().map(|subject| subject.kind.clone().unwrap_or_default()));
            }

            let has_kinds = subjects().any(|subject| subject.kind.is_some() && subject.what_if.is_none());
            let series = kinds.into_iter().enumerate().map(|(colour, kind)| {
                let own =
                    dots.iter().zip(subjects()).map(|(dot, subject)| dot.clone().filter(|_| subject.kind == *kind));
                let what_if = subjects().find_map(|subject| subject.what_if.clone().filter(|_| subject.kind == *kind));
                let name = kind.as_deref().unwrap_or(if has_kinds { "Other" } else { "Original" });
                Series { what_if: what_if.map(|under| under.what_if), ..Series::new(name, colour, own.collect()) }
            });
            let title = format!("Ranked by {}", lower(&y.name));
            // The axis names any other measure, and may be given a shorter name for it.
            let ending = match y.is_percent {
                true if subjects().all(|subject| subject.is_chance) => Ending::CHANCE,
                true => Ending::NONE,
                false => Ending::of(measure, unit(subjects()), false, &y.name),
            };
            let mut x = along_results(subjects());
            // A ranking is coloured by kind.
            let rows = std::mem::take(&mut x.looks);
            let chart = Chart::new(ChartKind::Ranks, x, y, series.collect());
            let notes = items.iter().filter_map(|item| failed(&item.subject, &item.figure)).collect();
            Card { title, finding: findings::of_rows(&chart, &rows, &ending), notes, ..Card::drawn(chart, table) }
        })
    }

    fn lay_over(&mut self, what_if: &dyn Finding, layer: &mut Layer) -> bool {
        let Some(new) = what_if.of_plot::<Self>().filter(|new| new.measure == self.measure) else { return false };
        for Ranked { subject, figure } in &new.items {
            if !self.items.iter().any(|old| old.subject.name == subject.name && are_equal(&old.figure, figure)) {
                // It follows its original and any earlier what-ifs of that, so that the eye can compare them.
                let original = self.items.iter().position(|old| old.subject.name == subject.name);
                let is_an_original = |at: &usize| self.items[*at].subject.what_if.is_none();
                let next = original.and_then(|at| (at + 1..self.items.len()).find(is_an_original));
                let subject = Subject { kind: Some(layer.name().into()), ..layer.subject(subject) };
                self.items.insert(next.unwrap_or(self.items.len()), Ranked { subject, figure: figure.clone() });
            }
        }
        true
    }
}
