//! `hitcurve table`.

use crate::args::Table;
use crate::failure::{Failure, printable};
use crate::load;
use crate::output::tell;
use card::export::{inert, is_like_a_formula};
use lang::prose::listed;
use sheet::Grid;
use sheet::import::{Choices, Question, Reading, Repair, Roll, Unlisted};
use sheet::split::{Meanings, Shape, Split};

pub fn table(args: &Table) -> Result<String, Failure> {
    let reading = reading(&text(args)?, args)?;
    let split = Split::of(&reading.grid, &meanings(args), &reading.legend);
    check(args, &split)?;
    for note in reading.notes.iter().chain(split.notes().iter().filter(|_| args.mechanic)) {
        tell!("note: {}", printable(note));
    }
    Ok(printable(&match args.mechanic {
        true => lang::from_table::mechanic(&reading, &split, &Default::default())
            .map_err(|question| asked(question, &reading))?,
        false => guarded(&reading.grid).to_csv(),
    }))
}

/// Only formulas are guarded, so that headers such as `1-3` can still go into a rule's text as they are printed.
fn guarded(grid: &Grid) -> Grid {
    let guarded = |cell: &String| match is_like_a_formula(cell) {
        // The reader takes an apostrophe at each end for a pair of quotes.
        true if cell.ends_with('\'') => inert(cell) + "'",
        true => inert(cell),
        false => cell.clone(),
    };
    Grid { rows: grid.rows.iter().map(|row| row.iter().map(guarded).collect()).collect() }
}

fn asked(question: Question, reading: &Reading) -> Failure {
    let option = |dice: &Roll| match dice.spelt.chars().all(char::is_alphanumeric) {
        true => format!("\nhelp: --dice {dice}"),
        false => format!("\nhelp: --dice '{}' for {dice}", dice.spelt),
    };
    Failure::call(match question {
        Question::Side => {
            "Either side of this table could be the roll. Say which, with --roll down or --roll across.".into()
        }
        Question::Unlisted => format!(
            "The table has no result for a roll of {}. Say what that gives, with --unlisted nothing or --unlisted below.",
            reading.unlisted_rolls.as_deref().unwrap_or_default()
        ),
        Question::Dice => {
            let likely: String = reading.likely_dice.iter().map(option).collect();
            format!("The table does not tell which dice are rolled. Say which, with --dice.{likely}")
        }
    })
}

/// A hidden sheet is read only by its name.
fn text(args: &Table) -> Result<String, Failure> {
    let read = if args.sheet.is_some() { sheet::files::all_sheets } else { sheet::files::sheets };
    let sheets = read(&load::bytes(&args.file)?).map_err(Failure::input)?;
    let is_wanted = |name: &str| args.sheet.as_ref().map_or(sheets.len() == 1, |own| own.eq_ignore_ascii_case(name));
    sheets.iter().find(|sheet| is_wanted(&sheet.name)).map(|sheet| sheet.text.clone()).ok_or_else(|| {
        let names: Vec<_> = sheets.iter().map(|sheet| format!("“{}”", sheet.name)).collect();
        Failure::call(format!("Say which sheet to read, with --sheet. This file has {}.", listed(&names, "and")))
    })
}

fn reading(text: &str, args: &Table) -> Result<Reading, Failure> {
    let choices = Choices {
        repairs: if args.repair { vec![Repair::DatesAndTimes, Repair::ShortRows] } else { Vec::new() },
        keeps_summaries: args.keep,
        keeps_case: args.keep,
        dice: args.dice.clone(),
        is_roll_across: args.roll.as_ref().map(|side| side == "across"),
        unlisted: args
            .unlisted
            .as_ref()
            .map(|gives| if gives == "below" { Unlisted::RowBelow } else { Unlisted::Nothing }),
        dashes_are_odds: None,
    };
    let wanted = args.table.map(|number| number.get() - 1);
    let search = sheet::import::search(text, &choices, wanted);
    let offers = (1..).zip(&search.offers).map(|(number, offer)| format!("\nhelp: --table {number} reads {offer}"));
    let offers: String = offers.collect();
    if let Some(wanted) = wanted.filter(|wanted| *wanted >= search.offers.len().max(1) && search.taken.is_some()) {
        return Err(Failure::call(format!("There is no table {} here.{offers}", wanted + 1)));
    } else if search.taken.is_some() && wanted.is_none() && !offers.is_empty() {
        tell!("note: Its headers can be read in more than one way. This is the first.{}", printable(&offers));
    }
    search.found.map_err(|refusal| {
        let offer = match refusal.repair {
            Some(Repair::DatesAndTimes) => "\nhelp: --repair turns them back",
            Some(Repair::ShortRows) => "\nhelp: --repair fills up short rows with blank cells",
            None if search.taken.is_none() => &offers,
            None => "",
        };
        Failure::input(refusal.faults.join("\nerror: ") + offer)
    })
}

fn meanings(args: &Table) -> Meanings {
    let shape = args.cells.as_deref().map(|shape| match shape {
        "one-side" => Shape::OneSide,
        "two-sides" => Shape::TwoSides,
        _ => Shape::Whole,
    });
    Meanings {
        shape,
        is_swapped: args.swap,
        names: args.flag.iter().cloned().collect(),
        worths: args.worth.iter().cloned().collect(),
    }
}

/// An option that would do nothing is most likely a slip.
fn check(args: &Table, split: &Split) -> Result<(), Failure> {
    if let Some(cells) = args.cells.as_ref().filter(|_| meanings(args).shape != Some(split.shape)) {
        let like = if cells == "one-side" { "2 or 2*" } else { "1/2R or A1 D2" };
        let example = split.cells.first().map(|cell| format!(", such as “{cell}”,")).unwrap_or_default();
        return Err(Failure::call(format!("These cells{example} cannot be read as {cells}, which are like {like}.")));
    } else if args.swap && split.sides.iter().all(|side| side.party.is_none()) {
        return Err(Failure::call("These cells have no sides to swap."));
    }
    let flags: Vec<_> = split.sides.iter().flat_map(|side| &side.flags).collect();
    let letters: Vec<_> = split.sides.iter().flat_map(|side| &side.letters).collect();
    for (said, codes, kind) in [(&args.flag, flags, "flag"), (&args.worth, letters, "letter")] {
        if let Some((key, _)) =
            said.iter().find(|(key, _)| codes.iter().all(|code| ![&code.key, &code.text].contains(&key)))
        {
            let keys: Vec<_> = codes.iter().map(|code| format!("“{}”", code.key)).collect();
            let has = if keys.is_empty() { "none".into() } else { listed(&keys, "and") };
            return Err(Failure::call(format!("The parts of these cells have no {kind} “{key}”. They have {has}.")));
        }
    }
    split.faults().into_iter().next().map_or(Ok(()), |fault| Err(Failure::call(fault)))
}
