//! How the text of an input that is rows is read.

use super::among::fill_down;
use super::{Column, ColumnNames, Field, Input, InputKind, Manner, Schema, Setting};
use crate::closest;
use dice::limits::{ROWS, SOURCE_BYTES};
use std::rc::Rc;

impl Schema {
    pub(super) fn read(&self, typed: &str) -> Result<Setting, String> {
        let rows = self.cells(typed)?;
        let row = |(at, cells): (usize, &Vec<String>)| {
            self.fields.iter().zip(cells).map(|(field, text)| field.read(at, rows.len(), text)).collect()
        };
        rows.iter().enumerate().map(row).collect::<Result<_, _>>().map(Setting::Rows)
    }

    /// The names of the fields, and then each row as it would be typed.
    pub fn texts(&self, rows: &[Rc<[Setting]>]) -> Vec<Vec<String>> {
        let mut texts = vec![self.fields.iter().map(|field| field.input.name.clone()).collect()];
        for row in rows {
            texts.push(self.fields.iter().zip(&**row).map(|(field, value)| field.input.kind.typed(value)).collect());
        }
        texts
    }

    /// What its columns may be headed.
    pub fn column_names(&self) -> ColumnNames {
        ColumnNames::new(&self.fields, &self.ignored)
    }

    /// The text of every field of each row, which is empty where it is left out. With no header, as a rule's own text
    /// or an early link may have them, the fields are taken in order.
    pub fn cells(&self, typed: &str) -> Result<Vec<Vec<String>>, String> {
        if typed.len() > SOURCE_BYTES {
            return Err(dice::Limit::SourceSize.to_string());
        }
        let sheet = self.column_names().read(typed);
        let columns = match &sheet.header {
            Some(header) => self.columns(header)?,
            None => (0..self.fields.len()).map(Column::Field).collect(),
        };
        if sheet.rows.len() > ROWS {
            return Err(format!("Row {} passes the limit of {ROWS} rows.", ROWS + 1));
        }
        let spread = |(row, number): (Vec<String>, usize)| {
            let mut cells = vec![String::new(); self.fields.len()];
            for (column, text) in row.into_iter().enumerate().filter(|(_, text)| !text.is_empty()) {
                match columns.get(column) {
                    Some(Column::Field(field)) => cells[*field] = text,
                    Some(Column::Ignored) => {}
                    Some(Column::Unknown) | None => {
                        let column = column + 1;
                        return Err(format!("Row {number} has “{text}” in column {column}, which has no header."));
                    }
                }
            }
            Ok(cells)
        };
        let mut rows: Vec<_> = sheet.rows.into_iter().zip(1..).map(spread).collect::<Result<_, _>>()?;
        if let Some(within) = self.within() {
            fill_down(&mut rows, within.field);
        }
        Ok(rows)
    }

    /// Says so if a text has rows, and no header to tell what their columns are.
    pub fn check_for_a_header(&self, typed: &str) -> Result<(), String> {
        let sheet = self.column_names().read(typed);
        if sheet.header.is_some() || sheet.rows.is_empty() {
            return Ok(());
        }
        Err(format!("Nothing says what the columns are. Put a first row that names them, from: {}.", self.names()))
    }

    fn names(&self) -> String {
        self.fields.iter().map(|field| field.input.name.as_str()).collect::<Vec<_>>().join(", ")
    }

    fn columns(&self, header: &[String]) -> Result<Vec<Column>, String> {
        let columns = self.column_names().columns(header);
        for (at, (column, name)) in columns.iter().zip(header).enumerate() {
            if matches!(column, Column::Field(_)) && columns[..at].contains(column) {
                return Err(format!("There are two columns for “{name}”."));
            } else if *column == Column::Unknown && !name.is_empty() {
                let names = self.fields.iter().map(|field| field.input.name.as_str());
                return Err(match closest(&name.to_lowercase(), names) {
                    Some(near) => format!("A row has no field “{name}”. Did you mean “{near}”?"),
                    None => format!(
                        "A row has no field “{name}”. Take that column out, or head it with one of: {}.",
                        self.names()
                    ),
                });
            }
        }
        Ok(columns)
    }
}

impl Field {
    /// Its input in the row at this place, among so many rows.
    pub fn in_row(&self, row: usize, rows: usize) -> Input {
        let mut input = self.input.clone();
        if let (Some(pointer), InputKind::Choice(choices)) = (&input.pointer, &mut input.kind) {
            let last = if pointer.is_to_an_earlier_row { row } else { rows };
            choices.extend((1..=last as i64).map(|place| Setting::Number(place.into())));
        }
        input
    }

    /// Reads one of its cells, in the row at this place among so many. A blank is its default.
    pub fn read(&self, row: usize, rows: usize, typed: &str) -> Result<Setting, String> {
        if let Some(place) = typed.trim().parse::<usize>().ok().filter(|_| self.input.pointer.is_some()) {
            let reason = match (1..=rows).contains(&place) {
                true => format!("Row {place} does not come before this one."),
                false => format!("There is no row {place}."),
            };
            let fault = |_| format!("Row {}, {}: {reason} Choose again.", row + 1, self.input.label);
            return self.in_row(row, rows).read(typed).map_err(fault);
        }
        if typed.trim().is_empty() && self.input.among.is_some() {
            return Err(format!("Row {}, {}: Say which one it belongs to.", row + 1, self.input.label));
        } else if typed.trim().is_empty() {
            return Ok(self.input.default.clone());
        }
        let read = |typed: &str| self.input.read(typed);
        read(typed)
            .or_else(|fault| self.as_on_a_sheet(typed).and_then(|plainer| read(&plainer).ok()).ok_or(fault))
            .map_err(|fault| format!("Row {}, {}: {fault}", row + 1, self.input.label))
    }

    /// What players' sheets mean by a dash, a cross or a mark for inches.
    fn as_on_a_sheet(&self, typed: &str) -> Option<String> {
        let text = sheet::plain(typed).to_lowercase();
        let is_nothing = ["-", "--", "n/a", "na", "none"].contains(&text.as_str());
        match &self.input.kind {
            InputKind::Tick if ["x", "y", "×", "✓", "✔", "✗", "✘", "☑"].contains(&text.as_str()) => {
                Some("true".into())
            }
            InputKind::Tick => (is_nothing || text == "n" || text == "☐").then(|| "false".into()),
            // A field that is folded away is an extra, which starts as none at all.
            kind if is_nothing && self.heading.is_some() => Some(kind.typed(&self.input.default)),
            InputKind::Number(_) if is_nothing => Some("0".into()),
            InputKind::Number(_) => Some(text.trim_end_matches(['"', '”', '″', '\'']).into()),
            _ => (is_nothing && self.input.manner == Manner::Roll).then(|| "0".into()),
        }
    }
}
