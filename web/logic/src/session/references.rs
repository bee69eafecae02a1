//! A row is chosen by its name, and the rows within it give that name. Both follow when it is renamed, moved, copied or removed.

use super::holding::{self, Moves, Origins, place_now};
use super::state::State;
use crate::rows::{self, Cells};
use card::RowsForm;
use dice::limits::ROWS;
use study::{Key, WhatIf};

const LOST_THEIR_ROW: &str = "A row is gone, and the rows within it went too.";
const NO_ROOM: &str = "There is no room to copy all of the rows within it.";

/// Some rows that others speak of, as they are before a change.
pub struct Referred {
    form: RowsForm,
    before: Cells,
}

/// A row that is new, and the one that it is a copy of. The first is a place after the change, and the second one before it.
pub struct Duplicate {
    pub place: usize,
    pub of: usize,
}

/// The names of some rows, before a change and after it.
struct Names {
    before: Vec<String>,
    now: Vec<String>,
    origins: Origins,
}

fn forms_within(state: &State, input: &str) -> Vec<(RowsForm, usize)> {
    let within =
        |form: &RowsForm| form.within.as_ref().filter(|own| own.input == input).map(|own| (form.clone(), own.field));
    state.rows.iter().filter_map(within).collect()
}

/// What each of these rows is chosen by.
pub fn names(form: &RowsForm, cells: &Cells) -> Vec<String> {
    lang::row_names(rows::filled(form, cells.clone()).iter().map(|row| row[0].as_str()))
}

fn place_of(names: &[String], name: &str) -> Option<usize> {
    names.iter().position(|own| own.to_lowercase() == name.trim().to_lowercase())
}

impl Referred {
    /// `None` unless this input is rows that something speaks of.
    pub fn note(state: &State, input: &str) -> Option<Self> {
        let form =
            state.rows_of(input).filter(|form| !form.choosers.is_empty() || !forms_within(state, input).is_empty())?;
        Some(Self { form: form.clone(), before: rows::filled(form, rows::cells(state, input)?) })
    }

    /// Brings all that speaks of them into line with the change that has been made since.
    pub fn follow(self, state: &mut State, moves: &Moves, copies: &[Duplicate]) {
        let Self { form, before } = self;
        let Some(now) = rows::cells(state, &form.input).map(|now| rows::filled(&form, now)) else { return };
        let names =
            Names { before: names(&form, &before), now: names(&form, &now), origins: moves.origins(&before, &now) };
        let within = forms_within(state, &form.input);
        for chooser in &form.choosers {
            names.choose_again(state, chooser);
        }
        for (inner, field) in &within {
            names.keep_within(state, inner, *field, copies);
        }
        for mut what_if in state.study.variants().into_iter().filter(|_| state.chosen.is_none()) {
            names.rename_in(&mut what_if, &form, &within);
            state.study.put_what_if(&what_if);
        }
    }
}

impl Names {
    /// What a name has become. `None` if its row has gone. One that named no row stays as it was typed.
    fn renamed(&self, name: &str) -> Option<String> {
        match place_of(&self.before, name) {
            Some(old) => Some(self.now[place_now(&self.origins, old)?].clone()),
            None => Some(name.into()),
        }
    }

    /// Where the chosen row has gone, the one that is now in its place is chosen.
    fn choose_again(&self, state: &mut State, chooser: &str) {
        let shown = state.shown_study();
        let Some(old) = shown.get(chooser).or(state.control(chooser).map(|control| control.usual.as_str())) else {
            return;
        };
        let in_its_place = || self.now.get(place_of(&self.before, old)?).or(self.now.last()).cloned();
        let Some(new) = self.renamed(old).or_else(in_its_place).filter(|new| new != old) else { return };
        match state.what_if() {
            Some(mut what_if) => {
                what_if.changes.insert(chooser.into(), new);
                state.study.put_what_if(&what_if);
            }
            None => _ = state.study.settings.insert(chooser.into(), new),
        }
    }

    fn keep_within(&self, state: &mut State, form: &RowsForm, field: usize, copies: &[Duplicate]) {
        let Some(before) = rows::cells(state, &form.input) else { return };
        let with_owner = |row: &Vec<String>, owner: String| {
            let mut row = row.clone();
            row[field] = owner;
            row
        };
        let kept = |(at, row): (usize, &Vec<String>)| Some((with_owner(row, self.renamed(&row[field])?), Some(at)));
        let (mut now, mut origins): (Cells, Origins) = before.iter().enumerate().filter_map(kept).unzip();
        if now.len() < before.len() {
            state.loss = Some(LOST_THEIR_ROW);
        }
        let mut own_copies = Vec::new();
        for copy in copies {
            for (of, row) in
                before.iter().enumerate().filter(|(_, row)| place_of(&self.before, &row[field]) == Some(copy.of))
            {
                if now.len() == ROWS {
                    state.loss = Some(NO_ROOM);
                    break;
                }
                own_copies.push(Duplicate { place: now.len(), of });
                now.push(with_owner(row, self.now[copy.place].clone()));
                origins.push(None);
            }
        }
        if now != before {
            let (referred, moves) = (Referred::note(state, &form.input), Moves::Known(origins));
            holding::put(state, &form.input, Some(rows::text(form, now, false)), &moves);
            if let Some(referred) = referred {
                referred.follow(state, &moves, &own_copies);
            }
        }
    }

    /// A what-if's own choices and own rows follow a change to the original's.
    fn rename_in(&self, what_if: &mut WhatIf, form: &RowsForm, within: &[(RowsForm, usize)]) {
        let names_a_row = |key: &Key| match key.field() {
            Some(own) => {
                within.iter().any(|(form, field)| own.input == form.input && own.name == form.fields[*field].name)
            }
            None => form.choosers.iter().any(|chooser| *key == Key::from(chooser)),
        };
        for (key, name) in what_if.changes.clone().into_iter().filter(|(key, _)| names_a_row(key)) {
            match self.renamed(&name) {
                Some(new) => what_if.changes.insert(key, new),
                None => what_if.changes.remove(&key),
            };
        }
        for (form, field) in within {
            let Some(mut own) = what_if.get(&form.input).and_then(|text| rows::under_names(form, text)) else {
                continue;
            };
            // The rows that it shares with the original have followed already.
            for owner in own.iter_mut().map(|row| &mut row[*field]).filter(|owner| place_of(&self.now, owner).is_none())
            {
                *owner = self.renamed(owner).unwrap_or(owner.clone());
            }
            what_if.changes.insert(Key::from(&form.input), rows::text(form, own, false));
        }
    }
}
