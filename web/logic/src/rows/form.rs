//! The rows on the form: their controls and their cells.

use super::text::{Cells, under_names, with_fields_set};
use crate::session::State;
use card::{Control, FieldForm, RowsForm};
use dice::limits::ROWS;
use study::{Key, Study, WhatIf};

/// The controls of one row that apply, under one heading or under none.
pub fn controls(state: &State, input: &str, row: usize, heading: Option<&str>) -> Vec<Control> {
    let fields = state.rows_of(input).into_iter().flat_map(|form| &form.fields);
    let under_it = fields.filter(|field| field.heading.as_deref() == heading);
    under_it.filter_map(|field| state.control(Key::of_field(input, row, &field.name)).cloned()).collect()
}

/// The same, under every heading.
pub fn all_controls(state: &State, input: &str, row: usize) -> Vec<Control> {
    state
        .page
        .iter()
        .flat_map(|page| page.controls())
        .filter(|control| is_in_row(&control.key, input, row))
        .cloned()
        .collect()
}

/// The headings that a row's fields are folded under, in order.
pub fn headings(state: &State, input: &str) -> Vec<String> {
    let fields = state.rows_of(input).into_iter().flat_map(|form| &form.fields);
    let mut headings: Vec<String> = fields.filter_map(|field| field.heading.clone()).collect();
    headings.dedup();
    headings
}

/// The fields that have a column in a table. It leaves the folded ones to an open row, as a line does.
pub fn columns(form: &RowsForm) -> Vec<FieldForm> {
    form.fields.iter().filter(|field| field.heading.is_none()).cloned().collect()
}

/// What a table has no column for: a row's folded fields that are in use, and how many rows are within it.
pub fn beyond_the_columns(state: &State, input: &str, row: usize) -> String {
    let fields = state.rows_of(input).into_iter().flat_map(|form| &form.fields);
    let in_use = |field: &FieldForm| {
        let control = state.control(Key::of_field(input, row, &field.name)).filter(|own| own.value != field.default)?;
        Some(match field.tick {
            Some(false) => field.label.clone(),
            Some(true) => format!("{}: no", field.label),
            None => format!("{}: {}", field.label, control.value),
        })
    };
    let count = |rows: Control| {
        let count = within(state.rows_of(&rows.key.to_string())?, Some(row)).len();
        (count > 0).then(|| format!("{}: {count}", rows.label))
    };
    let folded = fields.filter(|field| field.heading.is_some()).filter_map(in_use);
    folded.chain(inner(state, input).into_iter().filter_map(count)).collect::<Vec<_>>().join(" · ")
}

/// The places of the rows that are within this one of their outer rows. With `None`, of those that are within none.
pub fn within(form: &RowsForm, owner: Option<usize>) -> Vec<usize> {
    let owner_of = |row: usize| *form.within.as_ref()?.owners.get(row)?;
    (0..form.lines.len()).filter(|row| owner_of(*row) == owner).collect()
}

/// The inputs that apply and are rows within these.
pub fn inner(state: &State, input: &str) -> Vec<Control> {
    let forms = state.rows.iter().filter(|form| form.within.as_ref().is_some_and(|within| within.input == input));
    forms.filter_map(|form| state.control(&form.input).cloned()).collect()
}

/// Whether a key is that of a field in this row.
pub fn is_in_row(cell: &Key, input: &str, row: usize) -> bool {
    cell.field().is_some_and(|field| field.input == input && field.row == row)
}

/// What is wrong with the first faulty field of a row, or of a row within it.
pub fn fault(state: &State, input: &str, row: usize) -> Option<String> {
    let mut faulty = state.page.as_ref()?.controls().filter(|control| control.fault.is_some());
    let is_in_it = |key: &Key| {
        let Some(field) = key.field() else { return false };
        let owner = |(input, row): &(&str, usize)| {
            let within = state.rows_of(input)?.within.as_ref()?;
            Some((within.input.as_str(), (*within.owners.get(*row)?)?))
        };
        std::iter::successors(Some((field.input, field.row)), owner).any(|own| own == (input, row))
    };
    faulty.find(|control| is_in_it(&control.key))?.fault.clone()
}

/// The text of every field of each row on the form. `None` while their text cannot be read. The study is read before
/// the form, which may not yet show the last change.
pub fn cells(state: &State, input: &str) -> Option<Cells> {
    cells_in(state, input, &state.shown_study())
}

/// The same, without the changes to single fields of the what-if that is on the form.
pub fn but_for_the_what_if(state: &State, input: &str) -> Option<Cells> {
    let Some(mut what_if) = state.what_if() else { return cells(state, input) };
    what_if.changes.retain(|change, _| !change.is_a_cell() || !change.is_of(input));
    cells_in(state, input, &state.study.under(&what_if))
}

fn cells_in(state: &State, input: &str, study: &Study) -> Option<Cells> {
    let (form, control) = (state.rows_of(input)?, state.control(input)?);
    let as_the_worker_read_it = || under_names(form, &control.value).filter(|_| control.fault.is_none());
    let rows = under_names(form, study.get(input).unwrap_or(&control.usual)).or_else(as_the_worker_read_it)?;
    (rows.len() <= ROWS).then(|| with_fields_set(form, rows, &study.settings))
}

/// The same, for a what-if that has rows of its own.
pub fn of_a_what_if(form: &RowsForm, what_if: &WhatIf) -> Option<Cells> {
    Some(with_fields_set(form, under_names(form, what_if.get(&form.input)?)?, &what_if.changes))
}
