//! The smallest change to a table that makes its mean follow a line.

use super::rising_rows::{Filler, cheapest_chain};
use super::sweep::line_points;
use super::{Asking, Found, Swept, refuse};
use crate::Question;
use dice::{Number, Weight};
use lang::{Expr, Kind, Mechanic, Setting, Step};
use sheet::{Headers, Key, Table};
use study::Choice;
use study::report::{Axis, Finding, Smoothed};

const MOST_CELLS: usize = 2_000;
const LARGEST_CELL: i64 = 1_000;

/// A look-up with a roll on one side and an input on the other.
struct LookUp<'a> {
    table: usize,
    input: usize,
    roll: &'a Expr,
    is_roll_down: bool,
}

fn look_ups(mechanic: &Mechanic) -> Vec<LookUp<'_>> {
    let mut waiting: Vec<&Expr> = mechanic.shows.iter().map(|show| &show.value).rev().collect();
    waiting.extend(mechanic.defs.iter().map(|def| &def.body).chain(mechanic.steps.iter().map(Step::expr)));
    let mut found: Vec<LookUp> = Vec::new();
    while let Some(expr) = waiting.pop() {
        waiting.extend(expr.kind.parts());
        let Kind::Cell(table, keys) = &expr.kind else { continue };
        for (roll, other, is_roll_down) in
            keys.get(1).into_iter().flat_map(|second| [(&keys[0], second, true), (second, &keys[0], false)])
        {
            let is_closed = mechanic
                .reads(roll)
                .names
                .iter()
                .all(|name| mechanic.steps.iter().any(|step| matches!(step, Step::Let(own, _) if own == name)));
            let other = match &other.kind {
                Kind::Arithmetic(lang::Arithmetic::Add, parts) | Kind::Shift(_, parts) => &parts[0],
                _ => other,
            };
            if let (Kind::Input(input), true) = (
                &other.kind,
                is_closed && (roll.rolls || roll.reads_a_roll) && found.iter().all(|known| known.table != *table),
            ) {
                let is_a_number = matches!(mechanic.inputs[*input].kind, lang::InputKind::Number(_));
                found.extend(is_a_number.then_some(LookUp { table: *table, input: *input, roll, is_roll_down }));
            }
        }
    }
    found
}

impl Asking<'_, '_> {
    pub fn smooth(&mut self) -> Found {
        let (case, inputs) = (self.case, &self.case.mechanic().inputs);
        let all = look_ups(case.mechanic());
        let Some(first) = all.first() else {
            return refuse(
                "Smoothing needs a table that is read with an input on one side and a roll on the other, as in `crt[factor, d6]`.",
            );
        };
        let choices =
            all.iter().map(|look_up| Choice::new(&inputs[look_up.table].name, &inputs[look_up.table].label)).collect();
        let name = self.one("table", "Table", choices, &inputs[first.table].name)?;
        let look_up = all.iter().find(|look_up| inputs[look_up.table].name == name).unwrap_or(first);
        let Setting::Table(table) = &case.settings[look_up.table] else { unreachable!("a table's setting is a table") };
        let (values, faces) =
            if look_up.is_roll_down { (&table.columns, &table.rows) } else { (&table.rows, &table.columns) };
        let (value_order, face_order) = (rising(values)?, rising(faces)?);
        let place = |value: usize, face: usize| if look_up.is_roll_down { (face, value) } else { (value, face) };
        let row = |value: &(Number, usize)| {
            face_order.iter().map(|(_, face)| whole_cell(table, place(value.1, *face))).collect::<Found<Vec<_>>>()
        };
        let old = value_order.iter().map(row).collect::<Found<Vec<_>>>()?;
        let weights = self.face_weights(look_up.roll, faces, &face_order)?;
        let (total, cells) = (weights.iter().sum::<i64>(), || old.iter().flatten().copied());
        let mean =
            |row: &[i64]| Number::fraction(row.iter().zip(&weights).map(|(cell, weight)| cell * weight).sum(), total);

        let numbers: Vec<Number> = value_order.iter().map(|(value, _)| value.clone()).collect();
        let slope = (&mean(&old[old.len() - 1]) - &mean(&old[0]))
            .divided_by(&(&numbers[numbers.len() - 1] - &numbers[0]))
            .unwrap_or(Number::ZERO);
        let usual = format!(
            "{} + ({} - {}) * {}",
            mean(&old[0]).typed(),
            inputs[look_up.input].name,
            numbers[0].typed(),
            slope.typed()
        );
        let line = self.text("line", "Line for the average to follow", usual.trim_start_matches("0 + "));
        let extended = case.with_results(std::slice::from_ref(&line)).or_else(|fault| self.reject(fault.message))?;
        let texts = value_order.iter().map(|(_, at)| values.texts[*at].clone()).collect();
        let axis =
            Axis { label: inputs[look_up.input].label.clone(), texts, numbers: numbers.clone(), ..Axis::default() };
        let swept = Swept { input: look_up.input, axis, settings: numbers.into_iter().map(Setting::Number).collect() };
        let points = extended
            .picks
            .first()
            .map(|pick| line_points(&extended, pick, &swept))
            .unwrap_or_default()
            .into_iter()
            .collect::<Found<Vec<_>>>();
        let points = points.or_else(|fault| self.reject(fault.message))?;
        let floor = cells().min().unwrap_or(0).min(0);
        let cap = self
            .whole("cap", "Cap", &cells().max().unwrap_or(0).to_string(), (floor, LARGEST_CELL))?
            .unwrap_or(LARGEST_CELL);
        let wanted: Vec<Number> = points.into_iter().map(|point| point.value.clamp(floor.into(), cap.into())).collect();
        if wanted.len() != old.len() || !wanted.is_sorted() {
            return refuse("The line must not fall, since the table is kept in rising order.");
        }

        let mut options = Vec::new();
        for (old, mean) in old.iter().zip(&wanted) {
            let rows = Filler { old, weights: &weights, floor, cap, sum: mean.to_f64() * total as f64 }.rows();
            case.engine.spend(rows.steps)?;
            options.push(rows);
            self.progress(options.len(), wanted.len(), &|| None);
        }
        let Some(new) = cheapest_chain(&options) else {
            return refuse("No table in rising order follows that line under that cap.");
        };
        let mut after = table.grid.rows.clone();
        for (((_, value), new), old) in value_order.iter().zip(&new).zip(&old) {
            for (((_, face), new), _) in face_order.iter().zip(new).zip(old).filter(|((_, new), old)| new != old) {
                let (row, column) = place(*value, *face);
                after[row + 1][column + 1] = new.to_string();
            }
        }
        Ok(Finding::Smoothed(Smoothed {
            input: name,
            line,
            before: table.grid.rows.clone(),
            after,
            axis: swept.axis,
            means: old
                .iter()
                .zip(&new)
                .zip(wanted)
                .map(|((old, new), wanted)| [mean(old), mean(new), wanted])
                .collect(),
            change: new.iter().flatten().zip(cells()).map(|(new, old)| new.abs_diff(old)).sum(),
            is_smallest: options.iter().all(|options| options.is_complete),
            is_edited: case.settings[look_up.table] != inputs[look_up.table].default,
        }))
    }

    fn face_weights(&self, roll: &Expr, faces: &Headers, order: &[(Number, usize)]) -> Found<Vec<i64>> {
        let odds = self.case.engine.odds(
            &self.case.bench,
            Question { expr: roll, settings: &self.case.settings, counter: None },
            false,
        )?;
        let ways = |face: usize| -> Weight {
            odds.dist.ways(|outcome| outcome.number().and_then(|number| faces.find(&Key::Number(number))) == Some(face))
        };
        let weights = order
            .iter()
            .map(|(_, face)| Number::from(&ways(*face)).to_i64().filter(|ways| *ways < 1 << 32))
            .collect::<Option<Vec<_>>>();
        weights
            .filter(|weights| weights.iter().sum::<i64>() > 0)
            .map_or_else(|| refuse("The table's roll must be a few dice that fit its headers."), Ok)
    }
}

/// Each header's value and place, lowest first.
fn rising(headers: &Headers) -> Found<Vec<(Number, usize)>> {
    let value = |at| {
        if let Key::Number(value) = headers.shifted(at, 0) {
            Ok((value, at))
        } else {
            refuse(format!("Smoothing needs numbers for headers, not “{}”.", headers.texts[at]))
        }
    };
    let mut order = (0..headers.texts.len()).map(value).collect::<Found<Vec<_>>>()?;
    order.sort();
    Ok(order)
}

fn whole_cell(table: &Table, (row, column): (usize, usize)) -> Found<i64> {
    if table.cells.len() * table.cells[0].len() > MOST_CELLS {
        return refuse(format!("Smoothing takes a table of {MOST_CELLS} cells at most."));
    }
    let whole = if let Key::Number(number) = table.value(row, column) {
        number.to_i64().filter(|cell| cell.abs() <= LARGEST_CELL)
    } else {
        None
    };
    whole.map_or_else(
        || {
            refuse(format!(
                "Smoothing needs whole numbers up to {LARGEST_CELL} in the cells, not “{}”.",
                table.grid.rows[row + 1][column + 1]
            ))
        },
        Ok,
    )
}
