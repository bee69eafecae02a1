//! Text to rows of cells: finds what parts the cells.

use super::faces::is_a_range;
use super::reading::Refusal;
use crate::{Header, plain};
use dice::Limit;
use dice::limits::TABLE_CELLS;

pub type Rows = Vec<Vec<String>>;

/// The lines that the separator is guessed from.
const SAMPLE: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Separator {
    Mark(u8),
    Bars,
    Equals,
    WideGaps,
    Spaces,
}

pub fn cells(text: &str) -> Result<Rows, Refusal> {
    let text = text
        .replace("\r\n", "\n")
        .replace(['\r', '\u{2028}', '\u{85}'], "\n")
        .replace(['\u{feff}', '\u{1a}'], "")
        .replace(['│', '┃', '║'], "|");
    if text.contains('\0') {
        return Err("This is not a text file. Save the table as CSV, xlsx or ods.".into());
    }
    let is_a_hint = |line: &str| line.trim_matches('"').to_lowercase().starts_with("sep=");
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| {
            !is_ruled(line) && !is_a_hint(line) && !line.chars().all(|c| c.is_whitespace() || ",;|".contains(c))
        })
        .collect();
    if lines.len() > TABLE_CELLS {
        return Err(Limit::TableCells.into());
    }
    let sample = &lines[..lines.len().min(SAMPLE)];
    let score = |separator: Separator| usual_width(&split(sample, separator)).map_or(0, |(_, rows)| rows);
    let has_decimal_commas = sample.iter().all(|line| {
        line.match_indices(',')
            .all(|(at, _)| digit_before(line, at) && line[at + 1..].starts_with(|next: char| next.is_ascii_digit()))
    });
    let marks =
        [Separator::Mark(b'\t'), Separator::Bars, Separator::Mark(b';'), Separator::Mark(b','), Separator::Equals];
    let marks = marks.into_iter().filter(|mark| {
        *mark != Separator::Mark(b',') || !has_decimal_commas || score(Separator::Spaces) < score(*mark)
    });
    let best = |separators: Vec<Separator>| {
        separators
            .into_iter()
            .rev()
            .max_by_key(|separator| score(*separator))
            .filter(|separator| score(*separator) >= 2)
    };
    let spaces = || best(vec![Separator::WideGaps, Separator::Spaces]);
    let mark = best(marks.collect()).filter(|mark| spaces().is_none_or(|spaces| 2 * score(*mark) >= score(spaces)));
    let ragged = || marks_on_two_lines(sample);
    let separator = mark.or_else(ragged).or_else(spaces).ok_or("No table was found here. It needs a row of headers and a row below it, with tabs, commas or spaces between the cells.")?;
    if matches!(separator, Separator::Mark(_))
        && text.matches('"').count() % 2 == 1
        && let Some(line) = lines.iter().find(|line| opens_a_quote(line))
    {
        return Err(format!(
            "A quotation mark is never closed, in the row that starts “{}”.",
            line.chars().take(30).collect::<String>()
        )
        .into());
    }
    let mut rows = split(&lines, separator);
    if matches!(separator, Separator::Spaces | Separator::WideGaps) {
        join_long_corner(&mut rows);
    }
    Ok(rows)
}

fn digit_before(line: &str, at: usize) -> bool {
    line[..at].ends_with(|last: char| last.is_ascii_digit())
}

fn opens_a_quote(line: &str) -> bool {
    line.matches('"').count() % 2 == 1 && line.split([',', ';', '\t']).any(|cell| cell.starts_with('"'))
}

/// For a table so small and ragged that no two rows agree.
fn marks_on_two_lines(lines: &[&str]) -> Option<Separator> {
    [b'\t', b';', b',']
        .into_iter()
        .find(|mark| lines.len() > 1 && lines.iter().all(|line| line.contains(char::from(*mark))))
        .filter(|_| lines.len() < 4)
        .map(Separator::Mark)
}

/// A line of a box, or the line under a Markdown header.
fn is_ruled(line: &str) -> bool {
    let is_drawn = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    (line.contains("--")
        || line.contains("==")
        || line.contains(":-")
        || line.contains("|-|")
        || line.contains(is_drawn))
        && line.chars().all(|c| "+-=|:_ \t".contains(c) || is_drawn(c))
}

/// The commonest length of two cells or more, and how many rows have it.
pub fn usual_width(rows: &[Vec<String>]) -> Option<(usize, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    for row in rows.iter().filter(|row| row.len() > 1) {
        *counts.entry(row.len()).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|(width, rows)| (*rows, *width))
}

fn split(lines: &[&str], separator: Separator) -> Rows {
    let parts = |line: &str, mark: &str| line.split(mark).map(cleaned).collect::<Vec<_>>();
    let row = |line: &&str| match separator {
        Separator::Bars => {
            parts(line.trim().strip_prefix('|').map_or(line, |line| line.strip_suffix('|').unwrap_or(line)), "|")
        }
        Separator::Equals => parts(
            &["=>", "->", "→", " = ", ": "]
                .iter()
                .fold(line.to_string(), |line, mark| line.replace(mark, "="))
                .replace("<=", "≤")
                .replace(">=", "≥"),
            "=",
        ),
        Separator::WideGaps => parts(&plain(line), "  ").into_iter().filter(|cell| !cell.is_empty()).collect(),
        _ => words(&plain(line)),
    };
    let Separator::Mark(mark) = separator else { return lines.iter().map(row).filter(|row| !row.is_empty()).collect() };
    let text = lines.join("\n").replace(&format!("{} \"", char::from(mark)), &format!("{}\"", char::from(mark)));
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(mark).from_reader(text.as_bytes());
    reader.records().flatten().map(|record| record.iter().take(TABLE_CELLS + 1).map(cleaned).collect()).collect()
}

/// Without the marks that Markdown and spreadsheets put round a cell's text.
fn cleaned(cell: &str) -> String {
    let cell = plain(cell).split_whitespace().collect::<Vec<_>>().join(" ");
    let inside = [["**", "**"], ["`", "`"], ["=\"", "\""], ["'", "'"], ["'", ""]]
        .iter()
        .find_map(|[before, after]| cell.strip_prefix(before)?.strip_suffix(after));
    inside.unwrap_or(&cell).replace("\\*", "*")
}

/// Words as cells, but for those that belong together: `5 or less`, `1 to 2`, `< 1`, `No effect`.
fn words(line: &str) -> Vec<String> {
    let words: Vec<&str> = line.split_whitespace().take(TABLE_CELLS + 1).collect();
    let mut cells = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        let belongs = |length: &usize| {
            let phrase = rest[..*length].join(" ");
            let has_a_link = rest[..*length].iter().any(|word| {
                ["to", "or", "and", "<", ">", "<=", ">=", "≤", "≥", ":"].contains(&word.to_lowercase().as_str())
            });
            phrase.eq_ignore_ascii_case("no effect")
                || (has_a_link && matches!(Header::parse(&phrase), Header::Range { .. }))
        };
        let length = (2..=rest.len().min(3)).rev().find(belongs).unwrap_or(1);
        cells.push(cleaned(&rest[..length].join(" ")));
        rest = &rest[length..];
    }
    cells
}

/// `Combat Factor 1 2 3` has one header too many, so its first words are the corner.
fn join_long_corner(rows: &mut Rows) {
    let Some((width, _)) = usual_width(rows) else { return };
    let first_of_body = rows.iter().position(|row| is_a_range(&row[0]) && row.len() == width);
    if let Some(header) =
        first_of_body.and_then(|first| rows.get_mut(first.checked_sub(1)?)).filter(|header| header.len() > width)
    {
        let corner = header.len() - width + 1;
        if !header[..corner].iter().any(|word| is_a_range(word)) {
            let joined = header[..corner].join(" ");
            header.splice(..corner, [joined]);
        }
    }
}
