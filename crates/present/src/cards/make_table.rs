//! A table that was made from a result.

use super::Context;
use super::context::Figure;
use super::distance::{distance, distance_cell};
use super::gaps::GAP;
use crate::{Action, Card, Change, Table};
use lang::Outcome;
use study::report::Made;

pub fn card(made: &Made, context: &Context) -> Card {
    let style = context.style(&made.subject);
    let subject = &made.subject;
    let mut table = Table {
        marked: made.marked,
        is_whole: true,
        ..Table::down(&made.corner, made.rows.iter().map(|row| &row.header))
    };
    for (column, head) in made.columns.iter().enumerate() {
        table.column(head, made.rows.iter().map(|row| row.cells[column].to_string()));
    }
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
        for (head, figure) in figures {
            table.column(
                head,
                fits.iter()
                    .map(|(odds, _)| figure(odds).map_or(GAP.into(), |figure| context.style.outcome(&figure, false))),
            )
        }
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
