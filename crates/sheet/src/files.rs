//! A saved file as text: any common encoding, or the sheets of an xlsx or ods workbook.

use calamine::{Data, Ods, Reader, Xlsx};
use dice::Limit;
use dice::limits::{TABLE_BYTES, TABLE_CELLS};
use quick_xml::events::Event;
use std::collections::BTreeMap;
use std::io::{Cursor, Read};

const DAMAGED: &str = "This workbook cannot be read. Save it again as xlsx, ods or CSV.";

/// A cell's row and column, and its text.
type Cells = BTreeMap<(u32, u32), String>;

/// A file's bytes as text, from UTF-8, UTF-16 or an older Western encoding.
pub fn text(bytes: &[u8]) -> String {
    let zeros = |start: usize| {
        bytes.iter().skip(start).step_by(2).take(200).filter(|byte| **byte == 0).count() * 4 > bytes.len().min(400)
    };
    let encoding = match () {
        () if zeros(1) && !zeros(0) => encoding_rs::UTF_16LE,
        () if zeros(0) && !zeros(1) => encoding_rs::UTF_16BE,
        () if std::str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        () => encoding_rs::WINDOWS_1252,
    };
    // A byte order mark overrules the guess.
    encoding.decode(bytes).0.into()
}

/// Each sheet that has anything in it, by name. A text file is one sheet with no name.
pub fn sheets(bytes: &[u8]) -> Result<Vec<(String, String)>, String> {
    if bytes.len() > TABLE_BYTES {
        return Err(Limit::TableSize.to_string());
    } else if bytes.starts_with(&[0xd0, 0xcf, 0x11, 0xe0]) {
        return Err("This is an old xls workbook, or one with a password. Save it as xlsx, ods or CSV.".into());
    } else if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(vec![(String::new(), crate::readable(text(bytes))?)]);
    }
    let sheets = match unpacked_content(bytes)? {
        Some(content) => ods(bytes, &content)?,
        None => xlsx(bytes)?,
    };
    let sheets = sheets
        .into_iter()
        .filter(|(_, cells)| !cells.is_empty())
        .map(|(name, cells)| Ok((name, as_text(&cells)?)))
        .collect::<Result<Vec<_>, String>>()?;
    if sheets.is_empty() { Err("This workbook is empty.".into()) } else { Ok(sheets) }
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

fn xlsx(bytes: &[u8]) -> Result<Vec<(String, Cells)>, String> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let mut sheets = Vec::new();
    let mut count = 0;
    for name in book.sheet_names() {
        // A sheet that holds only a chart has no cells to read.
        let (Ok(mut reader), mut cells) = (book.worksheet_cells_reader(&name), Cells::new()) else { continue };
        while let Some(cell) = reader.next_cell().map_err(|_| DAMAGED)? {
            let text = spelt(&cell.get_value().clone().into());
            count += text.len().div_ceil(TABLE_BYTES / TABLE_CELLS);
            if count > TABLE_CELLS {
                return Err(Limit::TableCells.to_string());
            }
            cells.extend((!text.is_empty()).then_some((cell.get_position(), text)));
        }
        sheets.push((name, cells));
    }
    Ok(sheets)
}

fn ods(bytes: &[u8], content: &[u8]) -> Result<Vec<(String, Cells)>, String> {
    check_repeats(content)?;
    let mut book = Ods::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let cells = |range: calamine::Range<Data>| {
        range.used_cells().map(|(row, column, data)| ((row as u32, column as u32), spelt(data))).collect()
    };
    Ok(book.worksheets().into_iter().map(|(name, range)| (name, cells(range))).collect())
}

/// In an ods file one short line can stand for a million cells, and the workbook reader would make them all.
fn check_repeats(content: &[u8]) -> Result<(), String> {
    let (mut reader, [mut rows, mut columns, mut widest, mut sheet, mut earlier, mut weight]) =
        (quick_xml::Reader::from_reader(content), [0u64; 6]);
    let mut copies = [1u64; 2];
    loop {
        let element = match reader.read_event().map_err(|_| DAMAGED)? {
            Event::Start(element) | Event::Empty(element) => element,
            Event::Text(text) => {
                weight = weight.saturating_add((text.len() as u64).saturating_mul(copies[0]).saturating_mul(copies[1]));
                continue;
            }
            Event::Eof if weight > TABLE_BYTES as u64 => return Err(Limit::TableSize.to_string()),
            Event::Eof => return Ok(()),
            _ => continue,
        };
        let attribute = |name: &str| element.try_get_attribute(name).ok().flatten();
        let times =
            |name: &str| attribute(name).map_or(1, |count| count.value.parse::<u32>().unwrap_or(u32::MAX).into());
        match element.name().as_ref() {
            "table:table" => (earlier, rows, widest, sheet) = (earlier + sheet, 0, 0, 0),
            "table:table-row" => {
                (rows, columns, copies) =
                    (rows + times("table:number-rows-repeated"), 0, [times("table:number-rows-repeated"), 0])
            }
            "table:table-cell" | "table:covered-table-cell" => {
                copies[1] = times("table:number-columns-repeated");
                columns += copies[1];
                if element.attributes().flatten().any(|attribute| {
                    attribute.key.as_ref().starts_with("office:") || attribute.key.as_ref() == "table:formula"
                }) {
                    widest = widest.max(columns);
                    sheet = rows.saturating_mul(widest);
                }
            }
            "text:s" => {
                weight =
                    weight.saturating_add(times("text:c").saturating_mul(copies[0]).saturating_mul(copies[1].max(1)))
            }
            _ => {}
        }
        if earlier.saturating_add(sheet) > TABLE_CELLS as u64 {
            return Err(Limit::TableCells.to_string());
        }
    }
}

/// A time or a date is spelt as a spreadsheet shows it, so that the table reader can say what happened.
fn spelt(data: &Data) -> String {
    match data {
        Data::Float(number) => format!("{number:.9}").trim_end_matches('0').trim_end_matches('.').into(),
        Data::DateTime(moment) if moment.as_f64().abs() < 100.0 => {
            let minutes = (moment.as_f64() * 1440.0).round() as i64;
            format!("{:02}:{:02}:00", minutes / 60, minutes % 60)
        }
        Data::DateTime(moment) if (100.0..3e6).contains(&moment.as_f64()) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::DateTimeIso(moment) => moment.chars().take(10).collect(),
        Data::DurationIso(time) => time.trim_start_matches("PT").replace(['H', 'M'], ":").replace('S', ""),
        other => other.to_string(),
    }
}

/// The rows and columns that are in use, with tabs between the cells.
fn as_text(cells: &Cells) -> Result<String, String> {
    let used = |side: fn(&(u32, u32)) -> u32| cells.keys().map(side).collect::<std::collections::BTreeSet<_>>();
    let rows = used(|place| place.0);
    let columns = used(|place| place.1);
    if rows.len().saturating_mul(columns.len()) > TABLE_CELLS {
        return Err(Limit::TableCells.to_string());
    }
    let cell = |place| {
        cells
            .get(&place)
            .map(|text| text.replace(['\t', '\r', '\n'], " "))
            .map(|text| if text.contains('"') { format!("\"{}\"", text.replace('"', "\"\"")) } else { text })
    };
    Ok(rows
        .iter()
        .map(|row| {
            columns.iter().map(|column| cell((*row, *column)).unwrap_or_default()).collect::<Vec<_>>().join("\t") + "\n"
        })
        .collect())
}
