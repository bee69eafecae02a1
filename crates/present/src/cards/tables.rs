//! A table that was made from a result, or smoothed.

use super::compare::{distance, distance_cell};
use super::{Context, Figure, GAP, along};
use crate::chart::{Chart, Dot, Kind, Role, Scale, Series};
use crate::{Action, Card, Cell, Change, Run, Table};
use study::Outcome;
use study::report::{Made, Smoothed};

const CHANGED_TINT: u8 = 4;

pub fn made(made: &Made, context: &Context) -> Card {
    let (style, subject) = (context.style(&made.subject), &made.subject);
    let mut table = Table {
        marked: made.marked,
        is_whole: true,
        ..Table::down(&made.corner, made.rows.iter().map(|row| &row.header))
    };
    made.columns
        .iter()
        .enumerate()
        .for_each(|(column, head)| table.column(head, made.rows.iter().map(|row| row.cells[column].to_string())));
    let fits: Vec<_> = made.rows.iter().filter_map(|row| row.fit.as_ref()).collect();
    if !fits.is_empty() {
        table.group(&format!("Roll of {}", made.die));
    }
    if !fits.is_empty() && fits.iter().all(|(odds, _)| odds.is_numeric() && !odds.is_yes_or_no()) {
        let figures: [(&str, Figure<Outcome>); 3] = [
            ("Average", |odds| odds.mean().map(Outcome::Number)),
            ("Least", |odds| odds.least().cloned()),
            ("Most", |odds| odds.most().cloned()),
        ];
        figures.into_iter().for_each(|(head, figure)| {
            table.column(
                head,
                fits.iter()
                    .map(|(odds, _)| figure(odds).map_or(GAP.into(), |figure| context.style.outcome(&figure, false))),
            )
        });
    }
    let is_exact = made.distance.high.is_zero() && !style.is_estimate;
    if !is_exact {
        table.column("Error", fits.iter().map(|(odds, gap)| distance_cell(gap, odds.is_yes_or_no(), style)));
    }
    let sentence = match is_exact {
        true => say![format!("This table gives exactly the same odds as “{}”.", subject.name)],
        false => say![
            format!("This {} table is not exact. It is ", made.die),
            distance(&made.distance, subject, style),
            format!(" from “{}” on average.", subject.name)
        ],
    };
    let add = made.added.iter().map(|added| Action {
        label: "Add it to the rule, to edit and compare".into(),
        change: Change::Source(added.clone()),
    });
    Card {
        title: format!("“{}” as a {} table", subject.name, made.die),
        sentences: vec![sentence],
        table: Some(table),
        actions: add.collect(),
        ..Card::default()
    }
}

pub fn smoothed(smoothed: &Smoothed, context: &Context) -> Card {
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
