//! A table that was smoothed.

use super::Smoothed;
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
        let row = |(new, old): (&Vec<String>, &Vec<String>)| new.iter().zip(old).map(cell).collect();
        let rows: Vec<Vec<Cell>> = self.after.iter().zip(&self.before).skip(1).map(row).collect();
        let changed = rows.iter().flatten().filter(|cell| cell.tint.is_some()).count();
        let miss = self.means.iter().map(|[_, after, line]| (after - line).abs()).max().filter(|miss| !miss.is_zero());
        let how_near = miss.map_or(say!["exactly"], |miss| say!["to within ", context.style.amount(&miss)]);
        let follows = say![format!("the average follows {} ", self.line), how_near, ", up to the cap."];
        let proof = match self.is_smallest {
            true => " No smaller change does that.",
            false => " There were too many ways to try them all, so a smaller change may exist.",
        };
        let cells = if changed == 1 { "cell" } else { "cells" };
        let sentence = match changed {
            0 => say!["No cell needs to change: ", follows],
            _ => say![format!("With {changed} {cells} changed, by {} in all, ", self.change), follows, proof],
        };

        let series = ["As it is", "Smoothed", "The line"].into_iter().enumerate().map(|(at, name)| {
            let dots = self.means.iter().map(|means| Some(dot_of(&means[at], &context.style.amount(&means[at]))));
            Series {
                role: if at == 2 { Role::Reference } else { Role::Result },
                ..Series::new(name, at, dots.collect())
            }
        });
        let y = Scale { name: "Average".into(), ..Scale::default() };
        let chart = Chart::new(ChartKind::Lines, along(&self.axis), y, series.collect());
        let table = Table { head: self.after[0].clone(), rows, leads: Leads::Everywhere, ..Table::default() };

        let set =
            |label: &str, value| Action { label: label.into(), change: Change::of(Key::from(&self.input), value) };
        let smoothed = sheet::Grid { rows: self.after.clone() }.to_csv();
        let accept = (changed > 0).then(|| set("Use the smoothed table", Some(smoothed)));
        let undo = self.is_edited.then(|| set("Undo: back to the table as written", None));
        Card {
            sentences: vec![sentence],
            actions: accept.into_iter().chain(undo).collect(),
            ..Card::drawn(chart, table)
        }
    }
}
