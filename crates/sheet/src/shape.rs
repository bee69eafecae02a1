//! What a table's cells hold, as far as they and their legend tell.

use crate::legend::{Legend, PARTIES, losses, speaks_of_losses};
use crate::parts::{IN_BRACKETS, Parting, Piece, parted};
use dice::Number;
use serde::{Deserialize, Serialize};

/// What a table's cells hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    /// Each is one result.
    #[default]
    Whole,
    /// An amount with flags, such as `2*`.
    OneSide,
    /// Such a piece for each side, as in `1/2R`.
    TwoSides,
}

/// Cells are split unasked only where most of them have that shape, and some have numbers.
pub(crate) fn likeliest(cells: &[&str]) -> Shape {
    let partings: Vec<([String; 2], Parting)> = cells.iter().filter_map(|cell| parted(cell)).collect();
    let numbers = |pieces: &[String; 2]| Number::parse_decimal(&pieces[0]).zip(Number::parse_decimal(&pieces[1]));
    let rises = |pieces: &[String; 2]| numbers(pieces).is_some_and(|(first, second)| first < second);
    let is_a_fraction = |pieces: &[String; 2]| rises(pieces) && pieces[0] != "0";
    let has_tag =
        |side: usize| partings.iter().any(|(_, parting)| matches!(parting, Parting::Tags(tags) if tags[side]));
    let tells_of_sides = |(pieces, parting): &([String; 2], Parting)| match parting {
        Parting::Slash => !is_a_fraction(pieces),
        // `1-3` is more likely a range.
        Parting::Dash => numbers(pieces).is_some() && !rises(pieces),
        Parting::Tags(_) => pieces.iter().any(|piece| piece.starts_with(char::is_numeric)),
    };
    let are_tags_one_sided =
        partings.iter().all(|(_, parting)| matches!(parting, Parting::Tags(_))) && !(has_tag(0) && has_tag(1));
    let has_an_amount =
        |cell: &&&str| cell.contains(char::is_numeric) && Piece::read(cell).is_some_and(|piece| piece.amount.is_some());
    if 2 * partings.len() >= cells.len() && !are_tags_one_sided && partings.iter().any(tells_of_sides) {
        Shape::TwoSides
    } else if 2 * cells.iter().filter(has_an_amount).count() >= cells.len()
        && partings.iter().all(|(pieces, parting)| *parting != Parting::Slash || is_a_fraction(pieces))
    {
        Shape::OneSide
    } else {
        Shape::Whole
    }
}

/// Whether a header is that of the attacker's losses, and whether one is that of the defender's.
pub(crate) fn parties_named(headers: &[String]) -> [bool; 2] {
    PARTIES.map(str::to_lowercase).map(|party| {
        let mut headers = headers.iter().skip(1).map(|header| header.to_lowercase());
        headers.any(|header| header == party || (header.starts_with(&party) && speaks_of_losses(&header)))
    })
}

/// Why cells that have this shape may yet not be losses, to follow "because".
pub(crate) fn doubt(shape: Shape, cells: &[String], legend: &Legend) -> Option<String> {
    let by_legend = not_plain_losses(shape, cells, legend).map(|code| format!("of what the legend says of “{code}”"));
    let by_looks =
        || cells.iter().find_map(|cell| Some(format!("“{cell}” could be {}", other_meaning(shape, cell, legend)?)));
    by_legend.or_else(by_looks).or_else(|| shared_unit(cells, legend).map(|unit| format!("“{unit}” could be a unit")))
}

/// A code whose numbers the legend gives to retreats, whose brackets it gives to a side, or which adds to a side's
/// losses in a way that is no plain number.
fn not_plain_losses<'a>(shape: Shape, cells: &[String], legend: &'a Legend) -> Option<&'a String> {
    let is_on_the_piece_of = |party: usize, code: &String| {
        let mut pieces = cells.iter().filter_map(|cell| Piece::read(&parted(cell)?.0[party]));
        pieces.any(|piece| piece.amount.is_some() && piece.flags.contains(code))
    };
    let is_other = |(code, meaning): &(&String, &String)| {
        let says = |word: &str| meaning.to_lowercase().contains(&word.to_lowercase());
        let is_a_numbered_cell = code.contains(char::is_numeric) && cells.contains(code);
        let crosses =
            |party: usize| says(PARTIES[party]) && !says(PARTIES[1 - party]) && is_on_the_piece_of(1 - party, code);
        let is_unclear = || shape == Shape::TwoSides && losses(meaning).is_none() && (crosses(0) || crosses(1));
        match speaks_of_losses(meaning) {
            true => (code.starts_with('(') && PARTIES.into_iter().any(says)) || is_unclear(),
            false => is_a_numbered_cell && says("retreat"),
        }
    };
    legend.iter().find(is_other).map(|(code, _)| code)
}

/// What a cell could be other than losses with a flag, where the legend does not explain it.
fn other_meaning(shape: Shape, cell: &str, legend: &Legend) -> Option<&'static str> {
    let is_a_number = |text: &str| Number::parse_decimal(text).is_some();
    let is_a_target = |piece: &str| piece.trim().strip_suffix('+').is_some_and(is_a_number);
    let is_dice = |piece: &str| {
        let (count, rest) = piece.trim().split_once(['d', 'D']).unwrap_or_default();
        is_a_number(count) && rest.starts_with(|c: char| c.is_ascii_digit())
    };
    let is_in_brackets = || Piece::read(cell).is_some_and(|piece| piece.flags.iter().any(|flag| flag == IN_BRACKETS));
    if cell.split('/').any(is_a_target) && !legend.contains_key("+") {
        Some("a roll to beat")
    } else if cell.split('/').any(is_dice) {
        Some("dice")
    } else if shape == Shape::OneSide && is_in_brackets() && !legend.keys().any(|code| code.starts_with('(')) {
        Some("the other side's")
    } else {
        None
    }
}

/// The small letters that follow every number, as in `5cm` or `2x`.
fn shared_unit(cells: &[String], legend: &Legend) -> Option<String> {
    let pieces = cells.iter().filter(|cell| cell.starts_with(char::is_numeric)).map(|cell| Piece::read(cell));
    let mut flags = pieces.map(|piece| piece.unwrap_or_default().flags.concat());
    let unit = flags.next().filter(|unit| unit.starts_with(char::is_lowercase) && !legend.contains_key(unit))?;
    flags.all(|other| other == unit).then_some(unit)
}
