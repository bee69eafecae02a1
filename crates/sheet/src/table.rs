//! A checked results table.

use crate::{Grid, Header, Key};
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

/// The headers along one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headers {
    /// As they are written.
    pub texts: Vec<String>,
    /// What each stands for.
    pub meanings: Vec<Header>,
    /// A value that fits none takes the greatest header not above it, or else the least.
    pub stepped: bool,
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
        let columns = Headers::new(top[1..].to_vec(), stepped, "column").map_err(|fault| Fault { row: 0, ..fault })?;
        let rows = Headers::new(body.iter().map(|row| row[0].clone()).collect(), stepped, "row")?;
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

impl Headers {
    pub(crate) fn new(texts: Vec<String>, stepped: bool, side: &str) -> Result<Self, Fault> {
        let meanings: Vec<_> = texts.iter().map(|text| Header::parse(text)).collect();
        let fault = |index: usize, message| Err(Fault { row: index + 1, message });
        if let Some(index) = texts.iter().position(String::is_empty).filter(|_| texts.len() > 1 || side == "row") {
            return fault(index, format!("The header of {side} {} is empty.", index + 1));
        }
        if let Some(index) = meanings.iter().position(Header::is_backward) {
            return fault(
                index,
                format!(
                    "The {side} header “{}” runs backward. Put the lower number first; for odds, write 3:2.",
                    texts[index]
                ),
            );
        }
        // Once sorted, any overlap shows between neighbours.
        let mut order: Vec<usize> = (0..texts.len()).collect();
        order.sort_by_key(|index| (meanings[*index].start(), &texts[*index]));
        if let Some(pair) = order.windows(2).find(|pair| meanings[pair[0]].overlaps(&meanings[pair[1]])) {
            let first = pair[0].min(pair[1]);
            let second = pair[0].max(pair[1]);
            return fault(
                second,
                format!(
                    "The {side} headers “{}” and “{}” overlap, so a value could fit both.",
                    texts[first], texts[second]
                ),
            );
        }
        Ok(Self { texts, meanings, stepped })
    }

    /// The header that a value takes, or that a label spells out. If stepped, that is the greatest not above it, or else the least.
    pub fn find(&self, key: &Key) -> Option<usize> {
        self.meanings.iter().position(|header| header.fits(key)).or_else(|| {
            let value = match key {
                Key::Number(value) => value,
                Key::Label(label) => return self.texts.iter().position(|text| text == label),
            };
            let starts = self.meanings.iter().zip(0..).filter_map(|(header, index)| Some((header.start()?, index)));
            let not_above = starts.clone().filter(|(start, _)| *start <= Some((value, false))).max();
            not_above.or_else(|| starts.min()).filter(|_| self.stepped).map(|(_, index)| index)
        })
    }

    /// A value that finds the header `steps` places on from this one, stopping at the edges.
    pub fn shifted(&self, index: usize, steps: i64) -> Key<'_> {
        let index = (index as i64).saturating_add(steps).clamp(0, self.texts.len() as i64 - 1) as usize;
        let (from, to) = match &self.meanings[index] {
            Header::Label(label) => return Key::Label(label),
            Header::Range { from, to } => (from, to),
        };
        let edge = from.as_ref().or(to.as_ref()).expect("a range has an end");
        let inward = Number::from(if from.is_some() { 1 } else { -1 });
        Key::Number(if edge.included { edge.value.clone() } else { &edge.value + &inward })
    }
}
