//! The sheets of an xlsx workbook.

use super::DAMAGED;
use super::worksheet::{Worksheet, spelt};
use calamine::{Reader, Xlsx, XlsxError};
use dice::Limit;
use dice::limits::{TABLE_BYTES, TABLE_CELLS};
use std::io::Cursor;

pub fn read(bytes: &[u8]) -> Result<Vec<Worksheet>, String> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let mut sheets: Vec<Worksheet> = book.sheets_metadata().iter().map(Worksheet::new).collect();
    let mut count = 0;
    for sheet in &mut sheets {
        let merged = book.merge_cells_by_sheet_name(&sheet.name).unwrap_or_default();
        sheet.merged = merged.iter().map(|cell| [cell.start, cell.end]).collect();
        // A sheet that holds only a chart has no cells to read.
        let Ok(mut reader) = book.worksheet_cells_reader(&sheet.name) else { continue };
        // Cell by cell, since `worksheet_range` refuses a sheet for one `#SPILL!`, and fills in every blank up to a stray cell.
        let mut place = (0, 0);
        loop {
            let text = match reader.next_cell() {
                Ok(Some(cell)) => {
                    place = cell.get_position();
                    spelt(&cell.get_value().clone().into())
                }
                Ok(None) => break,
                // The reader loses the place of an error value that is new to it. In a table, it is the next along.
                Err(XlsxError::CellError(error)) => {
                    place.1 = place.1.saturating_add(1);
                    let is_in_a_table =
                        (1..=place.0.min(100)).any(|up| sheet.cells.contains_key(&(place.0 - up, place.1)));
                    if is_in_a_table { error } else { String::new() }
                }
                Err(_) => return Err(DAMAGED.into()),
            };
            count += text.len().div_ceil(TABLE_BYTES / TABLE_CELLS);
            if count > TABLE_CELLS {
                return Err(Limit::TableCells.to_string());
            }
            sheet.cells.extend((!text.is_empty()).then_some((place, text)));
        }
    }
    Ok(sheets)
}
