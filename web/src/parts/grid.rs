//! A results table that can be edited cell by cell.

use super::field::Field;
use super::keyed::counted;
use leptos::prelude::*;
use sheet::Grid;
use study::Widget;
use wasm_bindgen::JsCast;

type Rows = Vec<Vec<String>>;

const CELLS_IN_A_PAGE: usize = 600;
const MOST_UNDOS: usize = 100;

#[derive(Clone, Copy)]
struct Sheet {
    field: Field,
    element: NodeRef<leptos::html::Div>,
    rows: RwSignal<Rows>,
    /// The row and column that were last in focus.
    cursor: RwSignal<(usize, usize)>,
    undos: RwSignal<Vec<Rows>>,
    /// The cell being typed in. All that is typed there is undone together.
    typing: StoredValue<Option<(usize, usize)>>,
}

impl Sheet {
    fn change(self, typing: Option<(usize, usize)>, change: impl FnOnce(&mut Rows, (usize, usize))) {
        if typing.is_none() || typing != self.typing.get_value() {
            self.undos.update(|undos| {
                undos.push(self.rows.get_untracked());
                undos.drain(..undos.len().saturating_sub(MOST_UNDOS));
            });
        }
        self.typing.set_value(typing);
        self.rows.update(|rows| {
            let (row, column) = self.cursor.get_untracked();
            let cursor = (row.min(rows.len() - 1), column.min(rows[0].len() - 1));
            change(rows, cursor);
            square(rows);
        });
        self.send();
    }

    fn undo(self) {
        let Some(rows) = self.undos.write().pop() else { return };
        self.typing.set_value(None);
        self.rows.set(rows);
        self.send();
    }

    fn send(self) {
        self.field.type_in(&Grid { rows: self.rows.get_untracked() }.to_csv());
    }

    fn paste(self, event: web_sys::ClipboardEvent) {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
        if !text.trim().contains(['\t', '\n']) || text.len() > dice::limits::SOURCE_BYTES {
            return;
        }
        event.prevent_default();
        let pasted = if text.contains('\t') || !text.contains(',') {
            text.lines().map(|line| line.split('\t').map(|cell| cell.trim().into()).collect()).collect()
        } else {
            Grid::read(&text).0.rows
        };
        self.change(None, |rows, (top, left)| {
            for (row, cells) in (top..).zip(pasted) {
                rows.resize(rows.len().max(row + 1), Vec::new());
                let length = rows[row].len().max(left + cells.len());
                rows[row].resize(length, String::new());
                rows[row].splice(left..left + cells.len(), cells);
            }
        });
    }

    fn key(self, event: web_sys::KeyboardEvent) {
        let (input, (row, column)) = (event_target::<web_sys::HtmlInputElement>(&event), self.cursor.get_untracked());
        let (start, end) = (input.selection_start().ok().flatten(), input.selection_end().ok().flatten());
        let next = match event.key().as_str() {
            "z" if event.ctrl_key() || event.meta_key() => {
                event.prevent_default();
                return self.undo();
            }
            "ArrowDown" | "Enter" => (row + 1, column),
            "ArrowUp" => (row.saturating_sub(1), column),
            "ArrowLeft" if start == Some(0) => (row, column.saturating_sub(1)),
            "ArrowRight" if end == Some(input.value().encode_utf16().count() as u32) => (row, column + 1),
            _ => return,
        };
        event.prevent_default();
        if let Some(cell) = self
            .element
            .get_untracked()
            .and_then(|grid| grid.query_selector(&format!("[data-cell='{} {}']", next.0, next.1)).ok()?)
        {
            let cell: web_sys::HtmlInputElement = cell.unchecked_into();
            _ = cell.focus();
            cell.select();
        }
    }

    fn cell(self, row: usize, column: usize) -> AnyView {
        let text = move |row: usize, column: usize| {
            self.rows.read().get(row).and_then(|cells| cells.get(column)).cloned().unwrap_or_default()
        };
        let value = Memo::new(move |_| text(row, column));
        let label = move || match (row, column) {
            (0, 0) => "Corner".into(),
            (0, _) => format!("Header of column {column}"),
            (_, 0) => format!("Header of row {row}"),
            _ => format!("Row {}, column {}", text(row, 0), text(0, column)),
        };
        view! {
            <td class:header=row == 0 || column == 0>
                <input type="text" autocomplete="off" aria-label=label data-cell=format!("{row} {column}") prop:value=value size=move || value.read().chars().count().clamp(1, 14)
                    tabindex=move || if self.cursor.get() == (row, column) || (row, column) == (0, 0) { "0" } else { "-1" } on:focus=move |_| self.cursor.set((row, column))
                    on:input=move |event| self.change(Some((row, column)), |rows, _| rows[row][column] = event_target_value(&event)) />
            </td>
        }
        .into_any()
    }
}

fn square(rows: &mut Rows) {
    rows.resize(rows.len().max(2), Vec::new());
    let width = rows.iter().map(Vec::len).max().unwrap_or(0).max(2);
    rows.iter_mut().for_each(|row| row.resize(width, String::new()));
}

/// The number after this header if that is free, or else a word to be typed over.
fn header_after<'a>(header: &str, others: impl Iterator<Item = &'a String> + Clone) -> String {
    let next = header.parse::<i32>().ok().map(|number| (i64::from(number) + 1).to_string());
    next.into_iter()
        .chain((1..).map(|copy| format!("New {copy}")))
        .find(|new| others.clone().all(|other| other != new))
        .unwrap_or_default()
}

fn add_row(rows: &mut Rows, (row, _): (usize, usize)) {
    let header = header_after(&rows[row][0], rows.iter().map(|row| &row[0]));
    rows.insert(row + 1, vec![header]);
}

fn add_column(rows: &mut Rows, (_, column): (usize, usize)) {
    let mut header = header_after(&rows[0][column], rows[0].iter());
    rows.iter_mut().for_each(|row| row.insert(column + 1, std::mem::take(&mut header)));
}

pub fn grid(field: Field) -> AnyView {
    let sheet = Sheet {
        field,
        element: NodeRef::new(),
        rows: RwSignal::default(),
        cursor: RwSignal::new((usize::MAX, usize::MAX)),
        undos: RwSignal::default(),
        typing: StoredValue::new(None),
    };
    let show = move |control: &study::Control| {
        let Widget::Table(mut rows) = control.widget.clone() else { return };
        square(&mut rows);
        sheet.rows.set(rows);
    };
    show(&field.control.get_untracked());
    field.follow(move || sheet.element.get().map(Into::into), show);
    let (size, pages) = (Memo::new(move |_| sheet.rows.with(|rows| (rows.len(), rows[0].len()))), RwSignal::new(1));
    let shown = move || size.with(|(height, width)| (pages.get() * (CELLS_IN_A_PAGE / width).max(2)).min(*height));
    let row = move |row: usize| {
        view! { <tr>{counted(move || size.get().1, move |column| sheet.cell(row, column))}</tr> }.into_any()
    };
    let button = move |label: &'static str, change: fn(&mut Rows, (usize, usize))| view! { <button type="button" on:click=move |_| sheet.change(None, change)>{label}</button> };
    view! {
        <div node_ref=sheet.element>
            <div class="scroller grid" on:keydown=move |event| sheet.key(event) on:paste=move |event| sheet.paste(event.unchecked_into())>
                <table role="presentation"><tbody>{counted(shown, row)}</tbody></table>
            </div>
            <p class="buttons small">
                {button("Add row", add_row)}
                {button("Add column", add_column)}
                {button("Remove row", |rows, (row, _)| _ = (row > 0 && rows.len() > 2).then(|| rows.remove(row)))}
                {button("Remove column", |rows, (_, column)| rows.iter_mut().filter(|row| column > 0 && row.len() > 2).for_each(|row| _ = row.remove(column)))}
                <button type="button" aria-disabled=move || sheet.undos.read().is_empty().to_string() on:click=move |_| sheet.undo()>"Undo"</button>
                <button type="button" hidden=move || shown() == size.get().0 on:click=move |_| *pages.write() += 1>"Show more rows"</button>
            </p>
        </div>
    }
    .into_any()
}
