//! A table for another place: a page, a forum, a file or a spreadsheet. In each, users' text stays text.

use crate::snippet::escaped;
use crate::spreadsheet::{self, Value, columns_of_shares};
use crate::{Cell, Run, Table};
use dice::Number;

/// The ways to write a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Cells parted by tabs, for pasting.
    Spreadsheet,
    /// Cells parted by commas.
    Csv,
    /// A `<table>`.
    Html,
    /// A table with pipes.
    Markdown,
    /// A `[table]`, for forums.
    BbCode,
}

impl Format {
    /// In the order in which they are offered.
    pub const ALL: [Self; 5] = [Self::Spreadsheet, Self::Csv, Self::Html, Self::Markdown, Self::BbCode];

    /// What a list of choices calls it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Spreadsheet => "For a spreadsheet",
            Self::Csv => "CSV",
            Self::Html => "HTML",
            Self::Markdown => "Markdown",
            Self::BbCode => "BBCode",
        }
    }

    /// That of its file.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Spreadsheet => "tsv",
            Self::Csv => "csv",
            Self::Html => "html",
            Self::Markdown => "md",
            Self::BbCode => "txt",
        }
    }
}

/// A table as text.
pub fn table(table: &Table, title: &str, format: Format) -> String {
    let head = table.flat_head();
    let rows = || table.rows.iter().map(|row| row.iter().map(|cell| cell.run.text.clone()).collect::<Vec<_>>());
    let joined = |cells: &[String], [before, after]: [&str; 2], safe: fn(&str) -> String| {
        cells.iter().map(|cell| format!("{before}{}{after}", safe(cell))).collect::<String>()
    };
    match format {
        Format::Csv | Format::Spreadsheet => {
            let has_shares = columns_of_shares(table);
            let cell = |(cell, has_shares): (&Cell, &bool)| {
                as_a_number(&cell.run, *has_shares).unwrap_or_else(|| inert(&cell.run.text))
            };
            let cells = table.rows.iter().map(|row| row.iter().zip(&has_shares).map(cell).collect());
            let rows = [head.iter().map(|head| inert(head)).collect()].into_iter().chain(cells).collect();
            sheet::Grid { rows }.joined_by(if format == Format::Csv { "," } else { "\t" }) + "\n"
        }
        Format::Html => {
            let row = |row: Vec<String>| {
                let header = joined(&row[..1], ["<th scope=\"row\">", "</th>"], escaped);
                format!("<tr>{header}{}</tr>\n", joined(&row[1..], ["<td>", "</td>"], escaped))
            };
            let head = joined(&head, ["<th scope=\"col\">", "</th>"], escaped);
            let body = rows().map(row).collect::<String>();
            format!(
                "<table>\n<caption>{}</caption>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody>\n</table>\n",
                escaped(title)
            )
        }
        Format::Markdown => {
            let row = |row: Vec<String>| format!("|{}\n", joined(&row, [" ", " |"], markdown));
            let body: String = rows().map(row).collect();
            format!("{}|---|{}\n{body}", row(head.clone()), "--:|".repeat(head.len() - 1))
        }
        Format::BbCode => {
            let body: String =
                rows().map(|row| format!("[tr]{}[/tr]\n", joined(&row, ["[td]", "[/td]"], bb_code))).collect();
            format!("[table]\n[tr]{}[/tr]\n{body}[/table]\n", joined(&head, ["[th]", "[/th]"], bb_code))
        }
    }
}

/// A spreadsheet takes `1/6` for a date and `<0.0001%` for text, so such a figure is spelt out.
fn as_a_number(run: &Run, column_has_shares: bool) -> Option<String> {
    let plain = run.text.replace('−', "-");
    if is_a_number(&plain) {
        return Some(plain);
    }
    match spreadsheet::number(run, column_has_shares)? {
        // From the fraction, since a float times 100 would gain stray digits.
        Value::Share(_) => Some(format!("{}%", (&Number::parse(run.exact.as_deref()?)? * &100.into()).to_f64())),
        Value::Number(number) => Some(number.to_string()),
        Value::Text(_) => None,
    }
}

/// A table in columns, for a place that has no tables but has a fixed-width font.
pub fn aligned(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|text| text.chars().count()).max();
    let widths: Vec<usize> = (0..).map_while(width).map(|width| width.min(60)).collect();
    let cell = |(column, (text, width)): (usize, (&String, &usize))| {
        if column == 0 { format!("{text:width$}") } else { format!("  {text:>width$}") }
    };
    rows.iter().map(|row| row.iter().zip(&widths).enumerate().map(cell).collect::<String>() + "\n").collect()
}

fn is_a_number(text: &str) -> bool {
    Number::parse_decimal(text.trim_end_matches('%')).is_some()
}

/// Whether a spreadsheet would run this text.
pub fn is_like_a_formula(text: &str) -> bool {
    !is_a_number(text) && text.trim_start().starts_with(['=', '+', '-', '@'])
}

/// A leading apostrophe stops a spreadsheet from reading text as a formula, a date or a time.
pub fn inert(text: &str) -> String {
    let text = text.replace(['\t', '\r', '\n'], " ");
    let is_like_a_date = text.starts_with(|first: char| first.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || "-/:".contains(c));
    if (is_like_a_date && !is_a_number(&text)) || is_like_a_formula(&text) { format!("'{text}") } else { text }
}

/// Text that Markdown will show as it is.
pub fn markdown(text: &str) -> String {
    let marked: String =
        text.chars().flat_map(|c| ["\\`*_[]|~".contains(c).then_some('\\'), Some(c)]).flatten().collect();
    // Markdown needs no more of HTML's escapes than these, and is read as typed.
    marked.replace('&', "&amp;").replace('<', "&lt;").replace(['\r', '\n'], " ")
}

/// The same, for text that starts a line or is a heading.
pub fn markdown_line(text: &str) -> String {
    // Spaces would make it code, or let the marker after them through.
    let mut line = markdown(text.trim());
    // A heading drops the hashes at its end.
    if line.len() > 1 && line.ends_with('#') {
        line.insert(line.len() - 1, '\\');
    }
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = line.len() - rest.len();
    let ends_a_number =
        rest.strip_prefix(['.', ')']).is_some_and(|after| after.chars().next().is_none_or(char::is_whitespace));
    // These would make a list, a heading, a quotation or a rule.
    if (digits > 0 && ends_a_number) || line.starts_with(['#', '-', '+', '>', '=']) {
        line.insert(digits, '\\');
    }
    line
}

/// BBCode has no escape that every forum knows, so square brackets become their full-width forms.
pub fn bb_code(text: &str) -> String {
    text.replace('[', "［").replace(']', "］")
}
