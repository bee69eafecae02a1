//! What-ifs and sweeps hold on to rows, and not to their places, however the original's rows change.

use super::state::State;
use crate::rows::{self, Cells};
use card::RowsForm;
use dice::limits::ROWS;
use study::{Following, Key, RowField, Study, WhatIf};

const LOST_ITS_ROW: &str = "A what-if had changed a row that is gone, so that change went too.";

/// For each row, the place that it had before, if it had one.
pub type Origins = Vec<Option<usize>>;

/// What is known of how some rows have moved.
pub enum Moves {
    /// If they are as many as before, only their fields have changed.
    None,
    Known(Origins),
    /// They have to be told by their looks.
    Unknown,
}

impl Moves {
    /// Where each of the rows that there are now has come from.
    pub fn origins(&self, before: &Cells, now: &Cells) -> Origins {
        match self {
            Self::None if before.len() == now.len() => (0..now.len()).map(Some).collect(),
            Self::Known(origins) if origins.iter().flatten().all(|old| *old < before.len()) => origins.clone(),
            _ => matched(before, now),
        }
    }
}

/// Brings the what-ifs and sweeps into line with all of the original's rows.
pub fn hold_on(state: &mut State) {
    for form in state.rows.clone() {
        hold_on_to(state, &form, &Moves::Unknown);
    }
}

/// The same, for one input.
pub fn hold_on_to(state: &mut State, form: &RowsForm, moves: &Moves) {
    let Some(now) = rows::cells(state, &form.input).filter(|_| state.chosen.is_none()) else { return };
    let now = rows::filled(form, now);
    let anchors = &mut state.anchors.rows;
    let before = anchors.iter().position(|(key, _)| *key == form.input).map(|at| anchors.remove(at).1);
    anchors.push((form.input.clone(), now.clone()));
    let Some(before) = before.filter(|before| before.iter().all(|row| row.len() == form.fields.len())) else { return };
    let origins = moves.origins(&before, &now);
    if follow(&mut state.study, &Edit { form, before, now, origins }) {
        state.loss = Some(LOST_ITS_ROW);
    }
}

/// A row is the one that is just the same, or else the one of its name. Of twins, it is the one in the same stretch.
fn matched(before: &Cells, now: &Cells) -> Origins {
    let (start, end) = (shared(before.iter(), now.iter()), shared(before.iter().rev(), now.iter().rev()));
    let end = end.min(before.len().min(now.len()) - start);
    let kept = |at: usize| {
        (at < start).then_some(at).or_else(|| (now.len() - at <= end).then(|| before.len() + at - now.len()))
    };
    let mut origins: Origins = (0..now.len()).map(kept).collect();
    for cells_compared in [usize::MAX, 1] {
        for (at, row) in now.iter().enumerate() {
            let is_it = |old: &usize| {
                !origins.contains(&Some(*old)) && before[*old].iter().zip(row).take(cells_compared).all(|(a, b)| a == b)
            };
            origins[at] = origins[at].or_else(|| (0..before.len()).find(is_it));
        }
    }
    origins
}

fn shared<'a>(a: impl Iterator<Item = &'a Vec<String>>, b: impl Iterator<Item = &'a Vec<String>>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

/// Gives a what-if's changes to the fields of some rows the places that those rows now have. Says whether any has gone.
fn move_changes(what_if: &mut WhatIf, form: &RowsForm, origins: &Origins) -> bool {
    let mut has_lost = false;
    let is_a_pointer = |field: RowField| {
        field.input == form.input && form.pointers.iter().any(|at| form.fields[*at].name == field.name)
    };
    for (key, mut value) in std::mem::take(&mut what_if.changes) {
        if key.field().is_some_and(is_a_pointer) {
            value = rows::repointed(&value, &|old| place_now(origins, old));
        }
        match moved(key, &form.input, origins) {
            Some(key) => _ = what_if.changes.insert(key, value),
            None => has_lost = true,
        }
    }
    has_lost
}

/// What an input is now called. `None` for a field of a row that has gone.
fn moved(key: Key, input: &str, origins: &Origins) -> Option<Key> {
    match key.field().filter(|field| field.input == input) {
        Some(field) => Some(Key::of_field(input, place_now(origins, field.row)?, field.name)),
        None => Some(key),
    }
}

pub fn place_now(origins: &Origins, old: usize) -> Option<usize> {
    origins.iter().position(|origin| *origin == Some(old))
}

/// Gives rows a text, in the what-if that is on the form or else in the original. `None` gives them their usual one.
pub fn put(state: &mut State, input: &str, text: Option<String>, moves: &Moves) {
    if let Some(mut what_if) = state.what_if() {
        match moves {
            // Its changes to fields stay apart from its rows, so that those can still be told for the original's.
            Moves::Known(origins) if let Some(form) = state.rows_of(input) => {
                _ = move_changes(&mut what_if, form, origins)
            }
            _ => what_if.put_back(input),
        }
        what_if.changes.extend(text.map(|text| (Key::from(input), text)));
        state.study.put_what_if(&what_if);
    } else {
        rows::put(&mut state.study, input, text);
        if let Some(form) = state.rows_of(input).cloned() {
            hold_on_to(state, &form, moves);
        }
    }
}

/// One change to the original's rows.
struct Edit<'a> {
    form: &'a RowsForm,
    before: Cells,
    now: Cells,
    origins: Origins,
}

/// Says whether a what-if has lost a change.
fn follow(study: &mut Study, edit: &Edit) -> bool {
    if edit.before == edit.now && edit.origins.iter().enumerate().all(|(at, old)| *old == Some(at)) {
        return false;
    }
    let mut has_lost = false;
    for mut what_if in study.what_ifs() {
        has_lost |= match what_if.get(&edit.form.input).is_some() {
            _ if what_if.is_an_own_rule() => edit.lead(&mut what_if),
            true => edit.merge_into(&mut what_if),
            false => move_changes(&mut what_if, edit.form, &edit.origins),
        };
        study.put_what_if(&what_if);
    }
    let is_a_sweep = |key: &Key| matches!(key.option(), Some("by" | "down"));
    for (option, input) in study.settings.clone().into_iter().filter(|(option, _)| is_a_sweep(option)) {
        match moved(input.into(), &edit.form.input, &edit.origins) {
            Some(input) => study.settings.insert(option, input.into()),
            None => study.settings.remove(&option),
        };
    }
    has_lost
}

/// A row of a what-if that has rows of its own.
#[derive(Clone)]
struct OwnRow {
    /// Its place in the original, if it is there too.
    shared: Option<usize>,
    /// The place that it had in the what-if.
    origin: Option<usize>,
    cells: Vec<String>,
}

impl Edit<'_> {
    /// A number of the user's own rule goes on following the same row. Says whether any has lost its row.
    fn lead(&self, what_if: &mut WhatIf) -> bool {
        let mut has_lost = false;
        for (key, value) in std::mem::take(&mut what_if.changes) {
            let now = match Following::read(&value) {
                Some(rate) => moved(rate.input.clone(), &self.form.input, &self.origins)
                    .map(|input| Following { input, ..rate }.to_string()),
                None => Some(value),
            };
            has_lost |= now.is_none();
            what_if.changes.extend(now.map(|now| (key, now)));
        }
        has_lost
    }

    /// A what-if with rows of its own takes the edit in all that it has not changed itself.
    fn merge_into(&self, what_if: &mut WhatIf) -> bool {
        let key = &self.form.input;
        let Some(own) = rows::under_names(self.form, &what_if.changes[&key.into()]) else { return false };
        let mut own = rows::filled(self.form, own);
        let in_the_original = matched(&self.before, &own);
        // While they are merged, all rows are named by their places in the original, and its own by places past any of those.
        let mut before = self.before.clone();
        rows::repoint(self.form, &mut before, &|old| place_now(&self.origins, old));
        rows::repoint(self.form, &mut own, &|at| {
            in_the_original.get(at)?.map_or(Some(ROWS + at), |old| place_now(&self.origins, old))
        });
        let mut has_lost = false;
        let mut merged = Vec::new();
        for (at, mut cells) in own.into_iter().enumerate() {
            let old = in_the_original[at];
            let shared = old.and_then(|old| place_now(&self.origins, old));
            match (old, shared) {
                (Some(old), None) => {
                    has_lost |= before[old] != cells;
                    continue;
                }
                (Some(old), Some(place)) => {
                    let unchanged =
                        cells.iter_mut().zip(&before[old]).zip(&self.now[place]).filter(|((own, old), _)| own == old);
                    unchanged.for_each(|((own, _), new)| own.clone_from(new));
                }
                (None, _) => {}
            }
            merged.push(OwnRow { shared, origin: Some(at), cells });
        }
        for place in (0..self.now.len()).filter(|place| self.origins[*place].is_none()) {
            let after = merged.iter().rposition(|row| row.shared.is_some_and(|other| other < place));
            merged.insert(
                after.map_or(0, |at| at + 1),
                OwnRow { shared: Some(place), origin: None, cells: self.now[place].clone() },
            );
        }
        // Unless the what-if has put them in an order of its own, the shared rows take the original's.
        if in_the_original.iter().flatten().is_sorted() {
            let in_order =
                (0..self.now.len()).filter_map(|place| merged.iter().find(|row| row.shared == Some(place)).cloned());
            let in_order: Vec<OwnRow> = in_order.collect();
            merged.iter_mut().filter(|row| row.shared.is_some()).zip(in_order).for_each(|(slot, row)| *slot = row);
        }
        has_lost |= move_changes(what_if, self.form, &merged.iter().map(|row| row.origin).collect());
        let mut cells = merged.iter().map(|row| row.cells.clone()).collect();
        let is_named = |row: &OwnRow, place: usize| row.shared.or(row.origin.map(|at| ROWS + at)) == Some(place);
        rows::repoint(self.form, &mut cells, &|place| merged.iter().position(|row| is_named(row, place)));
        what_if.changes.insert(key.into(), rows::text(self.form, cells, false));
        has_lost
    }
}
