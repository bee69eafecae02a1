//! How a whole table's cells are split: into whose losses, with which flags, and which letters need a value.

use crate::Grid;
use crate::legend::{ORDER_OF_THE_SIDES, PARTIES, losses};
use crate::parts::{IN_BRACKETS, Parting, Piece, UNSIDED, is_a_retreat, is_nothing, parted, pieces, worth};
use crate::shape::{doubt, likeliest, parties_named};
use crate::text::{quoted_list, shortened};
use dice::Number;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub use crate::legend::Legend;
pub use crate::shape::Shape;

/// With more flags or letters than this on one side, the cells are not a code.
const MOST_CODES: usize = 24;

/// What the user has said about the cells. A key is a code, such as `R`, or one side's, such as `defender:R`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meanings {
    /// `None` leaves it to the cells.
    pub shape: Option<Shape>,
    /// The defender's piece comes first, or the only piece is the attacker's.
    pub is_swapped: bool,
    /// The name of each flag's result.
    pub names: BTreeMap<String, String>,
    /// What each letter is worth, as it was typed.
    pub worths: BTreeMap<String, String>,
}

/// A flag, or a letter that stands in place of a number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code {
    /// Its key in [`Meanings`].
    pub key: String,
    /// As it is printed.
    pub text: String,
    /// A flag's name, or a letter's worth. That is empty until someone gives it.
    pub meaning: String,
}

/// A flag that the legend counts among a side's losses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// As it is printed.
    pub text: String,
    /// The piece that bears it, which may be the other side's. See [`Side::piece`].
    pub piece: Option<usize>,
    /// What it adds.
    pub losses: i64,
}

/// One of the amounts in each cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    /// "Attacker" or "Defender". `None` for cells that are only fractions or percentages.
    pub party: Option<String>,
    /// Which of a cell's two pieces it is, from 0.
    pub piece: Option<usize>,
    /// Each gets a result that is yes or no.
    pub flags: Vec<Code>,
    /// There is no average until each has a worth.
    pub letters: Vec<Code>,
    /// Each adds to the amount.
    pub marks: Vec<Mark>,
}

/// How a table's cells are read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    /// What they hold.
    pub shape: Shape,
    /// The shapes that they could be read as.
    pub shapes: Vec<Shape>,
    /// The attacker comes first. Whole cells have none.
    pub sides: Vec<Side>,
    /// The amounts are percentages.
    pub is_percent: bool,
    /// Each different cell that says something, in order.
    pub cells: Vec<String>,
    /// What the legend has changed, and what is to be checked, in sentences.
    remarks: Vec<String>,
    /// The headers give a lone amount to the attacker.
    is_the_attackers: bool,
}

impl Split {
    /// Splits the cells of a grid that has its headers.
    pub fn of(grid: &Grid, meanings: &Meanings, legend: &Legend) -> Self {
        let all = grid.rows.iter().skip(1).flat_map(|row| row.iter().skip(1));
        let all: Vec<&str> = all.map(String::as_str).filter(|cell| !is_nothing(cell)).collect();
        let mut seen = std::collections::BTreeSet::new();
        let cells: Vec<String> = all.iter().filter(|cell| seen.insert(**cell)).map(|cell| cell.to_string()).collect();
        let is_percent = all.iter().any(|cell| cell.contains('%'))
            && all.iter().all(|cell| cell.contains('%') || !cell.contains(char::is_numeric));
        let named = parties_named(grid.rows.first().map_or(&[], Vec::as_slice));
        let mut split = Self { is_percent, cells, is_the_attackers: named == [true, false], ..Self::default() };
        split.shapes = [Shape::Whole, Shape::OneSide, Shape::TwoSides].into();
        split.shapes = split.shapes.iter().copied().filter(|shape| split.can_be(*shape)).collect();
        let mut shape = meanings.shape.unwrap_or_else(|| likeliest(&all));
        let is_unasked = meanings.shape.is_none() && shape != Shape::Whole;
        let by_columns =
            (shape == Shape::OneSide && named == [true, true]).then(|| "the columns are for different sides".into());
        if let Some(reason) = is_unasked.then(|| by_columns.or_else(|| doubt(shape, &split.cells, legend))).flatten() {
            split.remarks.push(format!("The cells are not split into losses, because {reason}."));
            shape = Shape::Whole;
        }
        split.shape = if split.shapes.contains(&shape) { shape } else { Shape::Whole };
        split.sides = split.sides_as(split.shape, meanings, legend);
        if let Some(line) =
            legend.get(ORDER_OF_THE_SIDES).filter(|_| split.shape == Shape::TwoSides && !meanings.is_swapped)
        {
            split.remarks.push(format!("The defender's part comes first, going by “{}”.", shortened(line, 60)));
        }
        if let [only] = &split.sides[..]
            && only.flags.iter().any(|flag| flag.text == IN_BRACKETS)
        {
            let name = only.name().to_lowercase();
            split.remarks.push(format!("Numbers in brackets count among the {name} too. If they are the other side's, write cells like A1 and D2."));
        }
        split
    }

    fn can_be(&self, shape: Shape) -> bool {
        let has_an_amount = |cell: &String| Piece::read(cell).is_some_and(|piece| piece.amount.is_some());
        let has_labels = self.cells.iter().any(|cell| Number::parse_decimal(cell).is_none());
        let has_such_cells = match shape {
            Shape::Whole => return true,
            Shape::OneSide => {
                has_labels && self.cells.iter().any(|cell| has_an_amount(cell) && cell.starts_with(char::is_numeric))
            }
            Shape::TwoSides => self.cells.iter().any(|cell| parted(cell).is_some()),
        };
        let has_few_codes = |side: &Side| side.flags.len().max(side.letters.len()) <= MOST_CODES;
        has_such_cells && self.sides_as(shape, &Meanings::default(), &Legend::new()).iter().all(has_few_codes)
    }

    fn sides_as(&self, shape: Shape, meanings: &Meanings, legend: &Legend) -> Vec<Side> {
        let is_defender_first = shape == Shape::TwoSides && legend.contains_key(ORDER_OF_THE_SIDES);
        let has_tags = self.cells.iter().any(|cell| matches!(parted(cell), Some((_, Parting::Tags(_)))));
        let is_turned = (is_defender_first && !has_tags) || (shape == Shape::OneSide && self.is_the_attackers);
        let swapped = usize::from(meanings.is_swapped != is_turned);
        let is_bare = |cell: &String| Piece::read(cell).is_some_and(|piece| piece.flags.is_empty());
        let parties = match shape {
            Shape::Whole => vec![],
            Shape::OneSide if self.cells.iter().all(is_bare) => vec![(None, None)],
            Shape::OneSide => vec![(Some(["Defender", "Attacker"][swapped]), None)],
            Shape::TwoSides => vec![(Some("Attacker"), Some(swapped)), (Some("Defender"), Some(1 - swapped))],
        };
        let mut sides: Vec<Side> =
            parties.into_iter().map(|(party, piece)| Side::of(party, piece, &self.cells)).collect();
        if !self.is_percent {
            count_by_legend(&mut sides, legend);
        }
        let all_flags: Vec<String> = sides.iter().flat_map(|side| &side.flags).map(|flag| flag.text.clone()).collect();
        for side in &mut sides {
            let party = side.party.clone().unwrap_or_default();
            let has_one_retreat = side.flags.iter().filter(|flag| is_a_retreat(&flag.text)).count() == 1;
            for flag in &mut side.flags {
                let is_shared = all_flags.iter().filter(|other| **other == flag.text).count() > 1;
                flag.meaning = match (said(&meanings.names, &flag.key), said(&meanings.names, &flag.text)) {
                    (None, Some(name)) if is_shared => format!("{party}: {name}"),
                    (Some(name), _) | (_, Some(name)) => name.into(),
                    _ => usual_name(&party, &flag.text, legend, has_one_retreat),
                };
            }
            for letter in &mut side.letters {
                if let Some(worth) = meanings.worths.get(&letter.key).or(meanings.worths.get(&letter.text)) {
                    letter.meaning = worth.trim().into();
                }
            }
        }
        sides
    }

    /// How the cells were read, in sentences.
    pub fn notes(&self) -> Vec<String> {
        let example = self.cells.iter().filter(|cell| Number::parse_decimal(cell).is_none());
        let example = example
            .clone()
            .find(|cell| self.sides.iter().all(|side| side.read(cell).is_some_and(|piece| piece.amount.is_some())))
            .or(example.min());
        let (Some(example), false) = (example, self.sides.is_empty()) else { return self.remarks.clone() };
        let reads =
            self.sides.iter().map(|side| format!("{} {}", side.name().to_lowercase(), self.shown(side, example)));
        let mut notes = vec![format!("“{example}” is read as: {}.", reads.collect::<Vec<_>>().join("; "))];
        notes.extend(self.remarks.clone());
        let mut unvalued: Vec<String> = self.sides.iter().flat_map(Side::unvalued).collect();
        unvalued.sort();
        unvalued.dedup();
        if !unvalued.is_empty() {
            notes.push(format!("There is no average until you say what these are worth: {}.", quoted_list(&unvalued)));
        }
        notes
    }

    /// A sentence for each worth that is not a number.
    pub fn faults(&self) -> Vec<String> {
        let letters = self.sides.iter().flat_map(|side| &side.letters);
        let faulty =
            letters.filter(|letter| !letter.meaning.is_empty() && !matches!(worth("", &letter.meaning), Ok(Some(_))));
        faulty.map(|letter| format!("“{}” has to be worth a number, not “{}”.", letter.text, letter.meaning)).collect()
    }

    /// One side's share of a cell, such as `2, with R`.
    pub fn shown(&self, side: &Side, cell: &str) -> String {
        let piece = side.read(cell).unwrap_or_default();
        let letter = side.letters.iter().find(|letter| letter.text == side.letter_of(cell));
        let added = Number::from(side.added_by_marks(cell));
        let plus = |amount: &Number| (amount + &added).typed();
        let amount = match (&piece.amount, letter) {
            (Some(amount), _) if self.is_percent => format!("{}%", (amount * &100.into()).typed()),
            (Some(amount), _) => plus(amount),
            (None, Some(letter)) if !letter.meaning.is_empty() => {
                worth("", &letter.meaning).ok().flatten().as_ref().map_or_else(|| letter.meaning.clone(), plus)
            }
            (None, _) => UNSIDED.into(),
        };
        let flags: Vec<String> =
            piece.flags.into_iter().filter(|text| side.flags.iter().any(|flag| flag.text == *text)).collect();
        if flags.is_empty() { amount } else { format!("{amount}, with {}", flags.join(" and ")) }
    }
}

/// Where the legend gives a code's losses, a letter is worth them, and a flag adds them, on whichever piece it stands.
fn count_by_legend(sides: &mut [Side], legend: &Legend) {
    let losses_of = |code: &str| losses(legend.get(code)?);
    let party_of = |side: &Side| PARTIES.iter().position(|party| side.party.as_deref() == Some(party));
    let flags: Vec<(String, Option<usize>)> =
        sides.iter().flat_map(|side| side.flags.iter().map(|flag| (flag.text.clone(), side.piece))).collect();
    let has_both = sides.len() == PARTIES.len();
    for side in sides {
        let Some(party) = party_of(side) else { continue };
        for letter in &mut side.letters {
            letter.meaning = losses_of(&letter.text).map(|losses| losses[party].to_string()).unwrap_or_default();
        }
        let mark = |(text, piece): &(String, Option<usize>)| {
            Some(Mark { text: text.clone(), piece: *piece, losses: losses_of(text)?[party] })
        };
        side.marks = flags.iter().filter_map(mark).filter(|mark| mark.losses > 0).collect();
        // With one side only, the other's losses show as a flag.
        side.flags.retain(|flag| losses_of(&flag.text).is_none_or(|losses| !has_both && losses[1 - party] > 0));
    }
}

fn said<'a>(names: &'a BTreeMap<String, String>, key: &str) -> Option<&'a str> {
    names.get(key).map(|name| name.trim()).filter(|name| !name.is_empty())
}

/// Beside `R2`, the chance of `R` is not that of a retreat.
fn usual_name(party: &str, flag: &str, legend: &Legend, has_one_retreat: bool) -> String {
    match legend.get(flag) {
        Some(meaning) => format!("{party}: {} ({flag})", shortened(meaning, 40)),
        None if is_a_retreat(flag) && has_one_retreat => format!("{party} retreats ({flag})"),
        None if flag == IN_BRACKETS => format!("{party}: in brackets"),
        None => format!("{party}: {flag}"),
    }
}

fn text_of(cell: &str, piece: Option<usize>) -> Option<String> {
    piece.map_or(Some(cell.into()), |piece| Some(pieces(cell)?[piece].clone()))
}

impl Side {
    fn of(party: Option<&str>, piece: Option<usize>, cells: &[String]) -> Self {
        let mut side =
            Self { party: party.map(String::from), piece, flags: Vec::new(), letters: Vec::new(), marks: Vec::new() };
        let key = |text: &str| format!("{}:{text}", party.unwrap_or_default().to_lowercase());
        let add = |codes: &mut Vec<Code>, text: &str| {
            if codes.len() <= MOST_CODES && codes.iter().all(|code| code.text != text) {
                codes.push(Code { key: key(text), text: text.into(), meaning: String::new() });
            }
        };
        for cell in cells {
            let piece = side.read(cell).unwrap_or_default();
            for flag in &piece.flags {
                add(&mut side.flags, flag);
            }
            if piece.amount.is_none() {
                let letter = side.letter_of(cell);
                add(&mut side.letters, &letter);
            }
        }
        side
    }

    /// The name of its result.
    pub fn name(&self) -> String {
        self.party.as_ref().map_or("Amount".into(), |party| format!("{party}'s losses"))
    }

    /// Whether a cell says which side it is for.
    pub fn is_told_by(&self, cell: &str) -> bool {
        text_of(cell, self.piece).is_some()
    }

    fn read(&self, cell: &str) -> Option<Piece> {
        Piece::read(&text_of(cell, self.piece)?)
    }

    /// A mark that is all of this side's own piece is a letter, and counts by its worth.
    fn added_by_marks(&self, cell: &str) -> i64 {
        let is_there = |mark: &&Mark| {
            let piece = text_of(cell, mark.piece).and_then(|text| Piece::read(&text)).unwrap_or_default();
            piece.flags.contains(&mark.text) && (mark.piece != self.piece || piece.amount.is_some())
        };
        self.marks.iter().filter(is_there).map(|mark| mark.losses).sum()
    }

    fn letter_of(&self, cell: &str) -> String {
        text_of(cell, self.piece).unwrap_or_else(|| cell.into())
    }

    fn unvalued(&self) -> impl Iterator<Item = String> {
        self.letters.iter().filter(|letter| letter.meaning.is_empty()).map(|letter| letter.text.clone())
    }
}
