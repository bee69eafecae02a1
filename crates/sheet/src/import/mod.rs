//! Reads a results table from whatever was pasted or saved. Whatever it changes or leaves out, it says.

mod block;
mod dice_guess;
mod faces;
mod mend;
mod split;

pub use dice_guess::{DICE, in_words};

use crate::{Cell, Grid, Headers, Table};
use dice::Limit;
use dice::limits::{TABLE_BYTES, TABLE_CELLS};
use serde::{Deserialize, Serialize};

/// The user's answers, where the text can be read in more than one way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub is_roll_across: Option<bool>,
    pub dice: Option<String>,
    /// Whether headers such as `3-2` are odds or ranges.
    pub dashes_are_odds: Option<bool>,
    pub keeps_summaries: bool,
    /// Results that differ only in their capitals are different results.
    pub keeps_case: bool,
    pub repairs: Vec<Repair>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Repair {
    DatesAndTimes,
    ShortRows,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub grid: Grid,
    pub title: Option<String>,
    pub unit: Option<String>,
    pub notes: Vec<String>,
    pub is_roll_across: bool,
    pub dice: String,
    pub fits_no_roll: bool,
    /// What the corner calls the side that is not the roll.
    pub other_side: Option<String>,
    /// Each of these is set only where the question arises.
    pub dashes_are_odds: Option<bool>,
    pub has_summaries: bool,
    pub has_mixed_case: bool,
    /// The results that are not numbers, from the top left to the bottom right.
    pub labels: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub faults: Vec<String>,
    pub repair: Option<Repair>,
}

impl<T: ToString> From<T> for Refusal {
    fn from(fault: T) -> Self {
        Self { faults: vec![fault.to_string()], repair: None }
    }
}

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

fn headers_of<'a>(grid: &'a mut Grid, side: &str) -> Vec<&'a mut String> {
    if side == "row" {
        grid.rows[1..].iter_mut().map(|row| &mut row[0]).collect()
    } else {
        grid.rows[0][1..].iter_mut().collect()
    }
}

/// A few of these, in quotes.
fn quoted_list(texts: &[String]) -> String {
    let short = |text: &String| {
        format!("“{}{}”", text.chars().take(60).collect::<String>(), if text.chars().count() > 60 { "…" } else { "" })
    };
    texts.iter().take(8).map(short).collect::<Vec<_>>().join(", ") + if texts.len() > 8 { " and others" } else { "" }
}
