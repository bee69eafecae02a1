//! Finds the table among titles, legends and spacers, and sets aside what is not a result.

use super::dice_guess::names_the_roll;
use super::faces::is_a_range;
use super::reading::{Choices, Reading, Refusal, quoted_list};
use super::split::{Rows, usual_width};

const SUMMARIES: [&str; 25] = [
    "expected", "average", "avg", "mean", "ev", "min", "max", "minimum", "maximum", "least", "most", "total", "totals",
    "sum", "median", "sd", "stdev", "std", "variance", "notes", "note", "comment", "comments", "remark", "remarks",
];

fn is_a_summary(header: &str) -> bool {
    header
        .to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .find(|word| !word.is_empty())
        .is_some_and(|word| SUMMARIES.contains(&word))
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn spelt(row: &[String]) -> String {
    row.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(" ")
}

/// Drops the columns that are empty, or that hold nothing but a title or a legend.
fn without_spacers(mut rows: Rows) -> Rows {
    let is_lone = |row: &Vec<String>| filled(row) == 1 && !row.iter().any(|cell| is_a_range(cell));
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_used: Vec<bool> = (0..widest)
        .map(|column| rows.iter().any(|row| row.get(column).is_some_and(|cell| !cell.is_empty()) && !is_lone(row)))
        .collect();
    for row in &mut rows {
        let lone = is_lone(row).then(|| spelt(row));
        *row = row.drain(..).zip(&is_used).filter(|(_, is_used)| **is_used).map(|(cell, _)| cell).collect();
        if let Some(text) = lone.filter(|_| filled(row) == 0) {
            *row = vec![text];
        }
    }
    rows.retain(|row| filled(row) > 0);
    rows
}

pub fn find(rows: Rows, choices: &Choices, reading: &mut Reading) -> Result<(), Refusal> {
    let mut rows = without_spacers(rows);
    let no_table = || {
        Refusal::from(
            "No table was found here. It needs a row of headers and a row below it, with two cells or more in each.",
        )
    };
    let (width, _) = usual_width(&rows).ok_or_else(no_table)?;
    let is_full = |row: &Vec<String>| row.len() + 1 >= width && 2 * filled(&row[1..]) > width - 1;
    let has_ranges =
        2 * rows.iter().filter(|row| is_a_range(&row[0])).count() >= rows.iter().filter(|row| is_full(row)).count();
    let first_range =
        rows.iter().position(|row| has_ranges && is_a_range(&row[0]) && row.len() > 1).unwrap_or(rows.len());
    let mut above = (0..first_range).filter(|at| is_full(&rows[*at]));
    let is_wide = |at: &usize| rows[*at].len() >= width && filled(&rows[*at][1..]) >= width - 1;
    let header =
        if has_ranges && width <= 3 { above.next_back() } else { above.clone().find(is_wide).or(above.next_back()) };
    let header = match header {
        Some(header) => header,
        None if first_range == rows.len() => return Err(no_table()),
        None if width == 2 => {
            rows.insert(first_range, vec!["Roll".into(), "Result".into()]);
            first_range
        }
        None if rows[first_range].len() + 1 == width => first_range,
        None => {
            return Err(format!(
                "The table has no row of column headers above the row for “{}”. Add one.",
                rows[first_range][0]
            )
            .into());
        }
    };
    let titles: Vec<String> = rows.drain(..header).map(|row| spelt(&row)).collect();
    if rows[0].len() + 1 == width && rows[1..].iter().all(|row| row.len() != rows[0].len()) && is_a_range(&rows[0][0]) {
        rows[0].insert(0, String::new());
    }
    let head = rows[0].clone();
    let mut aside = Vec::new();
    for row in rows.split_off(1) {
        let is_words = !is_a_range(&row[0])
            && (row[0].contains('=')
                || row.len() == 1
                || (has_ranges
                    && (row.len() != head.len()
                        || names_the_roll(&row[0]) && !row[0].contains(' ')
                        || filled(&row) == 1
                        || (row[0].is_empty() && !is_full(&row)))));
        let sums_up = has_ranges && is_a_summary(&row[0]);
        reading.has_summaries |= sums_up;
        let is_a_short_row = row.len() > 1
            && row.len() != head.len()
            && row[0].split(' ').count() <= 2
            && row[0].contains(|c: char| c.is_ascii_digit())
            && !row[0].contains('=');
        if (is_words && !is_a_short_row) || row == head || (sums_up && !choices.keeps_summaries) {
            aside.push(spelt(&row))
        } else {
            rows.push(row)
        }
    }
    if rows.len() < 2 {
        return Err(no_table());
    }
    reading
        .notes
        .extend((!titles.is_empty()).then(|| format!("Set aside, above the table: {}.", quoted_list(&titles))));
    reading
        .notes
        .extend((!aside.is_empty()).then(|| format!("Set aside, as no row of results: {}.", quoted_list(&aside))));
    (reading.title, reading.grid.rows) = (titles.into_iter().next(), rows);
    Ok(())
}

/// A first column that repeats itself holds results, so the roll may stand further along.
pub fn bring_the_roll_forward(reading: &mut Reading) {
    let rows = &mut reading.grid.rows;
    let is_the_roll =
        |column: &usize| names_the_roll(&rows[0][*column]) && rows[1..].iter().all(|row| is_a_range(&row[*column]));
    let firsts: std::collections::BTreeSet<_> = rows.iter().map(|row| &row[0]).collect();
    if let Some(column) =
        (1..rows[0].len()).find(is_the_roll).filter(|_| firsts.len() < rows.len() && !names_the_roll(&rows[0][0]))
    {
        for row in rows.iter_mut() {
            row[..=column].rotate_right(1);
        }
        reading.notes.push(format!("The column “{}” was moved to the front, as the roll.", rows[0][0]));
    }
}

/// Averages and the like beside the results, and the roll repeated down the far side.
pub fn set_columns_aside(choices: &Choices, reading: &mut Reading) {
    let rows = &mut reading.grid.rows;
    let head = rows[0].clone();
    let has_results = head[1..].iter().filter(|header| !is_a_summary(header)).count() > 1;
    let repeats = |column: usize| {
        (head[column].is_empty() || head[column].eq_ignore_ascii_case(&head[0]))
            && rows[1..].iter().all(|row| row[column] == row[0])
    };
    let sums_up = |column: usize| has_results && is_a_summary(&head[column]);
    reading.has_summaries |= (1..head.len()).any(sums_up);
    let aside: Vec<bool> = (0..head.len())
        .map(|column| {
            column > 0 && head.len() > 2 && (repeats(column) || (sums_up(column) && !choices.keeps_summaries))
        })
        .collect();
    let names: Vec<String> = head
        .iter()
        .zip(&aside)
        .filter(|(_, is_aside)| **is_aside)
        .map(|(name, _)| if name.is_empty() { "the repeated roll".into() } else { name.clone() })
        .collect();
    if !names.is_empty() && names.len() + 1 < head.len() {
        for row in rows.iter_mut() {
            *row = row.drain(..).zip(&aside).filter(|(_, is_aside)| !**is_aside).map(|(cell, _)| cell).collect()
        }
        reading.notes.push(format!("Set aside, as no column of results: {}.", quoted_list(&names)));
    }
}
