//! The tables of a mechanic that are read with a roll on one side only.

use lang::{Arithmetic, Expr, Input, InputKind, Kind, Mechanic, Setting, Step};
use views::open::doubts;

pub struct LookUp<'a> {
    pub table: usize,
    /// The number that chooses along the other side, if an input is that.
    pub input: Option<usize>,
    pub roll: &'a Expr,
    pub is_roll_down: bool,
}

/// One look-up for each such table.
pub fn look_ups<'a>(mechanic: &'a Mechanic, inputs: &[Input]) -> Vec<LookUp<'a>> {
    let mut found: Vec<LookUp> = Vec::new();
    for (table, keys) in doubts::look_ups(mechanic) {
        let [row, column] = keys else { continue };
        for (roll, other, is_roll_down) in [(row, column, true), (column, row, false)] {
            let input = number_input(inputs, other);
            if (input.is_some() || !(other.rolls || other.reads_a_roll))
                && is_a_free_standing_roll(mechanic, roll)
                && found.iter().all(|known| known.table != table)
            {
                found.push(LookUp { table, input, roll, is_roll_down });
            }
        }
    }
    found
}

/// The input that a key is, perhaps shifted or with something added.
fn number_input(inputs: &[Input], key: &Expr) -> Option<usize> {
    let key = match &key.kind {
        Kind::Arithmetic(Arithmetic::Add, parts) | Kind::Shift(_, parts) => &parts[0],
        _ => key,
    };
    let Kind::Input(input) = key.kind else { return None };
    let is_a_number = match &inputs[input].kind {
        InputKind::Choice(options) => options.iter().all(|option| matches!(option, Setting::Number(_))),
        kind => matches!(kind, InputKind::Number(_)),
    };
    is_a_number.then_some(input)
}

/// Whether a key is rolled, and reads no name but those of the top level.
fn is_a_free_standing_roll(mechanic: &Mechanic, key: &Expr) -> bool {
    let is_top_level =
        |name: &usize| mechanic.steps.iter().any(|step| matches!(step, Step::Let(own, _) if own == name));
    (key.rolls || key.reads_a_roll) && mechanic.reads(key).names.iter().all(is_top_level)
}
