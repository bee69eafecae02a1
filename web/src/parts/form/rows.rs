//! An input that is rows. Each is one line, which opens to be edited.

use super::binding::Binding;
use super::fold::{DrawFields, Fold};
use super::paste::{PasteBox, Pasting};
use super::saved_lists::SavedLists;
use crate::parts::button::Button;
use crate::parts::keyed::{Keyed, places};
use crate::reactive::{Shown, effect, handler, memo};
use crate::session::Session;
use card::RowsForm;
use dice::limits::ROWS;
use leptos::prelude::*;
use logic::rows;
use logic::session::{Event, RowsEvent};

/// What every row of one input shares.
#[derive(Clone, Copy)]
struct List {
    session: Session,
    form: Memo<RowsForm>,
    fields: DrawFields,
    /// The place of the row that is open.
    open: RwSignal<Option<usize>>,
}

impl List {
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
    let session: Session = expect_context();
    let input = binding.control.read_untracked().key.to_string();
    let form = session.watch(move |state| state.rows_of(&input).cloned().unwrap_or_default());
    let list = List { session, form, fields, open: RwSignal::new(None) };
    let pasting = Pasting::new(binding, form);
    let is_text_open = RwSignal::new(false);
    effect(move || {
        if pasting.is_waiting() {
            is_text_open.set(true);
        }
    });
    let is_faulty = move || binding.control.read().fault.is_some();
    let shows_text = move || is_text_open.get() || is_faulty();
    let add = move || {
        session.send(Event::Rows(list.input(), RowsEvent::Add));
        list.open.set(Some(form.read_untracked().lines.len()));
    };
    view! {
        <ol class="rows">
            <Keyed each=move || places(list.count()) let:key><Row list row=key.number /></Keyed>
        </ol>
        <p class="buttons small">
            <button type="button" disabled=move || list.count() == ROWS || is_faulty() on:click=handler(move |_| add())>
                {move || if list.count() == ROWS { format!("{ROWS} rows at most") } else { form.read().add.clone() }}
            </button>
            <button
                type="button"
                class="link"
                aria-expanded=move || shows_text().to_string()
                on:click=handler(move |_| is_text_open.update(|is_open| *is_open = !*is_open))
            >
                "Paste, save or load"
            </button>
        </p>
        <Shown when=shows_text>
            <PasteBox pasting />
            <SavedLists form pasting />
        </Shown>
    }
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
    let count = memo(move || list.count());
    let buttons = move || {
        let copy = (count.get() < ROWS).then(|| ("Copy", RowsEvent::Copy(row), Some(row + 1)));
        let up = row.checked_sub(1).map(|above| ("Move up", RowsEvent::Swap(above), Some(above)));
        let down = (row + 1 < count.get()).then(|| ("Move down", RowsEvent::Swap(row), Some(row + 1)));
        let all = [copy, up, down, Some(("Remove", RowsEvent::Remove(row), None))];
        all.into_iter().flatten().map(|(label, event, opens)| list.button(label, event, opens)).collect_view()
    };
    view! {
        <div class="opened">
            <div class="fields">{(list.fields)(controls(None))}</div>
            {headings.into_iter().map(group).collect_view()}
            <p class="buttons small">{buttons}</p>
        </div>
    }
}
