//! A table laid out for smoothing: one row for each value of the input, and the faces of the roll along it.

use super::look_up::LookUp;
use crate::inquiry::Inquiry;
use crate::question::{Found, Question, refuse};
use dice::Number;
use sheet::{Headers, Key, Table};
use study::Outcome;
use words::Refusal;

const MOST_CELLS: usize = 2_000;
pub const LARGEST_CELL: i64 = 1_000;

/// A header's value, and its place in the table.
type Rung = (Number, usize);

pub struct Ladder<'a> {
    table: &'a Table,
    is_roll_down: bool,
    /// Each is lowest first.
    values: Vec<Rung>,
    faces: Vec<Rung>,
    /// The ways to roll each face.
    pub weights: Vec<i64>,
    pub rows: Vec<Vec<i64>>,
}

impl<'a> Ladder<'a> {
    pub fn new(inquiry: &'a Inquiry, look_up: &LookUp) -> Found<Self> {
        let table = inquiry.case.settings[look_up.table].table().expect("a table's setting is a table");
        let is_roll_down = look_up.is_roll_down;
        let [values, faces] = if is_roll_down { [&table.columns, &table.rows] } else { [&table.rows, &table.columns] };
        let mut ladder = Self {
            table,
            is_roll_down,
            values: rising(values)?,
            faces: rising(faces)?,
            weights: Vec::new(),
            rows: Vec::new(),
        };
        if ladder.values.len() * ladder.faces.len() > MOST_CELLS {
            return refuse(Refusal::TooManyCells(MOST_CELLS));
        }
        ladder.rows = ladder.values.iter().map(|value| ladder.row(value)).collect::<Found<_>>()?;
        let roll =
            inquiry.job.exact(Question { expr: look_up.roll, settings: &inquiry.case.settings, counter: None })?;
        let face_of = |outcome: &Outcome| faces.find(&Key::Number(outcome.number()?));
        let ways = |(_, face): &Rung| Number::from(&roll.dist.ways(|outcome| face_of(outcome) == Some(*face))).to_i64();
        let weights: Option<Vec<_>> =
            ladder.faces.iter().map(|face| ways(face).filter(|ways| *ways < 1 << 32)).collect();
        match weights.filter(|weights| weights.iter().any(|ways| *ways > 0)) {
            Some(weights) => Ok(Self { weights, ..ladder }),
            None => refuse(Refusal::RollDoesNotFit),
        }
    }

    pub fn numbers(&self) -> Vec<Number> {
        self.values.iter().map(|(value, _)| value.clone()).collect()
    }

    pub fn headers(&self) -> Vec<String> {
        let headers = if self.is_roll_down { &self.table.columns } else { &self.table.rows };
        self.values.iter().map(|(_, at)| headers.texts[*at].clone()).collect()
    }

    pub fn total_ways(&self) -> i64 {
        self.weights.iter().sum()
    }

    pub fn mean(&self, row: &[i64]) -> Number {
        Number::fraction(row.iter().zip(&self.weights).map(|(cell, ways)| cell * ways).sum(), self.total_ways())
    }

    /// The table's text with these rows. A cell that keeps its value keeps its spelling.
    pub fn text_with(&self, rows: &[Vec<i64>]) -> Vec<Vec<String>> {
        let mut text = self.table.grid.rows.clone();
        for ((value, new), old) in self.values.iter().zip(rows).zip(&self.rows) {
            for ((face, new), old) in self.faces.iter().zip(new).zip(old) {
                let [row, column] = self.place(value, face);
                if new != old {
                    text[row + 1][column + 1] = new.to_string();
                }
            }
        }
        text
    }

    fn place(&self, (_, value): &Rung, (_, face): &Rung) -> [usize; 2] {
        if self.is_roll_down { [*face, *value] } else { [*value, *face] }
    }

    fn row(&self, value: &Rung) -> Found<Vec<i64>> {
        self.faces.iter().map(|face| self.whole_cell(self.place(value, face))).collect()
    }

    fn whole_cell(&self, [row, column]: [usize; 2]) -> Found<i64> {
        if let Key::Number(number) = self.table.value(row, column)
            && let Some(cell) = number.to_i64().filter(|cell| cell.abs() <= LARGEST_CELL)
        {
            return Ok(cell);
        }
        refuse(Refusal::CellNotWhole(LARGEST_CELL, self.table.grid.rows[row + 1][column + 1].clone()))
    }
}

fn rising(headers: &Headers) -> Found<Vec<Rung>> {
    let rung = |at| match headers.shifted(at, 0) {
        Key::Number(value) => Ok((value, at)),
        Key::Label(_) => refuse(Refusal::HeaderNotANumber(headers.texts[at].clone())),
    };
    let mut rungs = (0..headers.texts.len()).map(rung).collect::<Found<Vec<_>>>()?;
    rungs.sort();
    Ok(rungs)
}
