//! Figures as a real table. A long one shows a few rows, and more on request.

use leptos::prelude::*;
use present::snippet::escaped;
use present::{Cell, Table};
use std::ops::Range;

const FEW_ROWS: usize = 7;
const CELLS_IN_A_PAGE: usize = 1_500;

/// Thousands of cells are set far faster as one text than one by one. All that users wrote is escaped.
fn markup(table: &Table, title: &str, rows: Range<usize>) -> String {
    let cell = |(column, Cell { run, tint }): (usize, &Cell)| {
        let exact = run
            .exact
            .as_deref()
            .map(escaped)
            .map(|exact| format!(" data-exact=\"{exact}\" title=\"Exactly {exact}\""))
            .unwrap_or_default();
        let tint = tint.map(|tint| format!(" class=\"tint{tint}\"")).unwrap_or_default();
        if column == 0 {
            format!("<th scope=\"row\">{}</th>", escaped(&run.text))
        } else {
            format!("<td{exact}{tint}>{}</td>", escaped(&run.text))
        }
    };
    let header = |text: &str, attributes: String| {
        if text.is_empty() {
            format!("<td{attributes}></td>")
        } else {
            format!("<th scope=\"col\"{attributes}>{}</th>", escaped(text))
        }
    };
    let groups: String =
        table.groups.iter().map(|(heading, span)| header(heading, format!(" colspan=\"{span}\""))).collect();
    let groups = if groups.is_empty() { groups } else { format!("<tr class=\"groups\">{groups}</tr>") };
    let head: String = table.head.iter().map(|head| header(head, String::new())).collect();
    let row = |at: usize| {
        format!(
            "<tr{}>{}</tr>",
            if table.marked == Some(at) { " class=\"marked\"" } else { "" },
            table.rows[at].iter().enumerate().map(cell).collect::<String>()
        )
    };
    format!(
        "<table><caption class=\"unseen\">{}</caption><thead>{groups}<tr>{head}</tr></thead><tbody>{}</tbody></table>",
        escaped(title),
        rows.map(row).collect::<String>()
    )
}

/// The rows round the present input or, in a list of chances, round the likeliest.
fn few(table: &Table) -> Range<usize> {
    let percent = |at: &usize| {
        table.rows[*at].get(1).and_then(|cell| cell.run.text.strip_suffix('%')?.split('.').next()?.parse::<u8>().ok())
    };
    let middle = table.marked.or_else(|| (0..table.rows.len()).rev().max_by_key(percent)).unwrap_or(0);
    let start = middle.saturating_sub(FEW_ROWS / 2).min(table.rows.len() - FEW_ROWS);
    start..start + FEW_ROWS
}

pub fn table(table: Signal<Option<Table>>, title: Signal<String>, is_embedded: bool) -> AnyView {
    let (table, page) = (Memo::new(move |_| table.get()), RwSignal::new(is_embedded.then_some(0)));
    let shown = Memo::new(move |_| {
        let Some(table) = &*table.read() else { return (0..0, 0, false) };
        let (count, each) = (table.rows.len(), (CELLS_IN_A_PAGE / table.head.len().max(1)).clamp(10, 250));
        let can_fold = !is_embedded && !table.is_whole && count > 2 * FEW_ROWS;
        let start = page.get().unwrap_or(0).min(count.saturating_sub(1) / each) * each;
        (if can_fold && page.get().is_none() { few(table) } else { start..count.min(start + each) }, count, can_fold)
    });
    let html =
        move || table.read().as_ref().map(|table| markup(table, &title.read(), shown.get().0)).unwrap_or_default();
    let is_folded = move || shown.read().2 && page.get().is_none();
    let is_paged = move || !is_folded() && shown.with(|(rows, count, _)| rows.len() < *count);
    let turn = move |step: isize| move |_| page.set(Some(page.get().unwrap_or(0).saturating_add_signed(step)));
    view! {
        <div class="table" hidden=move || table.read().is_none()>
            <div class="scroller" role="group" aria-label=title tabindex=(!is_embedded).then_some("0") inner_html=html />
            <p class="buttons">
                <button type="button" class="link" hidden=move || !shown.read().2 on:click=move |_| page.set(is_folded().then_some(0))>
                    {move || if is_folded() { format!("Show all {} rows", shown.read().1) } else { "Show fewer rows".into() }}
                </button>
                {move || is_paged().then(|| view! { <span class="faint">{shown.with(|(rows, count, _)| format!("Rows {} to {} of {count}", rows.start + 1, rows.end))}</span> })}
                <button type="button" hidden=move || !is_paged() disabled=move || shown.read().0.start == 0 on:click=turn(-1)>"Earlier rows"</button>
                <button type="button" hidden=move || !is_paged() disabled=move || shown.with(|(rows, count, _)| rows.end == *count) on:click=turn(1)>"Later rows"</button>
            </p>
        </div>
    }
    .into_any()
}
