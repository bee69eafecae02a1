//! A table laid out for smoothing: one row for each value of the input, and the faces of the roll along it.

use super::look_up::LookUp;
use eval::Question;
use sheet::{Headers, Key, Table};
use views::prelude::*;

const MOST_CELLS: usize = 2_000;
pub const LARGEST_CELL: i64 = 1_000;

/// A header's value, and its place in the table.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rung {
    value: Number,
    place: usize,
}

pub struct Ladder<'a> {
    table: &'a Table,
    is_roll_down: bool,
    /// Lowest first. With no input to give them values, they are numbered from 1.
    values: Vec<Rung>,
    /// From the end at which the cells are least.
    faces: Vec<Rung>,
    /// The ways to roll each face.
    pub weights: Vec<i64>,
    pub rows: Vec<Vec<i64>>,
}

impl<'a> Ladder<'a> {
    pub fn new(calculator: &'a Calculator, look_up: &LookUp) -> Found<Self> {
        let table = calculator.opened.settings[look_up.table].table().expect("a table's setting is a table");
        let is_roll_down = look_up.is_roll_down;
        let [values, faces] = if is_roll_down { [&table.columns, &table.rows] } else { [&table.rows, &table.columns] };
        let mut ladder = Self {
            table,
            is_roll_down,
            values: rungs(values, look_up.input.is_some())?,
            faces: rising(faces, 0..faces.texts.len())?,
            weights: Vec::new(),
            rows: Vec::new(),
        };
        if ladder.values.len() * ladder.faces.len() > MOST_CELLS {
            return refuse(format!("Smoothing takes a table of {MOST_CELLS} cells at most."));
        }
        ladder.rows = ladder.values.iter().map(|value| ladder.row(value)).collect::<Found<_>>()?;
        let sum_at = |face: usize| ladder.rows.iter().map(|row| row[face]).sum::<i64>();
        if sum_at(0) > sum_at(ladder.faces.len() - 1) {
            ladder.faces.reverse();
            ladder.rows.iter_mut().for_each(|row| row.reverse());
        }
        let settings = &calculator.opened.settings;
        let roll = calculator.job.exact(Question { expr: look_up.roll, settings, counter: None })?;
        let face_of = |outcome: &Outcome| faces.find(&Key::Number(outcome.number()?));
        let ways = |face: &Rung| Number::from(&roll.dist.ways(|outcome| face_of(outcome) == Some(face.place))).to_i64();
        let weights: Option<Vec<_>> =
            ladder.faces.iter().map(|face| ways(face).filter(|ways| *ways < 1 << 32)).collect();
        match weights.filter(|weights| weights.iter().any(|ways| *ways > 0)) {
            Some(weights) => Ok(Self { weights, ..ladder }),
            None => refuse("The table's roll must be a few dice that fit its headers."),
        }
    }

    pub fn numbers(&self) -> Vec<Number> {
        self.values.iter().map(|rung| rung.value.clone()).collect()
    }

    pub fn headers(&self) -> Vec<String> {
        let headers = if self.is_roll_down { &self.table.columns } else { &self.table.rows };
        self.values.iter().map(|rung| headers.texts[rung.place].clone()).collect()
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

    fn place(&self, value: &Rung, face: &Rung) -> [usize; 2] {
        if self.is_roll_down { [face.place, value.place] } else { [value.place, face.place] }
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
        let typed = &self.table.grid.rows[row + 1][column + 1];
        refuse(format!("Smoothing needs whole numbers up to {LARGEST_CELL} in the cells, not “{typed}”."))
    }
}

/// A named column beside the odds or numbers is no part of their run, and stays as it is.
fn rungs(headers: &Headers, have_values: bool) -> Found<Vec<Rung>> {
    let mut places = headers.ladder();
    if have_values {
        return rising(headers, places);
    }
    places.sort_by_key(|at| headers.meanings[*at].value());
    Ok((1..).zip(places).map(|(value, place): (i64, _)| Rung { value: value.into(), place }).collect())
}

fn rising(headers: &Headers, places: impl IntoIterator<Item = usize>) -> Found<Vec<Rung>> {
    let rung = |at| match headers.shifted(at, 0) {
        Key::Number(value) => Ok(Rung { value, place: at }),
        Key::Label(_) => refuse(format!("Smoothing needs numbers for headers, not “{}”.", headers.texts[at])),
    };
    let mut rungs = places.into_iter().map(rung).collect::<Found<Vec<_>>>()?;
    rungs.sort();
    Ok(rungs)
}
