//! An input that is rows. Each is one line, which opens to be edited.

use super::binding::Binding;
use super::fold::{DrawFields, Fold};
use super::paste::{PasteBox, Pasting};
use super::saved_lists::SavedLists;
use crate::parts::button::Button;
use crate::parts::keyed::Keyed;
use crate::parts::on_demand::{Piece, on_demand, piece};
use crate::reactive::{Shown, handler, memo};
use crate::session::Session;
use card::{Control, RowsForm};
use dice::limits::ROWS;
use leptos::prelude::*;
use logic::item_id::ItemId;
use logic::rows;
use logic::session::{Event, RowsEvent};
use wasm_split_helpers::wasm_split;

/// What every row of one input shares.
#[derive(Clone, Copy)]
struct List {
    session: Session,
    form: Memo<RowsForm>,
    fields: DrawFields,
    /// The outer row that they are within, if any.
    owner: Option<usize>,
    /// The place of the row that is open.
    open: RwSignal<Option<usize>>,
}

impl List {
    fn new(input: String, fields: DrawFields, owner: Option<usize>) -> Self {
        let session: Session = expect_context();
        let form = session.watch(move |state| state.rows_of(&input).cloned().unwrap_or_default());
        Self { session, form, fields, owner, open: RwSignal::new(None) }
    }

    fn places(self) -> Vec<usize> {
        rows::within(&self.form.read(), self.owner)
    }

    fn input(self) -> String {
        self.form.read_untracked().input.clone()
    }

    fn count(self) -> usize {
        self.form.read().lines.len()
    }

    fn button(self, label: &'static str, event: RowsEvent, opens: Option<usize>) -> impl IntoView {
        let on_press = move || {
            self.session.send(Event::Rows(self.input(), event.clone()));
            self.open.set(opens);
        };
        view! { <Button label on_press /> }
    }
}

/// The rows, and the ways to add to them.
#[component]
pub fn RowList(binding: Binding, fields: DrawFields) -> impl IntoView {
    let list = List::new(binding.control.read_untracked().key.to_string(), fields, None);
    let form = list.form;
    let is_text_open = RwSignal::new(false);
    let is_faulty = move || binding.control.read().fault.is_some();
    let shows_text = move || is_text_open.get() || is_faulty();
    let are_within_others = move || form.read().within.is_some();
    let hint = list.session.watch(move |state| {
        let outer = state.control(form.read().within.as_ref()?.input.clone())?;
        Some(format!("Open a row of “{}” to see and change its own.", outer.label))
    });
    view! {
        <Lines list />
        <Shown when=are_within_others><p class="help">{move || hint.get()}</p></Shown>
        <p class="buttons small">
            <Shown when=move || !are_within_others()><AddButton list /></Shown>
            <button
                type="button"
                class="link"
                aria-expanded=move || shows_text().to_string()
                on:click=handler(move |_| is_text_open.update(|is_open| *is_open = !*is_open))
            >
                "Paste, save or load"
            </button>
        </p>
        <Shown when=shows_text>{on_demand(move || as_text(binding, form))}</Shown>
    }
}

#[component]
fn Lines(list: List) -> impl IntoView {
    let keys = move || list.places().into_iter().map(|number| ItemId { name: String::new(), number }).collect();
    view! {
        <ol class="rows">
            <Keyed each=keys let:key><Row list row=key.number /></Keyed>
        </ol>
    }
}

#[component]
fn AddButton(list: List) -> impl IntoView {
    let is_faulty =
        move || list.session.with(|state| state.control(list.input()).is_some_and(|own| own.fault.is_some()));
    let add = move || {
        list.session.send(Event::Rows(list.input(), RowsEvent::Add(list.owner)));
        list.open.set(Some(list.form.read_untracked().lines.len()));
    };
    view! {
        <button type="button" disabled=move || list.count() == ROWS || is_faulty() on:click=handler(move |_| add())>
            {move || if list.count() == ROWS { format!("{ROWS} rows at most") } else { list.form.read().add.clone() }}
        </button>
    }
}

/// The rows of one input that are within an open row.
fn inner_rows(rows: Control, outer: List, row: usize) -> AnyView {
    let list = List::new(rows.key.to_string(), outer.fields, Some(row));
    view! {
        <fieldset class="within">
            <legend>{rows.label}</legend>
            <Lines list />
            <p class="buttons small"><AddButton list /></p>
        </fieldset>
    }
    .into_any()
}

#[component]
fn Row(list: List, row: usize) -> impl IntoView {
    let is_open = move || list.open.get() == Some(row);
    let fault = list.session.watch(move |state| rows::fault(state, &list.input(), row));
    let is_changed = list.session.watch(move |state| {
        state
            .what_if()
            .is_some_and(|what_if| what_if.changes.keys().any(|key| rows::is_in_row(key, &list.input(), row)))
    });
    view! {
        <li>
            <button
                type="button"
                class="line"
                class:changed=move || is_changed.get()
                aria-expanded=move || is_open().to_string()
                on:click=handler(move |_| list.open.set((!is_open()).then_some(row)))
            >
                {move || list.form.read().lines.get(row).cloned()}
            </button>
            <Shown when=is_open fallback=move || view! { <div class="message">{move || fault.get()}</div> }>
                <OpenRow list row />
            </Shown>
        </li>
    }
}

#[component]
fn OpenRow(list: List, row: usize) -> impl IntoView {
    let controls = move |heading: Option<String>| {
        list.session.watch(move |state| rows::controls(state, &list.input(), row, heading.as_deref()))
    };
    let group =
        move |heading: String| view! { <Fold controls=controls(Some(heading.clone())) heading fields=list.fields /> };
    let headings = list.session.peek(|state| rows::headings(state, &list.input()));
    let inner = list.session.peek(|state| rows::inner(state, &list.input()));
    let (count, places) = (memo(move || list.count()), memo(move || list.places()));
    let buttons = move || {
        let places = places.read();
        let copy = (count.get() < ROWS).then(|| ("Copy", RowsEvent::Copy(row), Some(row + 1)));
        let swap = |label, other: &usize| (label, RowsEvent::Swap(row, *other), Some(*other));
        let up = places.iter().rfind(|other| **other < row).map(|above| swap("Move up", above));
        let down = places.iter().find(|other| **other > row).map(|below| swap("Move down", below));
        let all = [copy, up, down, Some(("Remove", RowsEvent::Remove(row), None))];
        all.into_iter().flatten().map(|(label, event, opens)| list.button(label, event, opens)).collect_view()
    };
    view! {
        <div class="opened">
            <div class="fields">{(list.fields)(controls(None))}</div>
            {headings.into_iter().map(group).collect_view()}
            {inner.into_iter().map(|rows| inner_rows(rows, list, row)).collect_view()}
            <p class="buttons small">{buttons}</p>
        </div>
    }
}

#[wasm_split(sharing, fallible)]
fn as_text(binding: Binding, form: Memo<RowsForm>) -> Piece {
    piece(move || {
        let pasting = Pasting::new(binding, form);
        view! { <PasteBox pasting /><SavedLists form pasting /> }
    })
}
