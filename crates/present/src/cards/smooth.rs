//! A table that was smoothed.

use super::Context;
use super::axes::along;
use crate::chart::{Chart, Dot, Kind, Role, Scale, Series};
use crate::{Action, Card, Cell, Change, Run, Table};
use study::report::Smoothed;

const CHANGED_TINT: u8 = 4;

pub fn card(smoothed: &Smoothed, context: &Context) -> Card {
    let cell = |(new, old): (&String, &String)| match new == old {
        true => Cell::from(new),
        false => Cell {
            run: Run::from(format!("{new} (was {})", if old.is_empty() { "0" } else { old })),
            tint: Some(CHANGED_TINT),
        },
    };
    let rows: Vec<Vec<Cell>> = smoothed
        .after
        .iter()
        .zip(&smoothed.before)
        .skip(1)
        .map(|(new, old)| new.iter().zip(old).map(cell).collect())
        .collect();
    let changed = rows.iter().flatten().filter(|cell| cell.tint.is_some()).count();
    let miss = smoothed.means.iter().map(|[_, after, line]| (after - line).abs()).max().filter(|miss| !miss.is_zero());
    let follows = match &miss {
        None => say![format!("the average follows {} exactly, up to the cap.", smoothed.line)],
        Some(miss) => say![
            format!("the average follows {} to within ", smoothed.line),
            context.style.amount(miss),
            ", up to the cap."
        ],
    };
    let proof = if smoothed.is_smallest {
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
                smoothed.change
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
            smoothed.means.iter().map(|means| Some(Dot::new(&means[at], &context.style.amount(&means[at])))).collect(),
        )
    });
    let set = |label: &str, value| Action { label: label.into(), change: Change::Set(smoothed.input.clone(), value) };
    let accept = (changed > 0)
        .then(|| set("Use the smoothed table", Some(sheet::Grid { rows: smoothed.after.clone() }.to_csv())));
    Card {
        sentences: vec![sentence],
        chart: Some(Chart::new(
            Kind::Lines,
            along(&smoothed.axis),
            Scale { name: "Average".into(), ..Scale::default() },
            series.collect(),
        )),
        table: Some(Table { head: smoothed.after[0].clone(), rows, is_whole: true, ..Table::default() }),
        actions: accept
            .into_iter()
            .chain(smoothed.is_edited.then(|| set("Undo: back to the table as written", None)))
            .collect(),
        ..Card::default()
    }
}
