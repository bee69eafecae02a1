//! Reads a results table from whatever was pasted or saved. Whatever it changes or leaves out, it says.

mod block;
mod dice_guess;
mod faces;
mod mend;
mod reading;
mod split;

pub use dice_guess::{DICE, in_words};
pub use reading::{Choices, Reading, Refusal, Repair};

use crate::{Cell, Headers, Table};
use dice::Limit;
use dice::limits::{TABLE_BYTES, TABLE_CELLS};

/// Finds the table in a text, and reads it.
pub fn read(text: &str, choices: &Choices) -> Result<Reading, Refusal> {
    if text.len() > TABLE_BYTES {
        return Err(Limit::TableSize.into());
    }
    let rows = split::cells(text)?;
    if rows.len().saturating_mul(rows.iter().map(Vec::len).max().unwrap_or(0)) > TABLE_CELLS {
        return Err(Limit::TableCells.into());
    }
    let mut reading = Reading::default();
    block::find(rows, choices, &mut reading)?;
    let mut refusal = Refusal::default();
    mend::row_lengths(&mut reading, choices, &mut refusal);
    block::bring_the_roll_forward(&mut reading);
    faces::lists_as_ranges(&mut reading);
    mend::dates_and_times(&mut reading, choices, &mut refusal);
    mend::numbers(&mut reading, &mut refusal);
    block::set_columns_aside(choices, &mut reading);
    mend::headers(&mut reading, choices);
    mend::results(&mut reading, choices);
    let rows = &reading.grid.rows;
    let sides = [(rows[1..].iter().map(|row| row[0].clone()).collect(), "row"), (rows[0][1..].to_vec(), "column")];
    refusal.faults.extend(
        sides.into_iter().filter_map(|(texts, side)| Headers::new(texts, false, side).err()).map(|fault| fault.message),
    );
    if !refusal.faults.is_empty() {
        return Err(refusal);
    }
    let table = Table::new(reading.grid.clone(), false).map_err(|fault| fault.message)?;
    let blanks = table.cells.iter().flatten().filter(|cell| **cell == Cell::Blank).count();
    if blanks > 0 {
        let meaning = if table.has_labels() { format!("“{}”", Table::NO_EFFECT) } else { "0".into() };
        reading
            .notes
            .push(format!("{blanks} blank {} as {meaning}.", if blanks == 1 { "cell counts" } else { "cells count" }));
    }
    reading.labels = labels(&table);
    dice_guess::settle(&table, choices, &mut reading);
    Ok(reading)
}

fn labels(table: &Table) -> Vec<String> {
    let mut places = std::collections::BTreeMap::<&str, (usize, usize)>::new();
    for (row, column) in
        (0..table.cells.len()).flat_map(|row| (0..table.columns.texts.len()).map(move |column| (row, column)))
    {
        if let crate::Key::Label(label) = table.value(row, column) {
            let (sum, count) = places.entry(label).or_default();
            (*sum, *count) = (*sum + row + column, *count + 1);
        }
    }
    let mut labels: Vec<_> = places.into_iter().collect();
    labels.sort_by_key(|(_, (sum, count))| *sum as u64 * 1000 / *count as u64);
    labels.into_iter().map(|(label, _)| label.into()).collect()
}
