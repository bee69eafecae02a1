//! A table that was smoothed.

use super::Smoothed;
use card::chart::Role;
use study::Key;
use views::prelude::*;

const CHANGED_TINT: u8 = 4;

impl Finding for Smoothed {
    fn card(&self, context: &Context) -> Card {
        let cell = |(new, old): (&String, &String)| match new == old {
            true => Cell::from(new),
            false => Cell {
                run: Run::from(format!("{new} (was {})", if old.is_empty() { "0" } else { old })),
                tint: Some(CHANGED_TINT),
            },
        };
        let rows: Vec<Vec<Cell>> = self
            .after
            .iter()
            .zip(&self.before)
            .skip(1)
            .map(|(new, old)| new.iter().zip(old).map(cell).collect())
            .collect();
        let changed = rows.iter().flatten().filter(|cell| cell.tint.is_some()).count();
        let miss = self.means.iter().map(|[_, after, line]| (after - line).abs()).max().filter(|miss| !miss.is_zero());
        let follows = match &miss {
            None => say![format!("the average follows {} exactly, up to the cap.", self.line)],
            Some(miss) => say![
                format!("the average follows {} to within ", self.line),
                context.style.amount(miss),
                ", up to the cap."
            ],
        };
        let proof = if self.is_smallest {
            " No smaller change does that."
        } else {
            " There were too many ways to try them all, so a smaller change may exist."
        };
        let sentence = match changed {
            0 => say!["No cell needs to change: ", follows],
            _ => say![
                format!(
                    "With {changed} {} changed, by {} in all, ",
                    if changed == 1 { "cell" } else { "cells" },
                    self.change
                ),
                follows,
                proof
            ],
        };
        let series = ["As it is", "Smoothed", "The line"].into_iter().enumerate().map(|(at, name)| Series {
            role: if at == 2 { Role::Reference } else { Role::Result },
            ..Series::new(
                name,
                at,
                self.means.iter().map(|means| Some(Dot::new(&means[at], &context.style.amount(&means[at])))).collect(),
            )
        });
        let set = |label: &str, value| Action {
            label: label.into(),
            change: Change::Set { key: Key::from(&self.input), value },
        };
        let accept = (changed > 0)
            .then(|| set("Use the smoothed table", Some(sheet::Grid { rows: self.after.clone() }.to_csv())));
        Card {
            sentences: vec![sentence],
            chart: Some(Chart::new(
                ChartKind::Lines,
                along(&self.axis),
                Scale { name: "Average".into(), ..Scale::default() },
                series.collect(),
            )),
            table: Some(Table { head: self.after[0].clone(), rows, is_whole: true, ..Table::default() }),
            actions: accept
                .into_iter()
                .chain(self.is_edited.then(|| set("Undo: back to the table as written", None)))
                .collect(),
            ..Card::default()
        }
    }
}
