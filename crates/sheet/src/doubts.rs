//! What a table may hold without being refused, though it is most likely a slip and changes the odds.

use crate::text::quoted_list;
use crate::{Cell, Digits, Header, Headers, Table};
use dice::Number;

const MOST_GAPS_NAMED: usize = 8;
const MOST_CELLS_NAMED: usize = 3;

/// What a table is used for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// A roll chooses the row.
    pub rolls_rows: bool,
    /// A roll chooses the column.
    pub rolls_columns: bool,
    /// Its cells are meant to be numbers.
    pub needs_numbers: bool,
}

impl Table {
    /// A sentence for each likely slip. A pasted table, a grid and a rule's text all get these.
    pub fn doubts(&self, usage: Usage) -> Vec<String> {
        let mut doubts = Vec::new();
        for (headers, side, is_rolled) in
            [(&self.rows, "row", usage.rolls_rows), (&self.columns, "column", usage.rolls_columns)]
        {
            doubts.extend(misspelt_numbers(headers, side, is_rolled));
            doubts.extend(gaps(headers, side).filter(|_| is_rolled));
        }
        doubts.extend(self.labels_among_numbers(usage.needs_numbers));
        doubts
    }

    /// Names the cells that an edit of `written` has left empty. A dash is a blank that is meant.
    pub fn emptied(&self, written: &Self) -> Option<String> {
        let place_in = |own: &Headers, old: &Headers, at: usize| {
            let by_header = old.texts.iter().position(|text| *text == own.texts[at]);
            by_header.or((own.texts.len() == old.texts.len()).then_some(at))
        };
        let had_blanks = written.cells.iter().flatten().any(|cell| *cell == Cell::Blank);
        let was_filled = |row: usize, column: usize| {
            let place = place_in(&self.rows, &written.rows, row).zip(place_in(&self.columns, &written.columns, column));
            place.map_or(!had_blanks, |(row, column)| written.cells[row][column] != Cell::Blank)
        };
        let is_empty = |row: usize, column: usize| self.grid.rows[row + 1][column + 1].is_empty();
        let mut emptied = self.places().filter(|(row, column)| is_empty(*row, *column) && was_filled(*row, *column));
        let name = |(row, column): (usize, usize)| {
            format!("row {}, column {}", self.rows.texts[row], self.columns.texts[column])
        };
        let named: Vec<String> = emptied.by_ref().take(MOST_CELLS_NAMED).map(name).collect();
        let others = if emptied.next().is_some() { "; and others" } else { "" };
        let subject = if named.len() == 1 { "A cell is empty, and counts" } else { "Some cells are empty, and count" };
        let meaning = if self.has_labels() { format!("“{}”", Self::NO_EFFECT) } else { "0".into() };
        (!named.is_empty())
            .then(|| format!("{subject} as {meaning}: {}{others}. Type a result, or - for none.", named.join("; ")))
    }

    fn labels_among_numbers(&self, needs_numbers: bool) -> Option<String> {
        let is_a_decimal = |label: &str| Number::parse_decimal(&label.replace(',', ".")).is_some();
        let mut labels = self.places().filter_map(|(row, column)| match &self.cells[row][column] {
            Cell::Label(label) if needs_numbers || is_a_decimal(label) => Some((label, row, column)),
            _ => None,
        });
        let (label, row, column) = labels.next()?;
        let advice = if is_a_decimal(label) { format!(" Write {}.", label.replace(',', ".")) } else { String::new() };
        Some(format!(
            "“{label}” (row {}, column {}) is not a number, so it is a result of its own, and has no average.{advice}",
            self.rows.texts[row], self.columns.texts[column]
        ))
    }
}

/// Headers such as `4x`, among others that are numbers.
fn misspelt_numbers(headers: &Headers, side: &str, is_rolled: bool) -> Option<String> {
    let labels = headers.meanings.iter().filter_map(|header| match header {
        Header::Label(label) if label.contains(|c: char| c.is_ascii_digit()) => Some(label.clone()),
        _ => None,
    });
    let labels: Vec<String> = labels.collect();
    let numbered = headers.meanings.iter().filter_map(Header::value).count();
    let (is, it) = if labels.len() == 1 { ("is", "it") } else { ("are", "them") };
    let effect = if is_rolled { format!("no roll reads {it}") } else { format!("numbers and shifts pass {it} by") };
    (!labels.is_empty() && numbered >= labels.len()).then(|| {
        format!("Among the {side} headers, {} {is} not a number, a range or odds, so {effect}.", quoted_list(&labels))
    })
}

/// Whole numbers that lie between two headers. Lone numbers that mostly skip, such as 1, 4 and 6, are meant as steps.
fn gaps(headers: &Headers, side: &str) -> Option<String> {
    let mut ends: Vec<[i64; 2]> = headers.meanings.iter().filter_map(Header::whole_ends).collect();
    ends.sort_unstable();
    let between = ends.windows(2).map(|pair| [pair[0][1].saturating_add(1), pair[1][0].saturating_sub(1)]);
    let digits = Digits::behind(&ends);
    let is_no_roll = |gap: &[i64; 2]| digits.as_ref().is_some_and(|digits| digits.skip(*gap));
    let gaps: Vec<[i64; 2]> = between.filter(|gap| gap[0] <= gap[1] && !is_no_roll(gap)).collect();
    let are_steps = ends.iter().all(|[low, high]| low == high) && 2 * gaps.len() >= ends.len().saturating_sub(1);
    if gaps.is_empty() || are_steps {
        return None;
    }
    let spelt = |[first, last]: &[i64; 2]| if first == last { first.to_string() } else { format!("{first} to {last}") };
    let named: Vec<String> = gaps.iter().take(MOST_GAPS_NAMED).map(spelt).collect();
    let effect =
        if headers.stepped { format!(" Such a roll takes the nearest {side} below it.") } else { String::new() };
    Some(format!("No {side} fits a roll of {}.{effect}", named.join(", ")))
}
