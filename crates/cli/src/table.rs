//! `hitcurve table`.

use crate::failure::{Failure, printable};
use crate::load;
use sheet::import::{Choices, Repair};

pub fn table(file: &str, sheet: Option<&str>, choices: &Choices, as_a_mechanic: bool) -> Result<String, Failure> {
    let sheets = sheet::files::sheets(&load::bytes(file)?).map_err(Failure::input)?;
    let Some((_, text)) =
        sheets.iter().find(|(name, _)| sheet.map_or(sheets.len() == 1, |wanted| wanted.eq_ignore_ascii_case(name)))
    else {
        let names: Vec<_> = sheets.iter().map(|(name, _)| format!("“{name}”")).collect();
        return Err(Failure::call(format!(
            "Say which sheet to read, with --sheet. This file has {}.",
            study::prose::listed(&names, "and")
        )));
    };
    let reading = sheet::import::read(text, choices).map_err(|refusal| {
        let offer = refusal.repair.map(|repair| match repair {
            Repair::DatesAndTimes => "\nhelp: --repair turns them back",
            Repair::ShortRows => "\nhelp: --repair fills up short rows with blank cells",
        });
        Failure::input(refusal.faults.join("\nerror: ") + offer.unwrap_or_default())
    })?;
    for note in &reading.notes {
        eprintln!("note: {}", printable(note));
    }
    Ok(printable(&if as_a_mechanic {
        lang::from_table::mechanic(&reading, &Default::default())
    } else {
        reading.grid.to_csv()
    }))
}
