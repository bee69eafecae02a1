//! A table as a spreadsheet has it: numbers as numbers, and all else as text.

use crate::card::Card;
use crate::origin::Origin;
use crate::table::Table;
use crate::text::Run;
use dice::Number;

/// What one cell holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Never a formula or a date, whatever it looks like.
    Text(String),
    /// A number, as nearly as it is known.
    Number(f64),
    /// The same, to be shown as a percentage.
    Share(f64),
}

/// A figure as a spreadsheet is to have it: in hundredths, where one column would else mix those with decimals.
pub(crate) fn number(run: &Run, column_has_shares: bool) -> Option<Value> {
    let figure = run.figure.filter(|figure| !figure.is_estimate)?;
    let value = figure.value.filter(|value| value.is_finite())?;
    let is_a_share = figure.is_a_percentage || (column_has_shares && figure.is_chance);
    // One with no fraction may be right only as far as it is written.
    let rounded = || figure.places.map(|places| 10f64.powi(places as i32)).map(|scale| (value * scale).round() / scale);
    let value = if run.exact.is_some() { value } else { rounded()? };
    Some(if is_a_share { Value::Share(value) } else { Value::Number(value) })
}

/// A header or a cell of the user's, as a spreadsheet would read it if it were typed in.
fn as_typed(text: &str) -> Value {
    let plain = text.replace('−', "-");
    match Number::parse_decimal(plain.trim_end_matches('%')).filter(|number| number.to_f64().is_finite()) {
        Some(number) if plain.ends_with('%') => Value::Share((&number * &Number::fraction(1, 100)).to_f64()),
        Some(number) => Value::Number(number.to_f64()),
        None => Value::Text(text.into()),
    }
}

/// For each column, whether any of its figures is a percentage.
pub(crate) fn columns_of_shares(table: &Table) -> Vec<bool> {
    let is_one = |cell: &crate::Cell| cell.run.figure.is_some_and(|figure| figure.is_a_percentage);
    let has_one = |column: usize| table.rows.iter().any(|row| row.get(column).is_some_and(is_one));
    (0..table.rows.iter().map(Vec::len).max().unwrap_or(0)).map(has_one).collect()
}

/// The headers, and then each row.
pub fn cells(table: &Table) -> Vec<Vec<Value>> {
    let has_shares = columns_of_shares(table);
    let value = |(cell, has_shares): (&crate::Cell, &bool)| {
        number(&cell.run, *has_shares).unwrap_or_else(|| as_typed(&cell.run.text))
    };
    let rows = table.rows.iter().map(|row| row.iter().zip(&has_shares).map(value).collect());
    [table.flat_head().into_iter().map(Value::Text).collect()].into_iter().chain(rows).collect()
}

/// A card's table, and under it all that a reader needs who has not seen its page.
pub fn of_a_card(card: &Card, origin: &Origin) -> Vec<Vec<Value>> {
    let mut notes = vec![origin.game.clone(), card.title.clone()];
    notes.extend(origin.changes.iter().chain([&card.inputs]).cloned());
    notes.extend(card.notes_in_sight(true).iter().map(ToString::to_string).chain([origin.source()]));
    notes.retain(|note| !note.is_empty());
    let under = [String::new()].into_iter().chain(notes).map(|note| vec![Value::Text(note)]);
    card.table.iter().flat_map(cells).chain(under).collect()
}
