//! A saved file as text: any common encoding, or the sheets of an xlsx or ods workbook.

mod encoding;
mod ods;
mod worksheet;
mod xlsx;

use crate::SheetText;
pub use encoding::text;

use dice::Limit;
use dice::limits::TABLE_BYTES;
use std::io::{Cursor, Read};

const DAMAGED: &str = "This workbook cannot be read. Save it again as xlsx, ods or CSV.";

/// Each sheet that has anything in it and is not hidden, by name. A text file is one sheet with no name.
pub fn sheets(bytes: &[u8]) -> Result<Vec<SheetText>, String> {
    read(bytes, false)
}

/// The same, with the hidden ones.
pub fn all_sheets(bytes: &[u8]) -> Result<Vec<SheetText>, String> {
    read(bytes, true)
}

fn read(bytes: &[u8], takes_hidden: bool) -> Result<Vec<SheetText>, String> {
    if bytes.len() > TABLE_BYTES {
        return Err(Limit::TableSize.to_string());
    } else if bytes.starts_with(&[0xd0, 0xcf, 0x11, 0xe0]) {
        return Err("This is an old xls workbook, or one with a password. Save it as xlsx, ods or CSV.".into());
    } else if !bytes.starts_with(b"PK\x03\x04") {
        return SheetText::of_text(text(bytes));
    }
    let mut sheets = match unpacked_content(bytes)? {
        Some(content) => ods::read(bytes, &content)?,
        None => xlsx::read(bytes)?,
    };
    sheets.retain(|sheet| !sheet.cells.is_empty());
    if !takes_hidden && sheets.iter().any(|sheet| !sheet.is_hidden) {
        sheets.retain(|sheet| !sheet.is_hidden);
    }
    if sheets.is_empty() {
        return Err("This workbook is empty.".into());
    }
    sheets.into_iter().map(|sheet| Ok(SheetText { name: sheet.name.clone(), text: sheet.into_text()? })).collect()
}

/// Unpacks every part, since a zip can lie about its sizes. Gives the cells' part of an ods file.
fn unpacked_content(bytes: &[u8]) -> Result<Option<Vec<u8>>, String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let mut left = TABLE_BYTES;
    let mut content = None;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(|_| DAMAGED)?;
        let mut unpacked = Vec::new();
        let is_content = part.name().is_ok_and(|name| name == "content.xml");
        part.take(left as u64 + 1).read_to_end(&mut unpacked).map_err(|_| DAMAGED)?;
        left = left
            .checked_sub(unpacked.len())
            .ok_or_else(|| format!("{} That is its size when unpacked.", Limit::TableSize))?;
        content = content.or(is_content.then_some(unpacked));
    }
    Ok(content)
}
