//! Heat maps: two inputs against each other, or two fields of a record.

use super::{Context, along, along_outcomes, chances, lower, measure_scale, unless_all_failed};
use crate::chart::{Chart, Dot, Kind, Series};
use crate::{Card, Table};
use dice::limits::{LISTED_OUTCOMES, with_commas};
use dice::{Number, Weight};
use lang::{Diagnostic, Span};
use std::collections::BTreeMap;
use std::rc::Rc;
use study::prose::capital;
use study::report::{Axis, Measure, Measured, Subject};
use study::{Odds, Outcome};

pub fn swept(
    subject: &Subject,
    measure: &Measure,
    [across, down]: [&Axis; 2],
    rows: &[Vec<Measured>],
    context: &Context,
) -> Card {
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
                "{} cells have no figure. The first has {} at {text} and {} at {name}. {}",
                faults.clone().count(),
                lower(&across.label),
                lower(&down.label),
                fault.message
            )]
        });
        let y = measure_scale(measure, [subject].into_iter());
        let title =
            format!("{}: {} by {} and {}", subject.name, lower(&y.name), lower(&across.label), lower(&down.label));
        let chart = Chart::new(
            Kind::Heat { name: down.label.clone(), marked: down.marked },
            along(across),
            y,
            series.collect(),
        );
        Card { title, chart: Some(chart), table: Some(table), notes: notes.collect(), ..Card::default() }
    })
}

pub fn joint(subject: &Subject, odds: &Odds, fields: &[Rc<str>; 2], context: &Context) -> Card {
    let [across, down] = fields.clone().map(|field| {
        odds.field(&field).map(|odds| odds.dist.outcomes().cloned().collect::<Vec<_>>()).unwrap_or_default()
    });
    if across.len().saturating_mul(down.len()) > LISTED_OUTCOMES {
        let message = format!(
            "These two fields make more than {} cells. Look at them singly instead.",
            with_commas(&LISTED_OUTCOMES.to_string())
        );
        return Card { fault: Some(Diagnostic::error(Span::default(), message)), ..Card::default() };
    }
    let mut ways: BTreeMap<[Option<&Outcome>; 2], Weight> = BTreeMap::new();
    odds.dist.entries().iter().for_each(|(outcome, weight)| {
        *ways.entry([outcome.field(&fields[0]), outcome.field(&fields[1])]).or_default() += weight
    });
    let chance = |x: &Outcome, y: &Outcome| {
        ways.get(&[Some(x), Some(y)]).map_or(Number::ZERO, |ways| Number::share(ways, odds.dist.total()))
    };
    let run = |chance: &Number| context.style(subject).chance_in(chance, Some(odds.dist.total()));
    let names = fields.clone().map(|field| capital(&field.replace('_', " ")));
    let mut table = Table::down(&names[1], down.iter().map(Outcome::to_string));
    across.iter().for_each(|x| table.column(x.to_string(), down.iter().map(|y| run(&chance(x, y)))));
    table.group(&names[0]);
    let dot = |chance: Number| (!chance.is_zero()).then(|| Dot::new(&chance, &run(&chance)));
    let series = down
        .iter()
        .map(|y| Series::new(&y.to_string(), 0, across.iter().map(|x| dot(chance(x, y))).collect()))
        .collect();
    let chart = Chart::new(
        Kind::Heat { name: names[1].clone(), marked: None },
        along_outcomes(&names[0], &across),
        chances(),
        series,
    );
    Card {
        title: format!("{}: {} and {} together", subject.name, lower(&names[0]), lower(&names[1])),
        chart: Some(chart),
        table: Some(table),
        ..Card::default()
    }
}
