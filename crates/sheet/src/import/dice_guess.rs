//! Which side of a table is the roll, and which dice are rolled.

use super::{Choices, Reading};
use crate::{Header, Headers, Key, Table};

/// Each roll, with its least and most. The commonest come first.
pub const DICE: [(&str, i64, i64); 13] = [
    ("d6", 1, 6),
    ("2d6", 2, 12),
    ("d10", 1, 10),
    ("d20", 1, 20),
    ("d100", 1, 100),
    ("3d6", 3, 18),
    ("d{0..9}", 0, 9),
    ("d8", 1, 8),
    ("d12", 1, 12),
    ("2d10", 2, 20),
    ("d66", 11, 66),
    ("d4", 1, 4),
    ("d3", 1, 3),
];

/// The dice that fit these headers best, and how badly: 0 is a perfect fit. `None` unless they are whole numbers.
fn guess(headers: &Headers) -> Option<(usize, i64)> {
    let ends = headers
        .meanings
        .iter()
        .filter_map(|header| if let Header::Range { from, to } = header { Some([from, to]) } else { None });
    let ends = ends
        .flatten()
        .flatten()
        .map(|bound| bound.value.to_i64().filter(|end| end.abs() < 1_000_000))
        .collect::<Option<Vec<_>>>()?;
    let (low, high) = (*ends.iter().min()?, *ends.iter().max()?);
    let misfit = |(_, least, most): &(&str, i64, i64)| {
        let is_covered = [*least, *most].iter().all(|end| headers.find(&Key::Number((*end).into())).is_some());
        // Rows for modified rolls lie beyond the die's ends, but a die never lies beyond the rows.
        (least - low).abs() + (most - high).abs() + if is_covered { 0 } else { 1000 }
    };
    (!headers.texts.iter().any(|text| text.contains(':')))
        .then(|| DICE.iter().map(misfit).enumerate().min_by_key(|(_, misfit)| *misfit))?
}

pub fn settle(table: &Table, choices: &Choices, reading: &mut Reading) {
    let (down, across) = (guess(&table.rows), guess(&table.columns).filter(|_| table.columns.texts.len() > 1));
    let corner = table.grid.rows[0][0].to_lowercase();
    let words = || corner.split(|c: char| !c.is_alphanumeric());
    let named = DICE.iter().position(|(dice, ..)| words().any(|word| word == *dice || word == format!("1{dice}")));
    let names_the_roll = named.is_some() || words().any(|word| ["roll", "die", "dice"].contains(&word));
    let fits_better_across =
        across.is_some_and(|(_, across)| down.is_none_or(|(_, down)| across < down && !names_the_roll));
    reading.is_roll_across = choices.is_roll_across.unwrap_or(fits_better_across);
    let (headers, guessed, side) =
        if reading.is_roll_across { (&table.columns, across, "column") } else { (&table.rows, down, "row") };
    let chosen = DICE.iter().position(|(dice, ..)| choices.dice.as_deref() == Some(dice));
    let (dice, least, most) = DICE[chosen.or(named).or(guessed.map(|(dice, _)| dice)).unwrap_or(0)];
    reading.dice = dice.into();
    let can_come_up = |roll: &i64| dice != "d66" || (1..=6).contains(&(roll % 10));
    let missing: Vec<String> = (least..=most)
        .filter(can_come_up)
        .filter(|roll| headers.find(&Key::Number((*roll).into())).is_none())
        .map(|roll| roll.to_string())
        .collect();
    reading.notes.push(format!(
        "The roll is {dice}, {}.",
        if reading.is_roll_across { "across the top" } else { "down the side" }
    ));
    if !missing.is_empty() {
        reading.notes.push(format!(
            "No {side} fits a roll of {}. Such a roll takes the nearest {side} below it, or else the lowest.",
            super::quoted_list(&missing)
        ));
    }
}
