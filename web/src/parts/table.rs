//! Figures as a real table.

use crate::reactive::{Shown, handler, memo};
use card::Table;
use leptos::prelude::*;
use logic::table::{self, Window};

/// A table. A long one shows a few rows, and more on request.
#[component]
pub fn TableView(
    /// With none, nothing is shown.
    table: Memo<Option<Table>>,
    /// Its name, for screen readers.
    #[prop(into)]
    title: Signal<String>,
    /// In an embed it is never folded.
    #[prop(optional)]
    is_embedded: bool,
) -> impl IntoView {
    let page = RwSignal::new(None);
    let window = memo(move || match &*table.read() {
        Some(table) => Window::of(table, page.get(), !is_embedded),
        None => Window::default(),
    });
    let html = move || match &*table.read() {
        Some(table) => table::markup(table, &title.read(), window.get().rows),
        None => String::new(),
    };
    view! {
        <div class="table" hidden=move || table.read().is_none()>
            <div
                class="scroller"
                role="group"
                aria-label=move || title.get()
                tabindex="0"
                inner_html=html
            />
            <Pager window page />
        </div>
    }
}

#[component]
fn Pager(window: Memo<Window>, page: RwSignal<Option<usize>>) -> impl IntoView {
    let fold = move |_| page.set(window.get().is_folded.then_some(0));
    let fold_label = move || match window.get() {
        Window { is_folded: true, count, .. } => format!("Show all {count} rows"),
        _ => "Show fewer rows".into(),
    };
    let place = move || {
        let Window { rows, count, .. } = window.get();
        format!("Rows {} to {} of {count}", rows.start + 1, rows.end)
    };
    let turn = move |step: isize| page.set(Some(window.get().page.saturating_add_signed(step)));
    let is_first = move || window.get().rows.start == 0;
    let is_last = move || window.get().rows.end == window.get().count;
    view! {
        <p class="buttons">
            <button type="button" class="link" hidden=move || !window.get().can_fold on:click=handler(fold)>{fold_label}</button>
            <Shown when=move || window.get().is_paged()>
                <span class="faint">{place}</span>
                <button type="button" disabled=is_first on:click=handler(move |_| turn(-1))>"Earlier rows"</button>
                <button type="button" disabled=is_last on:click=handler(move |_| turn(1))>"Later rows"</button>
            </Shown>
        </p>
    }
}
