//! A table as a spreadsheet has it: numbers as numbers, and all else as text.

use crate::{Card, Origin, Run, Table};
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

/// The number that a figure shows, if a spreadsheet would read it so too.
pub(crate) fn shown(text: &str) -> Option<Number> {
    let plain = text.replace('−', "-");
    let number = Number::parse_decimal(plain.trim_end_matches('%'))?;
    Some(if plain.ends_with('%') { &number * &Number::fraction(1, 100) } else { number })
}

pub(crate) fn exact(run: &Run) -> Option<Number> {
    Number::parse(run.exact.as_deref()?)
}

/// Whether a figure is to go as a percentage, so that one column does not mix those with decimals.
pub(crate) fn is_a_share(run: &Run, column_has_shares: bool) -> bool {
    let is_a_chance = exact(run).is_some_and(|number| !number.is_negative() && number <= Number::ONE);
    run.text.ends_with('%') || (column_has_shares && is_a_chance && shown(&run.text).is_none())
}

/// For each column, whether any of its figures is a percentage.
pub(crate) fn columns_of_shares(table: &Table) -> Vec<bool> {
    let has_one =
        |column: usize| table.rows.iter().any(|row| row.get(column).is_some_and(|cell| cell.run.text.ends_with('%')));
    (0..table.rows.iter().map(Vec::len).max().unwrap_or(0)).map(has_one).collect()
}

/// The headers, and then each row.
pub fn cells(table: &Table) -> Vec<Vec<Value>> {
    let has_shares = columns_of_shares(table);
    let value = |(cell, has_shares): (&crate::Cell, &bool)| {
        let run = &cell.run;
        match exact(run).or_else(|| shown(&run.text)).map(|number| number.to_f64()).filter(|number| number.is_finite())
        {
            Some(number) if is_a_share(run, *has_shares) => Value::Share(number),
            Some(number) => Value::Number(number),
            None => Value::Text(run.text.clone()),
        }
    };
    let rows = table.rows.iter().map(|row| row.iter().zip(&has_shares).map(value).collect());
    [table.flat_head().into_iter().map(Value::Text).collect()].into_iter().chain(rows).collect()
}

/// A card's table, and under it all that a reader needs who has not seen its page.
pub fn of_a_card(card: &Card, origin: &Origin) -> Vec<Vec<Value>> {
    let about = [origin.game.clone(), card.title.clone()]
        .into_iter()
        .chain(origin.changes.clone())
        .chain([card.inputs.clone()]);
    let notes = about
        .chain(card.notes.iter().map(ToString::to_string))
        .chain([origin.source()])
        .filter(|note| !note.is_empty());
    let under = [String::new()].into_iter().chain(notes).map(|note| vec![Value::Text(note)]);
    card.table.iter().flat_map(cells).chain(under).collect()
}
