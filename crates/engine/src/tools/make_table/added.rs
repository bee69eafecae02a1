//! A mechanic with a made table added to it.

use crate::asking::Swept;
use crate::case::Case;
use dice::Number;
use lang::{Setting, edit};
use sheet::{Cell, Grid, Table};
use study::Outcome;
use study::report::Made;
use words::names;

/// `None` if a header or a cell would not read back as what it is.
pub fn with_table(case: &Case, made: &Made, swept: Option<&Swept>) -> Option<String> {
    let is_no_header = |value: &Setting| matches!(value, Setting::Bool(_) | Setting::List(_));
    if swept.is_some_and(|swept| swept.values.iter().any(is_no_header)) {
        return None;
    }
    let table = table(made, swept)?;
    let row = match swept {
        Some(swept) => case.inputs.all[swept.input].name.clone(),
        None => edit::quoted(&made.rows[0].header),
    };
    let source = case.study.source();
    let numbered = (2..).map(|copy| format!("made_table{copy}"));
    let name = ["made_table".to_string()].into_iter().chain(numbered).find(|name| !source.contains(name))?;
    let label = edit::quoted(&names::made_table(&made.subject.name, &made.die));
    let unit = made.subject.unit.as_ref().map(|unit| format!(" unit {}", edit::quoted(unit))).unwrap_or_default();
    let cells = edit::quoted_table(&table.grid.to_csv());
    let die = &made.die;
    let statements =
        format!("\ngroup {label}\ntable {name} {label} = {cells}\nshow {label} = {name}[{row}, {die}]{unit}");
    Some(edit::appended(source, &statements))
}

fn table(made: &Made, swept: Option<&Swept>) -> Option<Table> {
    let cell = |outcome: &Outcome| outcome.number().map_or(outcome.to_string(), |number| number.typed());
    let mut rows = vec![[std::slice::from_ref(&made.corner), &made.columns].concat()];
    for (at, row) in made.rows.iter().enumerate() {
        let header = swept.and_then(|swept| swept.axis.numbers.get(at)).map_or(row.header.clone(), Number::typed);
        rows.push([header].into_iter().chain(row.cells.iter().map(cell)).collect());
    }
    let table = Table::new(Grid { rows }, false).ok()?;
    let numbers = made.rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.number().is_some());
    let read_as_numbers = table.cells.iter().flatten().filter(|cell| matches!(cell, Cell::Number(_)));
    (numbers.count() == read_as_numbers.count()).then_some(table)
}
