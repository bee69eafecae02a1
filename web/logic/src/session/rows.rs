//! The steps that add, copy, move and remove rows.

use super::event::{Order, RowsEvent};
use super::holding::{self, Moves, Origins};
use super::state::{Edited, State};
use super::work;
use crate::rows;
use dice::limits::ROWS;
use study::Key;

pub fn step(state: &mut State, input: String, event: RowsEvent) -> Vec<Order> {
    if let RowsEvent::Load(text) = event {
        return put(state, input, Some(text), Moves::Unknown, Some("The list replaced your rows."));
    }
    let all = (state.rows_of(&input), rows::cells(state, &input), rows::but_for_the_what_if(state, &input));
    let (Some(form), Some(shown), Some(mut cells)) = all else { return Vec::new() };
    let count = cells.len();
    let mut origins: Origins = (0..count).map(Some).collect();
    let mut loss = None;
    match event {
        RowsEvent::Add if count < ROWS => {
            cells.push(vec![String::new(); form.fields.len()]);
            origins.push(None);
        }
        RowsEvent::Copy(row) if row < count && count < ROWS => {
            cells.insert(row + 1, shown[row].clone());
            origins.insert(row + 1, None);
        }
        RowsEvent::Swap(row) if row + 1 < count => {
            cells.swap(row, row + 1);
            origins.swap(row, row + 1);
        }
        RowsEvent::Remove(row) if row < count => {
            cells.remove(row);
            origins.remove(row);
            loss = Some("The row was removed.");
        }
        _ => return Vec::new(),
    }
    let text = rows::text(form, cells, false);
    put(state, input, Some(text), Moves::Known(origins), loss)
}

/// Gives rows a text that differs from theirs by a keystroke or one cell. `None` gives them their usual one.
pub fn type_over(state: &mut State, input: String, text: Option<String>) -> Vec<Order> {
    let moves = if text.is_some() { Moves::None } else { Moves::Unknown };
    put(state, input, text, moves, None)
}

fn put(state: &mut State, input: String, text: Option<String>, moves: Moves, loss: Option<&'static str>) -> Vec<Order> {
    state.loss = loss;
    if let Some(mut what_if) = state.what_if() {
        match moves {
            // Its changes to fields stay apart from its rows, so that those can still be told for the original's.
            Moves::Known(origins) => _ = holding::move_changes(&mut what_if, &input, &origins),
            _ => what_if.put_back(&input),
        }
        what_if.changes.extend(text.map(|text| (Key::from(&input), text)));
        state.study.put_what_if(&what_if);
    } else {
        rows::put(&mut state.study, &input, text);
        if let Some(form) = state.rows_of(&input).cloned() {
            holding::hold_on_to(state, &form, moves);
        }
    }
    state.edited = Some(Edited::Setting(Key::Input(input)));
    work::begin(state)
}
