//! Rows that were pasted: how they were read, and which field the user says each column is for.

use crate::datasheet::Datasheet;
use crate::rows;
use card::{FieldForm, RowsForm};
use dice::limits::{ROWS, SOURCE_BYTES};
use lang::Column;
use lang::prose::listed;

/// A preview of more columns or lines than these could not be gone through by hand.
const MOST_COLUMNS: usize = 40;
const MOST_LINES: usize = 2 * ROWS;
const CELLS_IN_A_SAMPLE: usize = 2;

/// A text in the box for rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paste {
    /// As it was typed.
    pub text: String,
    /// From the left.
    pub columns: Vec<PastedColumn>,
    /// From the top.
    pub lines: Vec<PastedLine>,
    /// It is written as the form itself writes rows, so there is nothing to explain.
    pub is_plain: bool,
    /// Its header tells all, so it can be used without a question.
    pub is_clear: bool,
    /// What was passed over in reading it, and any doubts.
    said: Vec<String>,
    /// The limit that it passes.
    refusal: Option<String>,
}

/// One column of a paste.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedColumn {
    header: String,
    /// What it is for.
    pub purpose: Column,
}

/// One line of a paste.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedLine {
    cells: Vec<String>,
    /// It is ticked to be used.
    pub is_a_row: bool,
}

impl Paste {
    /// Reads a text for these rows. No column is matched on a guess.
    pub fn read(form: &RowsForm, text: &str) -> Self {
        let refused = |reason: String| Self { text: text.into(), refusal: Some(reason), ..Self::default() };
        if text.len() > SOURCE_BYTES {
            return refused(dice::Limit::SourceSize.to_string());
        }
        let is_too_long = text.lines().filter(|line| !line.trim().is_empty()).count() > MOST_LINES;
        let sheet = (!is_too_long).then(|| Datasheet::read(form, text));
        let Some(mut sheet) = sheet.filter(|sheet| sheet.header.len() <= MOST_COLUMNS) else {
            return refused(format!("That is too much to read: at most {MOST_LINES} lines of {MOST_COLUMNS} columns."));
        };
        let is_plain = rows::under_names(form, text).is_some();
        let widest = sheet.rows.iter().map(|row| filled(row)).max().unwrap_or(0);
        // A line with few cells is a heading or a total.
        let are_rows: Vec<bool> = sheet.rows.iter().map(|row| is_plain || 2 * filled(row) >= widest).collect();
        if !is_plain {
            sheet.join_namesakes(form);
            sheet.spread_keywords(form);
        }
        let Datasheet { header, rows, remarks, doubts } = sheet;
        let has_no_doubt =
            doubts.is_empty() && header.iter().any(|name| !name.is_empty()) && !are_rows.contains(&false);
        let mut paste = Self { text: text.into(), said: [remarks, doubts].concat(), ..Self::default() };
        for (at, name) in header.into_iter().enumerate() {
            let named = match form.columns.column(&name) {
                Column::Field(field) if paste.fields().any(|own| own == field) => Column::Unknown,
                named => named,
            };
            let is_empty = named == Column::Unknown && rows.iter().all(|row| row[at].is_empty());
            paste.columns.push(PastedColumn { header: name, purpose: if is_empty { Column::Ignored } else { named } });
        }
        paste.lines = rows.into_iter().zip(are_rows).map(|(cells, is_a_row)| PastedLine { cells, is_a_row }).collect();
        // A list of names would get its figures from the starting values. The form's own text leaves out only those.
        let main = form.fields.iter().filter(|field| field.heading.is_none()).count();
        let has_a_profile = paste.fields().count() >= if is_plain { main.min(2) } else { main / 2 + 1 };
        paste.is_clear = has_no_doubt && has_a_profile && paste.rows(form).is_ok();
        paste.is_plain = is_plain && paste.is_clear;
        paste
    }

    /// Whether it differs from the text before it only as typing would leave it: by a keystroke, or within one cell.
    pub fn is_typed_into(&self, before: &str) -> bool {
        let [before, now] = [before, &self.text].map(str::as_bytes);
        let start = before.iter().zip(now).take_while(|(a, b)| a == b).count();
        let end = before[start..].iter().rev().zip(now[start..].iter().rev()).take_while(|(a, b)| a == b).count();
        let changed = [before, now].map(|text| &text[start..text.len() - end]).concat();
        changed.len() == 1 || !changed.iter().any(|byte| b",;\t\n".contains(byte))
    }

    fn ticked(&self) -> impl Iterator<Item = &Vec<String>> {
        self.lines.iter().filter(|line| line.is_a_row).map(|line| &line.cells)
    }

    fn fields(&self) -> impl Iterator<Item = usize> {
        self.columns.iter().filter_map(|own| if let Column::Field(field) = own.purpose { Some(field) } else { None })
    }

    /// Says what a column is for. Any other that was for the same field has to be chosen again.
    pub fn choose(&mut self, at: usize, chosen: Column) {
        for (place, column) in self.columns.iter_mut().map(|own| &mut own.purpose).enumerate() {
            if place == at {
                *column = chosen;
            } else if *column == chosen && chosen != Column::Ignored {
                *column = Column::Unknown;
            }
        }
    }

    /// The rows as the form's own text, or what is still to be settled.
    pub fn rows(&self, form: &RowsForm) -> Result<String, String> {
        let lines: Vec<&Vec<String>> = self.ticked().collect();
        let is_open = |at: &usize| {
            self.columns[*at].purpose == Column::Unknown && lines.iter().any(|cells| !cells[*at].is_empty())
        };
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        } else if lines.is_empty() {
            return Err("There is no row in it yet.".into());
        } else if lines.len() > ROWS {
            return Err(format!("There are {} rows, and the limit is {ROWS}. Untick some.", lines.len()));
        } else if let Some(at) = (0..self.columns.len()).find(is_open) {
            return Err(format!("Say what {} is for, or leave it out.", self.name(at)));
        } else if self.fields().next().is_none() {
            return Err("Every column is left out.".into());
        }
        let spread = |cells: &Vec<String>| {
            let column = |field: usize| self.columns.iter().position(|own| own.purpose == Column::Field(field));
            (0..form.fields.len()).map(|field| column(field).map(|at| cells[at].clone()).unwrap_or_default()).collect()
        };
        Ok(rows::text(form, lines.into_iter().map(spread).collect(), false))
    }

    /// What a column goes by: its header, or else its place.
    fn name(&self, at: usize) -> String {
        match self.columns[at].header.as_str() {
            "" => format!("column {}", at + 1),
            header => format!("“{header}”"),
        }
    }

    /// A column's header and its first few cells: `BS: 3+, 4+`.
    pub fn sample(&self, at: usize) -> String {
        let Some(PastedColumn { header, .. }) = self.columns.get(at) else { return String::new() };
        let cells = self.ticked().map(|cells| cells[at].as_str());
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).take(CELLS_IN_A_SAMPLE).collect();
        let header = if header.is_empty() { format!("Column {}", at + 1) } else { header.clone() };
        format!("{header}: {}", if cells.is_empty() { "empty".into() } else { cells.join(", ") })
    }

    /// A line's cells.
    pub fn line(&self, at: usize) -> String {
        let cells = self.lines.get(at).into_iter().flat_map(|line| &line.cells).filter(|cell| !cell.is_empty());
        cells.map(String::as_str).collect::<Vec<_>>().join(" · ")
    }

    /// What was passed over, and what the paste does not say.
    pub fn remarks(&self, form: &RowsForm) -> Vec<String> {
        let is_missing =
            |(at, field): &(usize, &FieldForm)| field.heading.is_none() && self.fields().all(|own| own != *at);
        let missing = form.fields.iter().enumerate().filter(is_missing);
        let missing: Vec<String> = missing.map(|(_, field)| format!("{} ({})", field.label, spoken(field))).collect();
        let is_worth_saying = !missing.is_empty() && self.fields().next().is_some();
        let missing = format!("With no column, these have their starting values: {}.", listed(&missing, "and"));
        self.said.iter().cloned().chain(is_worth_saying.then_some(missing)).collect()
    }
}

fn spoken(field: &FieldForm) -> &str {
    match field.tick {
        Some(true) => "yes",
        Some(false) => "no",
        None if field.default.is_empty() => "blank",
        None => &field.default,
    }
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}
