//! The rows of one input, and the buttons that add, move and remove them.

use crate::browser;
use crate::parts::form::fold::DrawFields;
use crate::reactive::{effect, handler, memo};
use crate::session::Session;
use card::RowsForm;
use dice::limits::ROWS;
use leptos::prelude::*;
use logic::item_id::ItemId;
use logic::rows;
use logic::session::{Event, RowsEvent};

/// What every row of one input shares.
#[derive(Clone, Copy)]
pub struct List {
    pub session: Session,
    pub form: Memo<RowsForm>,
    pub fields: DrawFields,
    /// The outer row that they are within, if any.
    pub owner: Option<usize>,
    /// The place of the row that is open.
    pub open: RwSignal<Option<usize>>,
    /// The label of the button that was just pressed. Its row is made afresh, and the same button there takes the focus.
    pressed: StoredValue<Option<&'static str>>,
}

impl List {
    pub fn new(input: String, fields: DrawFields, owner: Option<usize>) -> Self {
        let session: Session = expect_context();
        let form = session.watch(move |state| state.rows_of(&input).cloned().unwrap_or_default());
        Self { session, form, fields, owner, open: RwSignal::new(None), pressed: StoredValue::new(None) }
    }

    pub fn places(self) -> Vec<usize> {
        rows::within(&self.form.read(), self.owner)
    }

    pub fn input(self) -> String {
        self.form.read_untracked().input.clone()
    }

    pub fn count(self) -> usize {
        self.form.read().lines.len()
    }

    /// The keys of its own rows.
    pub fn keys(self) -> Vec<ItemId> {
        self.places().into_iter().map(|number| ItemId { name: String::new(), number }).collect()
    }

    /// Opens a row, or closes it.
    pub fn toggle(self, row: usize) {
        self.pressed.set_value(None);
        self.open.update(|open| *open = (*open != Some(row)).then_some(row));
    }

    /// Copy, move and remove. A move that cannot be made keeps its button, and so the focus.
    pub fn buttons(self, row: usize) -> impl IntoView {
        let (count, places) = (memo(move || self.count()), memo(move || self.places()));
        let all = move || {
            let places = places.read();
            let swap = |other: &usize| (RowsEvent::Swap(row, *other), Some(*other));
            let all = [
                ("Copy", (count.get() < ROWS).then(|| (RowsEvent::Copy(row), Some(row + 1)))),
                ("Move up", places.iter().rfind(|other| **other < row).map(swap)),
                ("Move down", places.iter().find(|other| **other > row).map(swap)),
                ("Remove", Some((RowsEvent::Remove(row), None))),
            ];
            all.into_iter().map(|(label, deed)| self.button(label, deed)).collect_view()
        };
        view! { <p class="buttons small">{all}</p> }
    }

    /// `deed` is what it does, and the row that is then open.
    fn button(self, label: &'static str, deed: Option<(RowsEvent, Option<usize>)>) -> impl IntoView {
        let element = NodeRef::<leptos::html::Button>::new();
        effect(move || {
            if let Some(element) =
                element.get().filter(|_| self.pressed.get_value() == Some(label) && !browser::is_typing())
            {
                _ = element.focus();
            }
        });
        let is_disabled = deed.is_none().to_string();
        let press = move |_| {
            let Some((event, opens)) = deed.clone() else { return };
            self.pressed.set_value(opens.map(|_| label));
            self.session.send(Event::Rows(self.input(), event));
            self.open.set(opens);
        };
        view! { <button type="button" node_ref=element aria-disabled=is_disabled on:click=handler(press)>{label}</button> }
    }
}

#[component]
pub fn AddButton(list: List, #[prop(optional)] is_in_a_table: bool) -> impl IntoView {
    let is_faulty =
        move || list.session.with(|state| state.control(list.input()).is_some_and(|own| own.fault.is_some()));
    let add = move || {
        list.session.send(Event::Rows(list.input(), RowsEvent::Add(list.owner)));
        list.pressed.set_value(None);
        list.open.set((!is_in_a_table).then(|| list.form.read_untracked().lines.len()));
    };
    view! {
        <button type="button" disabled=move || list.count() == ROWS || is_faulty() on:click=handler(move |_| add())>
            {move || if list.count() == ROWS { format!("{ROWS} rows at most") } else { list.form.read().add.clone() }}
        </button>
    }
}
