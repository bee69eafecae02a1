//! Puts cells into their plain forms, and undoes what spreadsheets do to them.

use super::reading::{Choices, Reading, Refusal, Repair, quoted_list};
use crate::Header;
use dice::Number;
use std::collections::BTreeMap;

const MOST_ROWS_NAMED: usize = 5;
/// How months start in English, German, French, Spanish, Italian and Dutch.
const MONTHS: [&str; 12] = [
    "jan ene gen",
    "feb fév fev",
    "mar mär mrz mrt",
    "apr avr abr",
    "may mai mag mei",
    "jun giu juin",
    "jul lug juil",
    "aug aoû ago",
    "sep set",
    "oct okt ott",
    "nov",
    "dec dez déc dic",
];

/// Pads or cuts every row to the header's length, so that the other faults can be found too.
pub fn row_lengths(reading: &mut Reading, choices: &Choices, refusal: &mut Refusal) {
    let width = reading.grid.rows[0].len();
    let mut padded = Vec::new();
    for row in &mut reading.grid.rows[1..] {
        let is_long = row.iter().skip(width).any(|cell| !cell.is_empty());
        if row.len() < width && choices.repairs.contains(&Repair::ShortRows) {
            padded.push(row[0].clone());
        } else if (row.len() < width || is_long) && refusal.faults.len() < MOST_ROWS_NAMED {
            refusal.faults.push(format!(
                "Row “{}” is too {}: it has {} cells, and the top row has {width}.",
                row[0],
                if is_long { "long" } else { "short" },
                row.len()
            ));
            refusal.repair = refusal.repair.or((!is_long).then_some(Repair::ShortRows));
        }
        row.resize(width, String::new());
    }
    reading.notes.extend(
        (!padded.is_empty()).then(|| format!("Short rows were filled up with blank cells: {}.", quoted_list(&padded))),
    );
}

/// What a header was before a spreadsheet took it for a time or a date.
fn before_the_spreadsheet(text: &str) -> Option<String> {
    let lower = text.to_lowercase();
    let parts: Vec<&str> = lower.split(['-', '/', '.', ':', ' ']).filter(|part| !part.is_empty()).collect();
    let small = |part: &str| part.parse::<u32>().ok().filter(|number| *number < 100 && part.len() <= 2);
    let month = |part: &str| {
        MONTHS
            .iter()
            .position(|names| {
                names.split(' ').any(|name| part.starts_with(name) && part.chars().count() <= name.chars().count() + 1)
            })
            .map(|at| at as u32 + 1)
    };
    let is_a_year = |part: &str| part.len() == 4 && part.parse::<u32>().is_ok_and(|year| (1900..2100).contains(&year));
    let (first, second) = match parts[..] {
        [hours, minutes, ..] if lower.starts_with(&format!("{hours}:{minutes}")) => {
            return (minutes.len() == 2 && minutes.starts_with('0') || lower.matches(':').count() == 2)
                .then(|| Some(format!("{}:{}", small(hours)?, small(minutes)?)))?;
        }
        [day, name] | [name, day] | [day, name, _] | [name, day, _]
            if small(day).is_some() && month(name).is_some() =>
        {
            (small(day)?, month(name)?)
        }
        [year, first, second, ..] | [first, second, year, ..] if is_a_year(year) => (small(first)?, small(second)?),
        [first, second, year]
            if small(year).is_some() && ['/', '.'].iter().any(|mark| lower.matches(*mark).count() == 2) =>
        {
            (small(first)?, small(second)?)
        }
        _ => return None,
    };
    Some(format!("{}-{}", first.min(second), first.max(second)))
}

pub fn dates_and_times(reading: &mut Reading, choices: &Choices, refusal: &mut Refusal) {
    let mut headers = Vec::new();
    let mut results = Vec::new();
    let head = reading.grid.rows[0].clone();
    for (row, cells) in reading.grid.rows.iter_mut().enumerate() {
        for column in usize::from(row == 0)..cells.len() {
            // Results such as `1/2/0` are common, so a result is a date only if it has a month or a year in it.
            let is_plainly_a_date = cells[column].len() > 8 || cells[column].contains(char::is_alphabetic);
            match before_the_spreadsheet(&cells[column]) {
                Some(before) if row == 0 || column == 0 => {
                    headers.push(format!("“{}” for {before}", std::mem::replace(&mut cells[column], before.clone())))
                }
                Some(_) if is_plainly_a_date => {
                    results.push(format!("“{}” (row {}, column {})", cells[column], cells[0], head[column]))
                }
                _ => {}
            }
        }
    }
    let few = |cells: &[String]| cells.iter().take(12).cloned().collect::<Vec<_>>().join(", ");
    if !headers.is_empty() && choices.repairs.contains(&Repair::DatesAndTimes) {
        reading.notes.push(format!("Times and dates were turned back into odds and ranges: {}.", few(&headers)));
    } else if !headers.is_empty() {
        refusal.faults.push(format!(
            "A spreadsheet seems to have turned odds into times, or ranges into dates: {}.",
            few(&headers)
        ));
        refusal.repair = Some(Repair::DatesAndTimes);
    }
    if !results.is_empty() {
        refusal.faults.push(format!("A spreadsheet seems to have turned these results into dates: {}. Format the cells as text and type them again.", few(&results)));
    }
}

/// `1.5E+01`, as a spreadsheet writes it. The sign and two digits tell it from a result such as `1E2`.
fn scientific(text: &str) -> Option<Number> {
    let (digits, power) =
        text.split_once(['E', 'e']).filter(|(_, power)| power.len() == 3 && power.starts_with(['+', '-']))?;
    let digits = Number::parse_decimal(digits)?;
    let scale = Number::from(10).pow(power[1..].parse().ok()?);
    if power.starts_with('-') { digits.divided_by(&scale) } else { Some(&digits * &scale) }
}

/// Decimal commas become points, and `2.00` and `2E+00` become `2`.
pub fn numbers(reading: &mut Reading, refusal: &mut Refusal) {
    let head = reading.grid.rows[0].clone();
    for (row, cells) in reading.grid.rows.iter_mut().enumerate() {
        for column in 0..cells.len() {
            let text = &cells[column];
            let pointed = cells[column].replace(',', ".");
            let digits = text.trim_start_matches(['+', '-']);
            if digits.split_once(',').is_some_and(|(before, after)| {
                after.len() == 3 && (1..=3).contains(&before.len()) && !before.starts_with('0')
            }) && Number::parse_decimal(&pointed).is_some()
            {
                let message = format!(
                    "“{text}” (row {}, column {}) could be {} or {pointed}. Write it in one of those ways.",
                    cells[0],
                    head[column],
                    text.replace(',', "")
                );
                refusal.faults.extend((refusal.faults.len() < MOST_ROWS_NAMED).then_some(message));
            } else if let Some(number) =
                Number::parse_decimal(&pointed).filter(|_| pointed.contains('.')).or_else(|| scientific(&pointed))
            {
                cells[column] = if number.typed().contains('/') { pointed } else { number.typed() };
            } else if (row == 0 || column == 0) && matches!(Header::parse(&pointed), Header::Range { .. }) {
                cells[column] = pointed.to_lowercase();
            }
        }
    }
}

/// `3-2` as odds, with whatever stands before or after it.
fn as_odds(header: &str) -> Option<(String, Number)> {
    let odds = if header.contains(" to ") {
        header.replacen(" to ", ":", 1)
    } else {
        header.replacen(" - ", "-", 1).replacen('-', ":", 1)
    };
    let Header::Range { from, to } = Header::parse(&odds) else { return None };
    Some((odds.clone(), from.or(to)?.value)).filter(|_| odds.contains(':') && !header.contains(':'))
}

pub fn headers(reading: &mut Reading, choices: &Choices) {
    for side in ["column", "row"] {
        let mut headers = super::reading::headers_of(&mut reading.grid, side);
        if let Some(last) = headers.last_mut().filter(|last| ***last == "00" || last.ends_with("-00")) {
            reading.notes.push(format!("In the {side} header “{last}”, 00 is read as 100."));
            let at = last.len() - 2;
            last.insert(at, '1');
        }
        let Some(odds) = headers.iter().map(|header| as_odds(header)).collect::<Option<Vec<_>>>() else { continue };
        let values: Vec<&Number> = odds.iter().map(|(_, value)| value).collect();
        let is_in_order = values.is_sorted_by(|a, b| a < b) || values.is_sorted_by(|a, b| a > b);
        let cannot_be_ranges = values.iter().any(|value| **value >= Number::ONE)
            || (headers.len() > 1 && headers.iter().all(|header| header.starts_with("1-")));
        if !is_in_order || !(cannot_be_ranges || side == "column") {
            continue;
        }
        let are_odds = choices.dashes_are_odds.filter(|_| side == "column").unwrap_or(cannot_be_ranges);
        reading.dashes_are_odds = reading.dashes_are_odds.or((side == "column").then_some(are_odds));
        if are_odds {
            reading
                .notes
                .push(format!("The {side} headers are read as odds, not ranges: {} is {}.", headers[0], odds[0].0));
            for (header, (odds, _)) in headers.into_iter().zip(odds) {
                *header = odds;
            }
        }
    }
}

/// Takes a shared unit off the results, and gives one spelling to those that differ only in their capitals.
pub fn results(reading: &mut Reading, choices: &Choices) {
    let mut cells: Vec<&mut String> = reading.grid.rows[1..].iter_mut().flat_map(|row| &mut row[1..]).collect();
    for cell in cells.iter_mut().filter(|cell| cell.chars().all(|c| c == '-')) {
        cell.clear();
    }
    cells.retain(|cell| !cell.is_empty());
    let counted = |cell: &str| {
        cell.split_once(' ')
            .map(|(number, unit)| (if number.eq_ignore_ascii_case("no") { "0" } else { number }, unit))
            .filter(|(number, unit)| {
                Number::parse_decimal(number).is_some() && unit.len() > 2 && unit.chars().all(char::is_alphabetic)
            })
            .map(|(number, unit)| (number.to_string(), unit.to_lowercase()))
    };
    let all = cells.iter().map(|cell| counted(cell)).collect::<Option<Vec<_>>>().unwrap_or_default();
    let stem =
        |unit: &str| unit.strip_suffix("ies").map_or(unit.trim_end_matches('s').to_string(), |stem| format!("{stem}y"));
    if let Some((_, unit)) = all
        .iter()
        .max_by_key(|(_, unit)| unit.len())
        .filter(|_| all.iter().any(|(number, _)| number != "0"))
        .filter(|(_, longest)| all.iter().all(|(_, unit)| stem(unit) == stem(longest)))
    {
        reading.notes.push(format!("The results are read as numbers of {unit}."));
        reading.unit = Some(unit.clone());
        for (cell, (number, _)) in cells.iter_mut().zip(&all) {
            number.clone_into(cell);
        }
    }
    let folded = |cell: &str| cell.trim_end_matches('.').to_lowercase();
    let mut spellings: BTreeMap<String, BTreeMap<String, usize>> = BTreeMap::new();
    for cell in &cells {
        *spellings.entry(folded(cell)).or_default().entry(cell.to_string()).or_default() += 1;
    }
    spellings.retain(|_, ways| ways.len() > 1);
    reading.has_mixed_case = !spellings.is_empty();
    if reading.has_mixed_case && !choices.keeps_case {
        let commonest = |ways: &BTreeMap<String, usize>| {
            ways.iter().rev().max_by_key(|(_, count)| **count).map(|(text, _)| text.clone()).unwrap_or_default()
        };
        for cell in &mut cells {
            if let Some(ways) = spellings.get(&folded(cell)) {
                **cell = commonest(ways);
            }
        }
        reading.notes.push(format!(
            "Results that differ only in their capitals or a full stop are read as one: {}.",
            quoted_list(&spellings.values().map(commonest).collect::<Vec<_>>())
        ));
    }
}
