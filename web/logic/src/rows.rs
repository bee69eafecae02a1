//! An input that is rows: the controls of each, their text, and the lists that are saved from them.

use crate::session::State;
use crate::store::{LIST, Store};
use card::{Control, RowsForm};
use dice::limits::ROWS;
use lang::Schema;
use sheet::Grid;
use std::collections::BTreeMap;
use study::saved::Saved;
use study::{Key, Study, WhatIf, link};

/// A saved list is kept as a study with this one setting.
const LIST_SETTING: &str = "rows";

/// The text of every field of each row. A blank is the default.
pub type Cells = Vec<Vec<String>>;

/// The controls of one row that apply, under one heading or under none.
pub fn controls(state: &State, input: &str, row: usize, heading: Option<&str>) -> Vec<Control> {
    let fields = state.rows_of(input).into_iter().flat_map(|form| &form.fields);
    let under_it = fields.filter(|field| field.heading.as_deref() == heading);
    under_it.filter_map(|field| state.control(&Key::of_field(input, row, &field.name)).cloned()).collect()
}

/// The headings that a row's fields are folded under, in order.
pub fn headings(state: &State, input: &str) -> Vec<String> {
    let fields = state.rows_of(input).into_iter().flat_map(|form| &form.fields);
    let mut headings: Vec<String> = fields.filter_map(|field| field.heading.clone()).collect();
    headings.dedup();
    headings
}

/// Whether a key is that of a field in this row.
pub fn is_in_row(cell: &Key, input: &str, row: usize) -> bool {
    cell.field().is_some_and(|field| field.input == input && field.row == row)
}

/// What is wrong with the first faulty field of a row.
pub fn fault(state: &State, input: &str, row: usize) -> Option<String> {
    let mut controls = state.page.as_ref()?.controls().filter(|control| is_in_row(&control.key, input, row));
    controls.find_map(|control| control.fault.clone())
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

fn with_fields_set(form: &RowsForm, mut rows: Cells, settings: &BTreeMap<Key, String>) -> Cells {
    for (row, cells) in rows.iter_mut().enumerate() {
        for (cell, field) in cells.iter_mut().zip(&form.fields) {
            if let Some(typed) = settings.get(&Key::of_field(&form.input, row, &field.name)) {
                cell.clone_from(typed);
            }
        }
    }
    rows
}

/// Rows with each blank written out, so that they can be compared.
pub fn filled(form: &RowsForm, mut rows: Cells) -> Cells {
    for (cell, field) in rows.iter_mut().flat_map(|row| row.iter_mut().zip(&form.fields)) {
        if cell.is_empty() {
            cell.clone_from(&field.default);
        }
    }
    rows
}

/// Gives an input this text, or else its usual one. The text has any changes to single fields in it, so those go.
pub fn put(study: &mut Study, input: &str, text: Option<String>) {
    study.settings.retain(|other, _| !other.is_of(input));
    study.settings.extend(text.map(|text| (input.into(), text)));
}

/// The rows of a text, if its header has the names of these fields and nothing else.
pub fn under_names(form: &RowsForm, text: &str) -> Option<Cells> {
    let grid = Grid::read(text).0.rows;
    let (header, rows) = grid.split_first()?;
    let columns: Vec<Option<usize>> =
        form.fields.iter().map(|field| header.iter().position(|name| *name == field.name)).collect();
    let spread = |row: &Vec<String>| {
        columns.iter().map(|column| column.and_then(|at| row.get(at)).cloned().unwrap_or_default()).collect()
    };
    let has_no_spare_cell = rows.iter().all(|row| row.iter().skip(header.len()).all(String::is_empty));
    (columns.iter().flatten().count() == header.len() && has_no_spare_cell).then(|| rows.iter().map(spread).collect())
}

/// Rows as CSV. For a short link, the fields that have their default in every row can be left out.
pub fn text(form: &RowsForm, mut rows: Cells, has_every_field: bool) -> String {
    // A line with nothing on it would be no row.
    for row in rows.iter_mut().filter(|row| row[0].is_empty()) {
        row[0].clone_from(&form.fields[0].default);
    }
    rows.insert(0, form.fields.iter().map(|field| field.name.clone()).collect());
    let is_set = |at: usize, cell: &String| !cell.is_empty() && *cell != form.fields[at].default;
    let columns = Grid { rows }.transposed().rows.into_iter().enumerate();
    let kept =
        columns.filter(|(at, column)| has_every_field || *at == 0 || column[1..].iter().any(|cell| is_set(*at, cell)));
    Grid { rows: kept.map(|(_, column)| column).collect() }.transposed().to_csv()
}

/// Rows that were saved under a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedList {
    /// Its key in the store.
    pub key: String,
    /// What the user called it.
    pub name: String,
    /// Its rows, as CSV.
    pub text: String,
}

/// The saved lists that fit these rows, the newest first.
pub fn saved_lists(store: &dyn Store, form: &RowsForm) -> Vec<SavedList> {
    let list = |(key, saved): (String, Saved)| {
        let text = of_a_list(&saved)?;
        under_names(form, &text).map(|_| SavedList { key, name: saved.name, text })
    };
    store.list(LIST).into_iter().filter_map(list).collect()
}

/// The rows on the form as a record, with the key of any list of theirs that has that name. `None` while they have a fault.
pub fn as_a_list(
    store: &dyn Store,
    state: &State,
    input: &str,
    name: &str,
    time: u64,
) -> Option<(Saved, Option<String>)> {
    let (form, cells) = (state.rows_of(input)?, cells(state, input)?);
    let is_sound = (0..cells.len()).all(|row| fault(state, input, row).is_none());
    let namesake = saved_lists(store, form).into_iter().find(|list| list.name == name);
    let holder = Study::of_source("").with(LIST_SETTING, text(form, cells, true));
    is_sound.then(|| (Saved::new(name, time, &holder), namesake.map(|list| list.key)))
}

/// The text of a saved list.
pub fn of_a_list(saved: &Saved) -> Option<String> {
    Some(link::read(&saved.link).ok()?.study.get(LIST_SETTING)?.into())
}

/// A page that a saved list fits, with those rows on its form.
pub fn page_for(text: &str) -> Option<Study> {
    let header = Grid::read(text).0.rows.into_iter().next()?;
    rulesets::listed().filter(|ruleset| ruleset.source.contains("\nrows ")).find_map(|ruleset| {
        let mechanic = lang::Mechanic::read(ruleset.source).ok()?;
        let fits = |rows: &Schema| header.iter().all(|name| rows.fields.iter().any(|field| field.input.name == *name));
        let (at, _) = mechanic.schemas().find(|(_, rows)| fits(rows))?;
        Some(Study::built_in(ruleset.id).with(&mechanic.inputs[at].name, text))
    })
}
