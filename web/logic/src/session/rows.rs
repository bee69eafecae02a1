//! The steps that add, copy, move and remove rows.

use super::event::{Order, RowsEvent};
use super::holding::{self, Moves, Origins};
use super::references::{self, Duplicate, Referred};
use super::state::{Edited, State};
use super::work;
use crate::rows;
use dice::limits::ROWS;
use study::Key;

pub fn step(state: &mut State, input: String, event: RowsEvent) -> Vec<Order> {
    if let RowsEvent::Load(text) = event {
        return put(state, input, Some(text), Moves::Unknown, None, Some("The list replaced your rows."));
    }
    let all = (state.rows_of(&input), rows::cells(state, &input), rows::but_for_the_what_if(state, &input));
    let (Some(form), Some(shown), Some(mut cells)) = all else { return Vec::new() };
    let count = cells.len();
    let mut origins: Origins = (0..count).map(Some).collect();
    let (mut loss, mut copy) = (None, None);
    match event {
        RowsEvent::Add(owner) if count < ROWS => {
            let mut row = vec![String::new(); form.fields.len()];
            if let Some(within) = &form.within {
                let Some(name) = owner.and_then(|owner| name_of(state, &within.input, owner)) else {
                    return Vec::new();
                };
                row[within.field] = name;
            }
            cells.push(row);
            origins.push(None);
        }
        RowsEvent::Copy(row) if row < count && count < ROWS => {
            cells.insert(row + 1, shown[row].clone());
            origins.insert(row + 1, None);
            copy = Some(Duplicate { place: row + 1, of: row });
        }
        RowsEvent::Swap(row, other) if row.max(other) < count => {
            cells.swap(row, other);
            origins.swap(row, other);
        }
        RowsEvent::Remove(row) if row < count => {
            cells.remove(row);
            origins.remove(row);
            let names_it =
                |own: &Vec<String>| form.pointers.iter().any(|field| own[*field].trim() == (row + 1).to_string());
            loss = Some(match cells.iter().any(names_it) {
                true => "The row was removed. Check the row that named it.",
                false => "The row was removed.",
            });
        }
        _ => return Vec::new(),
    }
    rows::repoint(form, &mut cells, &|old| holding::place_now(&origins, old));
    let text = rows::text(form, cells, false);
    put(state, input, Some(text), Moves::Known(origins), copy, loss)
}

fn name_of(state: &State, input: &str, row: usize) -> Option<String> {
    references::names(state.rows_of(input)?, &rows::cells(state, input)?).into_iter().nth(row)
}

/// Gives rows a text that differs from theirs by a keystroke or one cell. `None` gives them their usual one.
pub fn type_over(state: &mut State, input: String, text: Option<String>) -> Vec<Order> {
    let moves = if text.is_some() { Moves::None } else { Moves::Unknown };
    put(state, input, text, moves, None, None)
}

fn put(
    state: &mut State,
    input: String,
    text: Option<String>,
    moves: Moves,
    copy: Option<Duplicate>,
    loss: Option<&'static str>,
) -> Vec<Order> {
    state.loss = loss;
    let referred = Referred::note(state, &input);
    holding::put(state, &input, text, &moves);
    if let Some(referred) = referred {
        referred.follow(state, &moves, copy.as_slice());
    }
    state.edited = Some(Edited::Setting(Key::Input(input)));
    work::begin(state)
}
