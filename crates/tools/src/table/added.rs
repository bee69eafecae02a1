//! A mechanic with a made table added to it.

use super::made::Made;
use lang::{Ends, InputKind, Setting, edit};
use sheet::{Cell, Grid, Table};
use views::prelude::*;

/// `None` if a header or a cell would not read back as what it is.
pub fn with_table(opened: &OpenStudy, made: &Made, swept: Option<&Swept>) -> Option<String> {
    let is_no_header = |value: &Setting| matches!(value, Setting::Bool(_) | Setting::List(_));
    if swept.is_some_and(|swept| swept.values.iter().any(is_no_header)) {
        return None;
    }
    let table = table(made, swept)?;
    let row = match swept {
        Some(swept) => opened.inputs.all[swept.input].name.clone(),
        None => edit::quoted(&made.rows[0].header),
    };
    let source = opened.study.source();
    let numbered = (2..).map(|copy| format!("made_table{copy}"));
    let name = ["made_table".to_string()].into_iter().chain(numbered).find(|name| !source.contains(name))?;
    let label = edit::quoted(&format!("{} as a {} table", made.subject.name, made.die));
    let unit = made.subject.unit.as_ref().map(|unit| format!(" unit {}", edit::quoted(unit))).unwrap_or_default();
    let cells = edit::quoted_table(&table.grid.to_csv());
    let die = &made.die;
    let outcomes = || made.rows.iter().flat_map(|row| &row.cells);
    let test = match () {
        () if outcomes().any(|cell| !matches!(cell, Outcome::Bool(_))) => String::new(),
        () if outcomes().any(|cell| *cell == Outcome::Bool(true)) => format!(" == \"{}\"", Outcome::Bool(true)),
        () => format!(" != \"{}\"", Outcome::Bool(false)),
    };
    let when = swept.map(|swept| while_it_has_a_row(opened, swept)).unwrap_or_default();
    let mut statements = format!(
        "\ngroup {label}\ntable {name} {label} = {cells}\nshow {label} = {name}[{row}, {die}]{test}{when}{unit}"
    );
    // A page that names its views would show the new result nowhere.
    if !opened.mechanic().views.is_empty() {
        let original = edit::quoted(&made.subject.name);
        statements +=
            &format!("\nview {name} \"How does the new table compare?\" {{ plot: odds, of: [{original}, {label}] }}");
    }
    Some(edit::appended(source, &statements))
}

/// The result is left out where its input goes off the table.
fn while_it_has_a_row(opened: &OpenStudy, swept: &Swept) -> String {
    let input = &opened.inputs.all[swept.input];
    let (InputKind::Number(range), [first, .., last]) = (&input.kind, &swept.axis.numbers[..]) else {
        return String::new();
    };
    let name = &input.name;
    let rows: Vec<String> = swept.axis.numbers.iter().map(Number::typed).collect();
    match () {
        () if last - first != &range.step * &(rows.len() as i64 - 1).into() => {
            format!(" when count([{}], {name}) > 0", rows.join(", "))
        }
        () if range.ends == Some(Ends { least: first.clone(), most: last.clone() }) => String::new(),
        () => format!(" when {name} >= {} and {name} <= {}", first.typed(), last.typed()),
    }
}

fn table(made: &Made, swept: Option<&Swept>) -> Option<Table> {
    let is_yes_or_no = made.rows.iter().flat_map(|row| &row.cells).all(|cell| matches!(cell, Outcome::Bool(_)));
    let number = |outcome: &Outcome| outcome.number().filter(|_| !is_yes_or_no);
    let cell = |outcome: &Outcome| number(outcome).map_or(outcome.to_string(), |number| number.typed());
    let mut rows = vec![[std::slice::from_ref(&made.corner), &made.columns].concat()];
    for (at, row) in made.rows.iter().enumerate() {
        let header = swept.and_then(|swept| swept.axis.numbers.get(at)).map_or(row.header.clone(), Number::typed);
        rows.push([header].into_iter().chain(row.cells.iter().map(cell)).collect());
    }
    let table = Table::new(Grid { rows }, false).ok()?;
    let numbers = made.rows.iter().flat_map(|row| &row.cells).filter(|cell| number(cell).is_some());
    let read_as_numbers = table.cells.iter().flatten().filter(|cell| matches!(cell, Cell::Number(_)));
    (numbers.count() == read_as_numbers.count()).then_some(table)
}
