//! The sheets of an ods workbook.

use super::DAMAGED;
use super::worksheet::{Position, Worksheet, spelt};
use calamine::{Ods, Reader};
use dice::Limit;
use dice::limits::{TABLE_BYTES, TABLE_CELLS};
use quick_xml::events::{BytesStart, Event};
use std::io::Cursor;

/// `content` is the part of the file that holds its cells.
pub fn read(bytes: &[u8], content: &[u8]) -> Result<Vec<Worksheet>, String> {
    let survey = Survey::of(content)?;
    let mut book = Ods::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let mut sheets: Vec<Worksheet> = book.sheets_metadata().iter().map(Worksheet::new).collect();
    for (sheet, merged) in sheets.iter_mut().zip(survey.merged) {
        let range = book.worksheet_range(&sheet.name).map_err(|_| DAMAGED)?;
        let (top, left) = range.start().unwrap_or_default();
        let cells =
            range.used_cells().map(|(row, column, data)| ((top + row as u32, left + column as u32), spelt(data)));
        sheet.cells = cells.filter(|(_, text)| !text.is_empty()).collect();
        sheet.merged = merged;
    }
    Ok(sheets)
}

/// What the workbook reader does not look at: merged cells, and repeats. One short line can stand for a million cells,
/// and it would make them all.
#[derive(Default)]
struct Survey {
    /// For each sheet.
    merged: Vec<Vec<[Position; 2]>>,
    /// Of the present sheet and row, so far.
    rows: u64,
    columns: u64,
    widest: u64,
    /// How many times the present row and cell are repeated.
    copies: [u64; 2],
    cells_in_this_sheet: u64,
    cells_in_earlier_sheets: u64,
    bytes: u64,
}

fn times(element: &BytesStart, name: &str) -> u64 {
    let count = element.try_get_attribute(name).ok().flatten();
    count.map_or(1, |count| count.value.parse::<u32>().unwrap_or(u32::MAX).into())
}

impl Survey {
    fn of(content: &[u8]) -> Result<Self, String> {
        let mut reader = quick_xml::Reader::from_reader(content);
        let mut survey = Self { copies: [1, 1], ..Self::default() };
        loop {
            match reader.read_event().map_err(|_| DAMAGED)? {
                Event::Start(element) | Event::Empty(element) => survey.take(&element),
                Event::Text(text) => survey.add_bytes(text.len() as u64),
                Event::Eof if survey.bytes > TABLE_BYTES as u64 => return Err(Limit::TableSize.to_string()),
                Event::Eof => return Ok(survey),
                _ => {}
            }
            if survey.cells_in_earlier_sheets.saturating_add(survey.cells_in_this_sheet) > TABLE_CELLS as u64 {
                return Err(Limit::TableCells.to_string());
            }
        }
    }

    fn add_bytes(&mut self, bytes: u64) {
        self.bytes =
            self.bytes.saturating_add(bytes.saturating_mul(self.copies[0]).saturating_mul(self.copies[1].max(1)));
    }

    fn take(&mut self, element: &BytesStart) {
        match element.name().as_ref() {
            "table:table" => {
                self.cells_in_earlier_sheets += std::mem::take(&mut self.cells_in_this_sheet);
                (self.rows, self.widest) = (0, 0);
                self.merged.push(Vec::new());
            }
            "table:table-row" => {
                self.copies = [times(element, "table:number-rows-repeated"), 0];
                self.rows += self.copies[0];
                self.columns = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => self.take_cell(element),
            "text:s" => self.add_bytes(times(element, "text:c")),
            _ => {}
        }
    }

    fn take_cell(&mut self, element: &BytesStart) {
        let first = [self.rows.saturating_sub(self.copies[0]), self.columns];
        self.copies[1] = times(element, "table:number-columns-repeated");
        self.columns += self.copies[1];
        let gives_a_value = |key: &str| key.starts_with("office:") || key == "table:formula";
        if !element.attributes().flatten().any(|attribute| gives_a_value(attribute.key.as_ref())) {
            return;
        }
        self.widest = self.widest.max(self.columns);
        self.cells_in_this_sheet = self.rows.saturating_mul(self.widest);
        let span = [times(element, "table:number-rows-spanned"), times(element, "table:number-columns-spanned")];
        let place = |[row, column]: [u64; 2]| (row.min(u32::MAX.into()) as u32, column.min(u32::MAX.into()) as u32);
        if let Some(merged) = self.merged.last_mut().filter(|_| span != [1, 1]) {
            merged.push([place(first), place([0, 1].map(|side| (first[side] + span[side]).saturating_sub(1)))]);
        }
    }
}
