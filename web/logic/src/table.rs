//! A table of figures as HTML. A long one shows a few rows, and more on request.

use card::snippet::escaped;
use card::{Cell, Leads, Table};
use std::ops::Range;

const FEW_ROWS: usize = 7;
const CELLS_IN_A_PAGE: usize = 1_500;

/// The part of a table that is on show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Window {
    /// The rows on show.
    pub rows: Range<usize>,
    /// The page that they are on, from 0.
    pub page: usize,
    /// How many rows the table has.
    pub count: usize,
    /// Whether it is long enough to be folded down to a few rows.
    pub can_fold: bool,
    /// Whether it now is.
    pub is_folded: bool,
}

impl Window {
    /// The rows on one page of a table. With no page chosen, a table that `may_fold` shows only a few.
    pub fn of(table: &Table, page: Option<usize>, may_fold: bool) -> Self {
        let count = table.rows.len();
        let can_fold = may_fold && table.leads == Leads::Nowhere && count > 2 * FEW_ROWS;
        let is_folded = can_fold && page.is_none();
        let each = (CELLS_IN_A_PAGE / table.head.len().max(1)).clamp(10, 250);
        let page = page.unwrap_or(0).min(count.saturating_sub(1) / each);
        let rows = if is_folded { few(table) } else { page * each..count.min((page + 1) * each) };
        Self { rows, page, count, can_fold, is_folded }
    }

    /// Whether there are other pages to turn to.
    pub fn is_paged(&self) -> bool {
        !self.is_folded && self.rows.len() < self.count
    }
}

/// The rows round the present input or, in a list of chances, round the likeliest.
fn few(table: &Table) -> Range<usize> {
    let percent = |at: &usize| {
        let chance = table.rows[*at].get(1)?.run.figure.filter(|figure| figure.is_chance)?.value?;
        Some((chance * 100.0) as u8)
    };
    let likeliest = || (0..table.rows.len()).rev().max_by_key(percent).filter(|_| !table.starts_at_the_top);
    let middle = table.marked.or_else(likeliest).unwrap_or(0);
    let start = middle.saturating_sub(FEW_ROWS / 2).min(table.rows.len() - FEW_ROWS);
    start..start + FEW_ROWS
}

/// Some rows as a `<table>`, with all that users wrote escaped.
///
/// A browser sets thousands of cells far faster as one text than one by one.
pub fn markup(table: &Table, title: &str, rows: Range<usize>) -> String {
    let mut html = format!("<table><caption class=\"unseen\">{}</caption><thead>", escaped(title));
    if !table.groups.is_empty() {
        html += "<tr class=\"groups\">";
        for card::Heading { text: heading, columns: span } in &table.groups {
            html += &column_header(heading, &format!(" colspan=\"{span}\""));
        }
        html += "</tr>";
    }
    html += "<tr>";
    for heading in &table.head {
        html += &column_header(heading, "");
    }
    html += "</tr></thead><tbody>";
    for at in rows {
        html += if table.marked == Some(at) { "<tr class=\"marked\">" } else { "<tr>" };
        for (column, cell) in table.rows[at].iter().enumerate() {
            html += &if column == 0 { row_header(cell) } else { figure(cell) };
        }
        html += "</tr>";
    }
    html + "</tbody></table>"
}

fn column_header(text: &str, attributes: &str) -> String {
    if text.is_empty() {
        format!("<td{attributes}></td>")
    } else {
        format!("<th scope=\"col\"{attributes}>{}</th>", escaped(text))
    }
}

fn row_header(cell: &Cell) -> String {
    format!("<th scope=\"row\">{}</th>", escaped(&cell.run.text))
}

fn figure(cell: &Cell) -> String {
    let mut attributes = String::new();
    if let Some(exact) = cell.run.exact.as_deref().map(escaped) {
        attributes += &format!(" data-exact=\"{exact}\" title=\"Exactly {exact}\"");
    }
    if let Some(tint) = cell.tint {
        attributes += &format!(" class=\"tint{tint}\"");
    }
    format!("<td{attributes}>{}</td>", escaped(&cell.run.text))
}
