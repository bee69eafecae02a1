//! Any bytes as a table's file. What is read must make a mechanic that parses.
#![no_main]

use lang::from_table::{Letters, mechanic};
use sheet::import::{Choices, Repair, read};
use sheet::split::{Meanings, Split};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let repairs =
        if bytes.len().is_multiple_of(2) { vec![Repair::DatesAndTimes, Repair::ShortRows] } else { Vec::new() };
    let choices = Choices { repairs, ..Choices::default() };
    for reading in
        sheet::files::sheets(bytes).into_iter().flatten().filter_map(|sheet| read(&sheet.text, &choices).ok())
    {
        let split = Split::of(&reading.grid, &Meanings::default(), &reading.legend);
        let letters = Letters { order: Some(reading.labels.clone()), have_values: false };
        let Ok(source) = mechanic(&reading, &split, &letters) else { continue };
        assert!(lang::Mechanic::read(&source).err().is_none_or(|fault| fault.is_limit()), "{source}");
    }
});
