//! A table as bare text cells, to and from CSV.

use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::io::{Cursor, SeekFrom};

type Reader = csv::Reader<Cursor<Vec<u8>>>;

thread_local! {
    /// With its separator, and no text. Making one takes far longer than reading a page's table.
    static LAST_READER: Cell<Option<(u8, Reader)>> = const { Cell::new(None) };
}

fn reader(separator: u8) -> Reader {
    csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(Cursor::default())
}

/// Rows of text cells, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    /// From the top. They may differ in length.
    pub rows: Vec<Vec<String>>,
}

impl Grid {
    /// Reads CSV. Empty rows are left out.
    pub fn read(text: &str) -> Self {
        Self::parted_by(b',', text).0
    }

    /// The same, with the byte at which each row starts.
    pub fn read_with_starts(text: &str) -> (Self, Vec<usize>) {
        Self::parted_by(b',', text)
    }

    /// Reads cells that are parted by tabs, semicolons or commas, whichever the first line has most of.
    pub fn read_pasted(text: &str) -> Self {
        let top = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let count = |separator: &u8| top.bytes().filter(|byte| byte == separator).count();
        let separator =
            if top.contains('\t') { b'\t' } else { [b';', b','].into_iter().max_by_key(count).unwrap_or(b',') };
        Self::parted_by(separator, text).0
    }

    fn parted_by(separator: u8, text: &str) -> (Self, Vec<usize>) {
        let known = LAST_READER.take().filter(|(own, _)| *own == separator);
        let mut reader = known.map_or_else(|| reader(separator), |(_, reader)| reader);
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).expect("a text has a start");
        *reader.get_mut() = Cursor::new(text.into());
        let mut rows = Vec::new();
        let mut starts = Vec::new();
        for record in reader.records().flatten() {
            let row: Vec<String> = record.iter().map(|cell| cell.trim().to_string()).collect();
            if row.iter().any(|cell| !cell.is_empty()) {
                let from = record.position().map_or(0, |position| position.byte() as usize);
                starts.push(text.len() - text[from..].trim_start().len());
                rows.push(row);
            }
        }
        *reader.get_mut() = Cursor::default();
        LAST_READER.set(Some((separator, reader)));
        (Self { rows }, starts)
    }

    /// Rows must be of one length.
    pub fn transposed(&self) -> Self {
        Self {
            rows: (0..self.rows.first().map_or(0, Vec::len))
                .map(|column| self.rows.iter().map(|row| row[column].clone()).collect())
                .collect(),
        }
    }

    /// As CSV, with no line end after the last row.
    pub fn to_csv(&self) -> String {
        self.joined_by(",")
    }

    /// The same, with any separator. The `csv` crate's writer links a reader of floats, which is 16 KB of the first load.
    pub fn joined_by(&self, separator: &str) -> String {
        let line = |row: &Vec<String>| {
            // A line with nothing on it would be no row.
            let is_plain = |cell: &String| {
                !cell.contains(['"', '\n', '\r']) && !cell.contains(separator) && (row.len() > 1 || !cell.is_empty())
            };
            let spelt = |cell: &String| {
                if is_plain(cell) { cell.clone() } else { format!("\"{}\"", cell.replace('"', "\"\"")) }
            };
            row.iter().map(spelt).collect::<Vec<_>>().join(separator)
        };
        self.rows.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}
