//! When a table's header is renamed, all that had chosen it follows.

use super::anchors::ClearTable;
use super::state::State;
use crate::rows;
use card::HeaderChoice;
use sheet::Grid;
use study::{Key, Study, WhatIf};

/// One header of a table, before and after.
pub struct Renaming {
    table: String,
    is_a_row: bool,
    old: String,
    new: String,
}

/// The headers of the rows, and then of the columns, if each can be told from the rest.
fn headers(table: &str) -> Option<[Vec<String>; 2]> {
    let rows = Grid::read(table).rows;
    let sides = [rows.iter().skip(1).map(|row| row[0].clone()).collect(), rows.first()?[1..].to_vec()];
    let is_clear =
        |side: &Vec<String>| side.iter().enumerate().all(|(at, own)| !own.is_empty() && !side[..at].contains(own));
    sides.iter().all(is_clear).then_some(sides)
}

/// What giving this text to the input with this key would rename.
pub fn renaming(state: &mut State, key: &Key, text: Option<&str>) -> Option<Renaming> {
    let Key::Input(key) = key else { return None };
    let usual = &state.control(key).filter(|_| state.header_choices.iter().any(|choice| choice.table == *key))?.usual;
    let new = headers(text.unwrap_or(usual));
    let shown = state.shown_study().get(key).unwrap_or(usual).to_string();
    let last_clear = state.anchors.table.take().filter(|table| table.input == *key).map_or(shown, |table| table.text);
    let Some(new) = new else {
        state.anchors.table = Some(ClearTable { input: key.into(), text: last_clear });
        return None;
    };
    let old = headers(&last_clear).filter(|old| old.iter().zip(&new).all(|(old, new)| old.len() == new.len()))?;
    let mut renamings = (0..2).flat_map(|side| {
        let changed = old[side].iter().zip(&new[side]).filter(|(old, new)| old != new);
        changed.map(move |(old, new)| Renaming {
            table: key.into(),
            is_a_row: side == 0,
            old: old.clone(),
            new: new.clone(),
        })
    });
    renamings.next().filter(|_| renamings.next().is_none())
}

impl Renaming {
    /// Renames it in the study on the form and, if that is the original, in each what-if's own changes.
    pub fn apply(&self, state: &mut State) {
        let chooses_it = |choice: &&HeaderChoice| choice.table == self.table && choice.is_of_rows == self.is_a_row;
        let choices: Vec<HeaderChoice> = state.header_choices.iter().filter(chooses_it).cloned().collect();
        for choice in &choices {
            let Some(text) = self.renamed_on_the_form(state, choice) else { continue };
            match state.what_if() {
                Some(mut what_if) => {
                    what_if.put_back(&choice.input);
                    what_if.changes.insert(Key::from(&choice.input), text);
                    state.study.put_what_if(&what_if);
                }
                None => rows::put(&mut state.study, &choice.input, Some(text)),
            }
        }
        for mut what_if in state.study.variants().into_iter().filter(|_| state.chosen.is_none()) {
            if what_if.get(&self.table).is_none() && what_if.get(&Key::TEXT).is_none() {
                self.rename_in(&mut what_if, state, &choices);
                state.study.put_what_if(&what_if);
            }
        }
    }

    /// The new text of one input, if it had chosen the header.
    fn renamed_on_the_form(&self, state: &State, choice: &HeaderChoice) -> Option<String> {
        let Some(field) = choice.field else {
            let shown: Study = state.shown_study();
            let value = shown.get(&choice.input).or(state.control(&choice.input).map(|control| control.usual.as_str()));
            return (value? == self.old).then(|| self.new.clone());
        };
        self.renamed_rows(state.rows_of(&choice.input)?, rows::cells(state, &choice.input)?, field)
    }

    fn renamed_rows(&self, form: &card::RowsForm, cells: rows::Cells, field: usize) -> Option<String> {
        let mut cells = rows::filled(form, cells);
        let namesakes = cells.iter_mut().map(|row| &mut row[field]).filter(|cell| **cell == self.old);
        (namesakes.map(|cell| cell.clone_from(&self.new)).count() > 0).then(|| rows::text(form, cells, false))
    }

    fn rename_in(&self, what_if: &mut WhatIf, state: &State, choices: &[HeaderChoice]) {
        for choice in choices {
            let form = state.rows_of(&choice.input).zip(choice.field);
            let own_rows =
                form.and_then(|(form, field)| self.renamed_rows(form, rows::of_a_what_if(form, what_if)?, field));
            if let Some(text) = own_rows {
                what_if.put_back(&choice.input);
                what_if.changes.insert(Key::from(&choice.input), text);
            }
            let is_the_choice = |key: &Key| match key.field().zip(form) {
                Some((own, (form, field))) => own.input == form.input && own.name == form.fields[field].name,
                None => *key == Key::from(&choice.input),
            };
            let values = what_if.changes.iter_mut().filter(|(key, value)| is_the_choice(key) && **value == self.old);
            values.for_each(|(_, value)| value.clone_from(&self.new));
        }
        let changes = std::mem::take(&mut what_if.changes).into_iter();
        what_if.changes = changes.map(|(key, value)| (self.cell_key(&key).unwrap_or(key), value)).collect();
    }

    /// The new key of a cell under the header.
    fn cell_key(&self, key: &Key) -> Option<Key> {
        let Self { table, old, new, .. } = self;
        key.headers().filter(|_| key.is_of(table)).find_map(|[row, column]| match self.is_a_row {
            true => (row == *old).then(|| Key::of_cell(table, new, &column)),
            false => (column == *old).then(|| Key::of_cell(table, &row, new)),
        })
    }
}
