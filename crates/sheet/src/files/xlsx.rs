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
        // Cell by cell, since a whole range would hold every blank up to a stray cell far away.
        while let Some(cell) = reader.next_cell().map_err(|fault| unreadable(&sheet.name, fault))? {
            let text = spelt(&cell.get_value().clone().into());
            count += text.len().div_ceil(TABLE_BYTES / TABLE_CELLS);
            if count > TABLE_CELLS {
                return Err(Limit::TableCells.to_string());
            }
            sheet.cells.extend((!text.is_empty()).then_some((cell.get_position(), text)));
        }
    }
    Ok(sheets)
}

fn unreadable(sheet: &str, fault: XlsxError) -> String {
    match fault {
        XlsxError::CellError(error) => format!(
            "A cell in the sheet “{sheet}” has the error {error}. Mend or clear it, and save the workbook again."
        ),
        _ => DAMAGED.into(),
    }
}
