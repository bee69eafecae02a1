//! Undoes what a spreadsheet does to headers: `1:2` becomes a time, and `3-4` or `2-1` a date.

use super::reading::{Choices, Reading, Refusal, Repair, headers_of};
use crate::Header;
use crate::headers::clash;
use crate::respelling::{listed, respelt};
use dice::Number;

const MOST_NAMED: usize = 12;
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

#[derive(Clone, Copy)]
enum Mangled {
    Time(u32, u32),
    /// Its day and its month, which a spreadsheet may have taken in either order.
    Date(u32, u32),
}

pub fn was_mangled(text: &str) -> bool {
    mangled(text).is_some()
}

fn mangled(text: &str) -> Option<Mangled> {
    if text.len() > 30 || !text.contains(|c: char| c.is_ascii_digit()) || listed(text).is_some() {
        return None;
    }
    let lower = text.to_lowercase();
    let parts: Vec<&str> = lower.split(['-', '/', '.', ':', ' ']).filter(|part| !part.is_empty()).collect();
    let small = |part: &str| part.parse::<u32>().ok().filter(|_| part.len() <= 2);
    let month = |part: &str| {
        let starts = |name: &str| part.starts_with(name) && part.chars().count() <= name.chars().count() + 1;
        MONTHS.iter().position(|names| names.split(' ').any(starts)).map(|at| at as u32 + 1)
    };
    let is_a_year = |part: &str| part.len() == 4 && part.parse::<u32>().is_ok_and(|year| (1900..2100).contains(&year));
    let has_two_marks = ['/', '.'].iter().any(|mark| lower.matches(*mark).count() == 2);
    Some(match parts[..] {
        [hours, minutes, ..] if lower.starts_with(&format!("{hours}:{minutes}")) => {
            let is_a_time = (minutes.len() == 2 && minutes.starts_with('0')) || lower.matches(':').count() == 2;
            Mangled::Time(small(hours).filter(|_| is_a_time)?, small(minutes)?)
        }
        [day, name] | [name, day] | [day, name, _] | [name, day, _]
            if small(day).is_some() && month(name).is_some() =>
        {
            Mangled::Date(small(day)?, month(name)?)
        }
        [year, month, day, ..] | [day, month, year, ..] if is_a_year(year) => Mangled::Date(small(day)?, small(month)?),
        [day, month, year] if small(year).is_some() && has_two_marks => Mangled::Date(small(day)?, small(month)?),
        _ => return None,
    })
}

/// One side's headers as they were typed. Dates are ranges if that makes sense, and else odds that rise.
fn as_typed(headers: &[String]) -> Vec<String> {
    let with = |date: &dyn Fn(u32, u32) -> String| {
        let typed = |text: &String| match mangled(text) {
            Some(Mangled::Time(hours, minutes)) => format!("{hours}:{minutes}"),
            Some(Mangled::Date(day, month)) => date(day, month),
            None => text.clone(),
        };
        headers.iter().map(typed).collect::<Vec<_>>()
    };
    let meanings = |texts: &[String]| texts.iter().map(|text| Header::parse(text)).collect::<Vec<_>>();
    let ranges = with(&|day, month| format!("{}-{}", day.min(month), day.max(month)));
    let has_evens = headers.iter().any(|text| matches!(mangled(text), Some(Mangled::Date(day, month)) if day == month));
    if !has_evens && clash(&meanings(&ranges), &ranges, "").is_none() {
        return ranges;
    }
    // Of those that are in order, the best rises, and has the most odds above evens.
    let merit = |odds: &Vec<String>| {
        let values: Vec<Number> =
            meanings(&respelt(odds, "", None).texts).iter().filter_map(Header::value).cloned().collect();
        let rises = values.is_sorted_by(|a, b| a < b);
        (rises || values.is_sorted_by(|a, b| a > b))
            .then(|| (rises, values.iter().filter(|value| **value > Number::ONE).count()))
    };
    let odds = [with(&|day, month| format!("{month}:{day}")), with(&|day, month| format!("{day}:{month}"))];
    odds.into_iter().max_by_key(merit).filter(|odds| merit(odds).is_some()).unwrap_or(ranges)
}

pub fn dates_and_times(reading: &mut Reading, choices: &Choices, refusal: &mut Refusal) {
    let mut changed = Vec::new();
    for side in ["column", "row"] {
        let headers = headers_of(&mut reading.grid, side);
        let texts: Vec<String> = headers.iter().map(|header| header.to_string()).collect();
        if texts.iter().any(|text| was_mangled(text)) {
            for (header, typed) in headers.into_iter().zip(as_typed(&texts)).filter(|(header, typed)| *header != typed)
            {
                changed.push(format!("“{header}” for {typed}"));
                *header = typed;
            }
        }
    }
    changed.truncate(MOST_NAMED);
    let changed = changed.join(", ");
    if !changed.is_empty() && choices.repairs.contains(&Repair::DatesAndTimes) {
        reading.notes.push(format!("Times and dates were turned back into odds and ranges: {changed}."));
    } else if !changed.is_empty() {
        refusal.faults.push(format!("A spreadsheet seems to have turned headers into times or dates: {changed}."));
        refusal.repair = Some(Repair::DatesAndTimes);
    }
    // Results such as `1/2/0` are common, so a result is a date only if it has a month or a year in it.
    let is_a_date = |cell: &str| (cell.len() > 8 || cell.contains(char::is_alphabetic)) && was_mangled(cell);
    if let Some(cells) = super::mend::cells_named(&reading.grid, is_a_date) {
        refusal.faults.push(format!(
            "A spreadsheet seems to have turned these results into dates: {cells}. Format the cells as text and type them again."
        ));
    }
}
