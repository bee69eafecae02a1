//! A results table that can be edited cell by cell.

use super::binding::Binding;
use crate::parts::button::Button;
use crate::parts::keyed::{Keyed, places};
use crate::parts::undo::UndoButton;
use crate::reactive::{Shown, handler, memo};
use crate::session::Session;
use crate::undo::Undo;
use card::{Control, Widget};
use leptos::html::Div;
use leptos::prelude::*;
use logic::form;
use logic::grid::{self, CellAt, Edit, Rows, Sheet};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlInputElement, KeyboardEvent};

/// The most letters that a cell grows to hold.
const WIDEST_CELL: usize = 14;

/// A [`Sheet`] in a signal, joined to its control and its element.
#[derive(Clone, Copy)]
struct Board {
    binding: Binding,
    undo: Undo,
    element: NodeRef<Div>,
    sheet: RwSignal<Sheet>,
    /// The cell that was last in focus.
    cursor: RwSignal<Option<CellAt>>,
    /// The cells that the what-if on the form changes.
    changed: Memo<Vec<CellAt>>,
}

impl Board {
    fn edit(self, edit: Edit) {
        // All that is typed in one cell is undone together, and any other edit by itself.
        let is_typing = matches!(edit, Edit::Type(..));
        let end_the_run = || (!is_typing).then(|| self.undo.end_the_run());
        let text = self.sheet.write().edit(edit, self.cursor.get_untracked());
        end_the_run();
        self.binding.type_in(&text);
        end_the_run();
    }

    fn paste(self, event: ClipboardEvent) {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(cells) = text.as_deref().and_then(grid::pasted) {
            event.prevent_default();
            self.edit(Edit::Paste(cells));
        }
    }

    fn press(self, event: KeyboardEvent) {
        self.undo.hear_a_key(&event);
        let Some(cursor) = self.cursor.get_untracked() else { return };
        let input = event_target::<HtmlInputElement>(&event);
        let length = input.value().encode_utf16().count() as u32;
        let is_at_start = input.selection_start() == Ok(Some(0));
        let is_at_end = input.selection_end() == Ok(Some(length));
        if let Some(next) = grid::moved(&event.key(), cursor, is_at_start, is_at_end) {
            event.prevent_default();
            self.focus(next);
        }
    }

    fn focus(self, (row, column): CellAt) {
        let Some(element) = self.element.get_untracked() else { return };
        if let Ok(Some(cell)) = element.query_selector(&format!("[data-cell='{row} {column}']")) {
            _ = cell.unchecked_into::<HtmlInputElement>().focus();
        }
    }
}

fn rows_of(control: &Control) -> Rows {
    match &control.widget {
        Widget::Table(rows) => rows.clone(),
        _ => Rows::new(),
    }
}

/// A box for each cell, and buttons for the rows and columns.
#[component]
pub fn TableGrid(binding: Binding) -> impl IntoView {
    let element = NodeRef::<Div>::new();
    let sheet = RwSignal::new(Sheet::new(rows_of(&binding.control.read_untracked())));
    let changed = expect_context::<Session>()
        .watch(move |state| state.chosen.map(|_| form::changed_cells(&binding.control.read())).unwrap_or_default());
    let board = Board { binding, undo: expect_context(), element, sheet, cursor: RwSignal::new(None), changed };
    let show = move |_: &_, control: &Control| sheet.set(Sheet::new(rows_of(control)));
    binding.follow(Box::new(move || element.get().map(Into::into)), Box::new(show));
    let pages = RwSignal::new(1);
    let rows_shown = move || sheet.read().rows_in(pages.get());
    view! {
        <div node_ref=element>
            <div
                class="scroller grid"
                on:keydown=handler(move |event| board.press(event))
                on:paste=handler(move |event: web_sys::ClipboardEvent| board.paste(event))
            >
                <table role="presentation">
                    <tbody>
                        <Keyed each=move || places(rows_shown()) let:key><Row board row=key.number /></Keyed>
                    </tbody>
                </table>
            </div>
            <p class="buttons small">
                <Button label="Add row" on_press=move || board.edit(Edit::AddRow) />
                <Button label="Add column" on_press=move || board.edit(Edit::AddColumn) />
                <Button label="Remove row" on_press=move || board.edit(Edit::RemoveRow) />
                <Button label="Remove column" on_press=move || board.edit(Edit::RemoveColumn) />
                <UndoButton />
                <Shown when=move || rows_shown() != sheet.read().height()>
                    <Button label="Show more rows" on_press=move || *pages.write() += 1 />
                </Shown>
            </p>
        </div>
    }
}

#[component]
fn Row(board: Board, row: usize) -> impl IntoView {
    view! {
        <tr>
            <Keyed each=move || places(board.sheet.read().width()) let:key><Cell board place=(row, key.number) /></Keyed>
        </tr>
    }
}

#[component]
fn Cell(board: Board, place: CellAt) -> impl IntoView {
    let (row, column) = place;
    let text = memo(move || board.sheet.read().text(place).to_string());
    // Tab stops at the corner and at the cursor. The arrow keys reach the rest.
    let tab_index = move || if board.cursor.get() == Some(place) || place == (0, 0) { "0" } else { "-1" };
    view! {
        <td class=(row == 0 || column == 0).then_some("header")>
            <input
                type="text"
                autocomplete="off"
                aria-label=move || board.sheet.read().label(place)
                class:changed=move || board.changed.read().contains(&place)
                data-cell=format!("{row} {column}")
                size=move || text.read().chars().count().clamp(1, WIDEST_CELL).to_string()
                tabindex=tab_index
                prop:value=move || text.get()
                on:focus=handler(move |event: web_sys::FocusEvent| {
                    board.undo.end_the_run();
                    board.cursor.set(Some(place));
                    event_target::<HtmlInputElement>(&event).select();
                })
                on:input=handler(move |event| board.edit(Edit::Type(place, event_target_value(&event))))
            />
        </td>
    }
}
