//! Which side of a table is the roll, and which dice are rolled.

use super::reading::{Choices, Reading};
use crate::{Header, Headers, Key, Table};

/// Each roll, with its least and most. The commonest come first.
pub const DICE: [(&str, i64, i64); 14] = [
    ("d6", 1, 6),
    ("2d6", 2, 12),
    ("d10", 1, 10),
    ("d20", 1, 20),
    ("d100", 1, 100),
    ("3d6", 3, 18),
    ("d{0..9}", 0, 9),
    ("d{0..99}", 0, 99),
    ("d8", 1, 8),
    ("d12", 1, 12),
    ("2d10", 2, 20),
    ("d66", 11, 66),
    ("d4", 1, 4),
    ("d3", 1, 3),
];

/// One of [`DICE`] as a player would say it.
pub fn in_words(dice: &str) -> &str {
    match dice {
        "d{0..9}" => "d10, read as 0 to 9",
        "d{0..99}" => "d100, read as 0 to 99",
        plain => plain,
    }
}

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
    let low = *ends.iter().min()?;
    let high = *ends.iter().max()?;
    let misfit = |(at, (dice, least, most)): (usize, &(&str, i64, i64))| {
        // Rows for modified rolls lie beyond the die's ends, but every roll has a row.
        let off = (least - low).abs() + (most - high).abs();
        let missing = missing(headers, at).len() as i64;
        let rarity = if *dice == "d66" { 100 } else { at as i64 / 3 };
        (at, off + if off > 0 { rarity } else { 0 } + if missing > 0 { 1000 + missing } else { 0 })
    };
    (!headers.texts.iter().any(|text| text.contains(':')))
        .then(|| DICE.iter().enumerate().map(misfit).min_by_key(|(_, misfit)| *misfit))?
}

fn rolls(dice: usize) -> impl Iterator<Item = i64> {
    let (name, least, most) = DICE[dice];
    (least..=most).filter(move |roll| name != "d66" || (1..=6).contains(&(roll % 10)))
}

/// The rolls that no header fits.
fn missing(headers: &Headers, dice: usize) -> Vec<i64> {
    rolls(dice).filter(|roll| headers.find(&Key::Number((*roll).into())).is_none()).collect()
}

fn named_dice(header: &str) -> Option<usize> {
    let header = header.to_lowercase().replace("d%", "d100");
    let words = || header.split(|c: char| !c.is_alphanumeric());
    DICE.iter().position(|(dice, ..)| words().any(|word| word == *dice || word == format!("1{dice}")))
}

pub fn names_the_roll(header: &str) -> bool {
    let is_the_word = |word: &str| ["roll", "die", "dice", "dr"].iter().any(|own| own.eq_ignore_ascii_case(word));
    named_dice(header).is_some() || header.split(|c: char| !c.is_alphanumeric()).any(is_the_word)
}

/// A d10 or d100 whose table has a row for 0, and none for the top face, is read from 0.
fn from_zero(dice: usize, headers: &Headers) -> usize {
    let twin = DICE.iter().position(|(_, least, most)| *least == 0 && most + 1 == DICE[dice].2 && DICE[dice].1 == 1);
    let starts_at_zero =
        headers.meanings.iter().filter_map(Header::start).min().flatten().is_some_and(|(start, _)| start.is_zero());
    twin.filter(|twin| starts_at_zero && missing(headers, *twin).len() < missing(headers, dice).len()).unwrap_or(dice)
}

pub fn settle(table: &Table, choices: &Choices, reading: &mut Reading) {
    let down = guess(&table.rows);
    let across = guess(&table.columns).filter(|_| table.columns.texts.len() > 1);
    let corner = &table.grid.rows[0][0];
    let fits_better_across =
        across.is_some_and(|(_, across)| down.is_none_or(|(_, down)| across < down && !names_the_roll(corner)));
    reading.is_roll_across = choices.is_roll_across.unwrap_or(fits_better_across);
    let (headers, guessed, side) =
        if reading.is_roll_across { (&table.columns, across, "column") } else { (&table.rows, down, "row") };
    let chosen = DICE.iter().position(|(dice, ..)| choices.dice.as_deref() == Some(dice));
    let named = named_dice(corner).map(|dice| from_zero(dice, headers));
    let dice = chosen.or(named).or(guessed.map(|(dice, _)| dice)).unwrap_or(0);
    let missing: Vec<String> = missing(headers, dice).iter().map(i64::to_string).collect();
    reading.fits_no_roll = missing.len() == rolls(dice).count();
    reading.other_side =
        Some(corner.clone()).filter(|corner| reading.is_roll_across && !corner.is_empty() && !names_the_roll(corner));
    reading.dice = DICE[dice].0.into();
    let dice = in_words(DICE[dice].0);
    reading.notes.push(format!(
        "The roll is {dice}, {}.",
        if reading.is_roll_across { "across the top" } else { "down the side" }
    ));
    let labels: Vec<String> = headers
        .texts
        .iter()
        .zip(&headers.meanings)
        .filter(|(_, header)| matches!(header, Header::Label(_)))
        .map(|(text, _)| text.clone())
        .collect();
    if !labels.is_empty() {
        reading.notes.push(format!(
            "No roll reads these {side}s, since they are not numbers or ranges: {}.",
            super::reading::quoted_list(&labels)
        ));
    }
    if reading.fits_no_roll {
        reading.notes.push(format!("No {side} fits any roll, so there are no odds. Write each header as a number or a range, such as 1-2, or choose other dice."));
    } else if !missing.is_empty() {
        reading.notes.push(format!(
            "No {side} fits a roll of {}. Such a roll takes the nearest {side} below it, or else the lowest.",
            super::reading::quoted_list(&missing)
        ));
    }
}
