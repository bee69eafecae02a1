//! Rows as text.

use card::RowsForm;
use litemap::LiteMap;
use sheet::Grid;
use study::{Key, Study};

/// The text of every field of each row. A blank is the default.
pub type Cells = Vec<Vec<String>>;

pub(super) fn with_fields_set(form: &RowsForm, mut rows: Cells, settings: &LiteMap<Key, String>) -> Cells {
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
    let grid = Grid::read(text).rows;
    let (header, rows) = grid.split_first()?;
    let columns: Vec<Option<usize>> =
        form.fields.iter().map(|field| header.iter().position(|name| *name == field.name)).collect();
    let spread = |row: &Vec<String>| {
        columns.iter().map(|column| column.and_then(|at| row.get(at)).cloned().unwrap_or_default()).collect()
    };
    let has_no_spare_cell = rows.iter().all(|row| row.iter().skip(header.len()).all(String::is_empty));
    let mut rows: Cells = rows.iter().map(spread).collect();
    if let Some(within) = &form.within {
        lang::fill_down(&mut rows, within.field);
    }
    (columns.iter().flatten().count() == header.len() && has_no_spare_cell).then_some(rows)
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
