//! A heat map of two inputs against each other.

use super::Grid;
use crate::prelude::*;
use crate::wording::input;

impl Finding for Grid {
    fn card(&self, context: &Context) -> Card {
        let Self { subject, measure, across, down, rows } = self;
        unless_all_failed(rows.iter().flatten(), || {
            let mut table = Table { marked: down.marked, ..Table::down(&down.label, &down.texts) };
            for (column, text) in across.texts.iter().enumerate() {
                table.column(
                    text,
                    rows.iter().map_while(|row| row.get(column)).map(|point| context.cell(point, measure, subject)),
                );
            }
            table.group(&across.label);
            let series = rows.iter().zip(&down.texts).map(|(row, name)| {
                Series::new(name, 0, row.iter().map(|point| context.dot(point, measure, subject)).collect())
            });
            let faults = rows.iter().zip(&down.texts).flat_map(|(row, name)| {
                row.iter().zip(&across.texts).filter_map(move |(point, text)| Some((text, name, point.as_ref().err()?)))
            });
            let notes = faults.clone().take(1).map(|(text, name, fault)| {
                say![format!(
                    "{} {} at {text} and {} at {name}. {}",
                    match faults.clone().count() {
                        1 => "There is no figure with".into(),
                        count => format!("{count} cells have no figure. The first has"),
                    },
                    input(&across.label),
                    input(&down.label),
                    fault.message
                )]
            });
            let y = measure_scale(measure, [subject].into_iter());
            let title =
                format!("{}: {} by {} and {}", subject.name, lower(&y.name), input(&across.label), input(&down.label));
            let chart = Chart::new(
                ChartKind::Heat { name: down.label.clone(), marked: down.marked },
                along(across),
                y,
                series.collect(),
            );
            Card { title, chart: Some(chart), table: Some(table), notes: notes.collect(), ..Card::default() }
        })
    }

    fn only_result(&self) -> Option<&Subject> {
        Some(&self.subject)
    }
}
