//! A checked results table.

use crate::{Grid, Headers, Key};
use dice::Number;

/// What a cell holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A number.
    Number(Number),
    /// Any other text.
    Label(String),
    /// Nothing. [`Table::value`] says what that looks up as.
    Blank,
}

/// What is wrong with a table, and in which row of its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 0, which is the row of column headers.
    pub row: usize,
    /// A sentence for the user.
    pub message: String,
}

/// A grid whose headers and cells have been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// All of it as written, with the headers.
    pub grid: Grid,
    /// The headers down the side.
    pub rows: Headers,
    /// The headers across the top.
    pub columns: Headers,
    /// Row by row, without the headers.
    pub cells: Vec<Vec<Cell>>,
    has_labels: bool,
}

impl Table {
    /// What a blank cell looks up as among labels.
    pub const NO_EFFECT: &str = "No effect";

    /// Checks a grid. For `stepped`, see [`Headers::stepped`].
    pub fn new(grid: Grid, stepped: bool) -> Result<Self, Fault> {
        let (top, body) = match &grid.rows[..] {
            [top, body @ ..] if top.len() > 1 && !body.is_empty() => (top, body),
            _ => {
                let message =
                    "A table needs a row of column headers and a row below it, with commas between the cells.";
                return Err(Fault { row: 0, message: message.into() });
            }
        };
        if let Some((row, cells)) = (1..).zip(body).find(|(_, cells)| cells.len() != top.len()) {
            let message = format!(
                "Row “{}” has {} cells, but the top row has {}. A blank cell still needs its comma.",
                cells[0],
                cells.len(),
                top.len()
            );
            return Err(Fault { row, message });
        }
        let columns = Headers::new(top[1..].to_vec(), stepped, "column")
            .map_err(|clash| Fault { row: 0, message: clash.message })?;
        let rows = Headers::new(body.iter().map(|row| row[0].clone()).collect(), stepped, "row")
            .map_err(|clash| Fault { row: clash.at + 1, message: clash.message })?;
        let cells: Vec<Vec<_>> =
            body.iter().map(|row| row[1..].iter().map(|text| Cell::parse(text)).collect()).collect();
        let has_labels = cells.iter().flatten().any(|cell| matches!(cell, Cell::Label(_)));
        Ok(Self { grid, rows, columns, cells, has_labels })
    }

    /// Whether any cell is a label.
    pub fn has_labels(&self) -> bool {
        self.has_labels
    }

    /// A cell as it looks up: a blank is 0 among numbers and "No effect" among labels.
    pub fn value(&self, row: usize, column: usize) -> Key<'_> {
        match &self.cells[row][column] {
            Cell::Number(number) => Key::Number(number.clone()),
            Cell::Label(label) => Key::Label(label),
            Cell::Blank if self.has_labels => Key::Label(Self::NO_EFFECT),
            Cell::Blank => Key::Number(Number::ZERO),
        }
    }

    /// The row and the column of each cell, row by row.
    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let columns = self.columns.texts.len();
        (0..self.cells.len()).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    /// A row's cells, blanks left out.
    pub fn row(&self, row: usize) -> impl Iterator<Item = Key<'_>> {
        (0..self.columns.texts.len())
            .filter(move |column| self.cells[row][*column] != Cell::Blank)
            .map(move |column| self.value(row, column))
    }
}

impl Cell {
    fn parse(text: &str) -> Self {
        match crate::plain(text).as_str() {
            "" | "-" => Self::Blank,
            plain => Number::parse_decimal(plain).map_or_else(|| Self::Label(text.to_string()), Self::Number),
        }
    }
}
