//! The tables of a mechanic that are read with a roll on one side and an input on the other.

use lang::{Arithmetic, Expr, InputKind, Kind, Mechanic, Step};

pub struct LookUp<'a> {
    pub table: usize,
    pub input: usize,
    pub roll: &'a Expr,
    pub is_roll_down: bool,
}

/// One look-up for each such table.
pub fn look_ups(mechanic: &Mechanic) -> Vec<LookUp<'_>> {
    let mut waiting: Vec<&Expr> = mechanic.shows.iter().map(|show| &show.value).rev().collect();
    waiting.extend(mechanic.defs.iter().map(|def| &def.body));
    waiting.extend(mechanic.steps.iter().map(Step::expr));
    let mut found: Vec<LookUp> = Vec::new();
    while let Some(expr) = waiting.pop() {
        waiting.extend(expr.kind.parts());
        let Kind::Cell(table, keys) = &expr.kind else { continue };
        let [row, column] = &keys[..] else { continue };
        for (roll, other, is_roll_down) in [(row, column, true), (column, row, false)] {
            if let Some(input) = number_input(mechanic, other)
                && is_a_free_standing_roll(mechanic, roll)
                && found.iter().all(|known| known.table != *table)
            {
                found.push(LookUp { table: *table, input, roll, is_roll_down });
            }
        }
    }
    found
}

/// The input that a key is, perhaps shifted or with something added.
fn number_input(mechanic: &Mechanic, key: &Expr) -> Option<usize> {
    let key = match &key.kind {
        Kind::Arithmetic(Arithmetic::Add, parts) | Kind::Shift(_, parts) => &parts[0],
        _ => key,
    };
    let Kind::Input(input) = key.kind else { return None };
    matches!(mechanic.inputs[input].kind, InputKind::Number(_)).then_some(input)
}

/// Whether a key is rolled, and reads no name but those of the top level.
fn is_a_free_standing_roll(mechanic: &Mechanic, key: &Expr) -> bool {
    let is_top_level =
        |name: &usize| mechanic.steps.iter().any(|step| matches!(step, Step::Let(own, _) if own == name));
    (key.rolls || key.reads_a_roll) && mechanic.reads(key).names.iter().all(is_top_level)
}
