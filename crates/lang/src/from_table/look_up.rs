//! The inputs that choose a table's column, and the roll on it.

use crate::Side;
use crate::edit::{quoted, tamed};
use sheet::import::{Reading, Roll};
use sheet::{Digits, Grid, Headers, Table};

const STRENGTHS: &str = r#"param attack "Attacker's strength" = 7 in 0.5..10000 step 1 when by_strength
param defence "Defender's strength" = 3 in 0.5..10000 step 1 when by_strength
param rounding "Round the odds" = "Down" in ["Down", "Up", "To the nearest"] when by_strength
"#;

pub struct LookUp {
    /// With the roll down the side, unless the other side is a run of numbers.
    pub grid: Grid,
    pub has_columns: bool,
    pub has_odds: bool,
    /// The side that is 1, 2, 3 and so on, and so is chosen by a number.
    run: Option<Side>,
    label: String,
    middle: String,
}

impl LookUp {
    pub fn of(reading: &Reading) -> Self {
        let by_roll = if reading.is_roll_across { reading.grid.transposed() } else { reading.grid.clone() };
        let columns = &by_roll.rows[0][1..];
        let wholes = columns.iter().map(|header| header.parse::<i32>().ok().map(i64::from)).collect::<Option<Vec<_>>>();
        let is_a_run = wholes.is_some_and(|wholes| wholes.len() > 1 && wholes.is_sorted_by(|a, b| a + 1 == *b));
        let has_columns = columns.len() > 1;
        let headers = Table::new(by_roll.clone(), true).ok().map(|table| table.columns);
        let has_odds = has_columns && headers.as_ref().is_some_and(Headers::are_odds);
        let ladder = headers.map_or(vec![0], |headers| headers.ladder());
        Self {
            has_columns,
            has_odds,
            run: is_a_run.then_some(if reading.is_roll_across { Side::Row } else { Side::Column }),
            label: quoted(reading.other_side.as_deref().unwrap_or(if has_odds { "Odds" } else { "Column" })),
            middle: tamed(&columns[ladder[ladder.len() / 2]]),
            grid: if is_a_run { reading.grid.clone() } else { by_roll },
        }
    }

    pub fn inputs(&self, of_the_dice: &str) -> String {
        let Self { label, middle, .. } = self;
        let choice = format!("param column {label} = {} in results", quoted(middle));
        let column = match &self.run {
            Some(side) => format!("param column {label} = {middle} in results.{side}s\n"),
            None if self.has_odds => format!(
                "param by_strength \"Work out the odds from the strengths\" = false\n{choice} when not by_strength\n{STRENGTHS}"
            ),
            None => choice + "\n",
        };
        let shifts = if self.has_columns { "param shifts \"Column shifts\" = 0 in -6..6\n" } else { "" };
        format!("{column}{shifts}param modifier \"Die modifier\" = 0 in -10..10 help {}\n", quoted(of_the_dice))
    }

    /// `result`, and for odds the column that is `played`.
    pub fn definitions(&self, dice: &Roll) -> String {
        match &dice.digits {
            Some(digits) => rolled(digits) + &self.look_up("rolled"),
            None => self.look_up(&format!("{} + modifier", dice.spelt)),
        }
    }

    fn look_up(&self, roll: &str) -> String {
        match &self.run {
            Some(Side::Row) => format!("def result = results[column + shifts, {roll}]\n"),
            Some(_) => format!("def result = results[{roll}, column + shifts]\n"),
            None if self.has_odds => format!(
                "def odds = if by_strength then column_for(results, attack / defence, rounding) else column\n\
                 def played = column_for(results, shift(results, odds, shifts), \"Down\")\n\
                 def result = results[{roll}, played]\n"
            ),
            None if self.has_columns => format!("def result = results[{roll}, shift(results, column, shifts)]\n"),
            None => format!("def result = results[{roll}, column]\n"),
        }
    }
}

/// A modifier counts along the rolls that can come up. Only the first digit can run off its die.
fn rolled(digits: &Digits) -> String {
    let faces = digits.faces();
    let digit = |(at, own): (usize, &i64)| {
        let later = &faces[at + 1..];
        let (scale, rolls) = (10_i64.pow(later.len() as u32), later.iter().product::<i64>());
        match at {
            0 => format!("{scale} * (place div {rolls} + 1)"),
            _ if later.is_empty() => format!("place mod {own} + 1"),
            _ => format!("{scale} * (place div {rolls} mod {own} + 1)"),
        }
    };
    let number = faces.iter().enumerate().map(digit).collect::<Vec<_>>().join(" + ");
    format!("def rolled = (let place = d{} - 1 + modifier; {number})\n", faces.iter().product::<i64>())
}
