//! A results table that is being edited cell by cell.

use sheet::Grid;

const CELLS_IN_A_PAGE: usize = 600;

/// The text of each cell, row by row. The first row and the first column are headers.
pub type Rows = Vec<Vec<String>>;

/// A row and a column.
pub type CellAt = (usize, usize);

/// A change to the table. One that names no cell is made at the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A cell has this new text.
    Type(CellAt, String),
    /// These cells are laid over the table, which grows to hold them.
    Paste(Rows),
    /// Below the cursor.
    AddRow,
    /// To the right of the cursor.
    AddColumn,
    /// Unless it is the headers, or the only other.
    RemoveRow,
    /// Unless it is the headers, or the only other.
    RemoveColumn,
}

/// A table. It always has two rows and two columns at least.
#[derive(Clone, Debug)]
pub struct Sheet {
    rows: Rows,
}

impl Sheet {
    /// A table of these cells.
    pub fn new(rows: Rows) -> Self {
        Self { rows: squared(rows) }
    }

    /// Makes a change, and gives the table's new text. With no cursor, the last cell stands in for it.
    pub fn edit(&mut self, edit: Edit, cursor: Option<CellAt>) -> String {
        let (row, column) = cursor.unwrap_or((usize::MAX, usize::MAX));
        let row = row.min(self.height() - 1);
        let column = column.min(self.width() - 1);
        let rows = &mut self.rows;
        match edit {
            Edit::Type(place, text) => paste(rows, place, vec![vec![text]]),
            Edit::Paste(cells) => paste(rows, (row, column), cells),
            Edit::AddRow => add_row(rows, row),
            Edit::AddColumn => add_column(rows, column),
            Edit::RemoveRow => remove(rows, row),
            Edit::RemoveColumn => rows.iter_mut().for_each(|cells| remove(cells, column)),
        }
        self.rows = squared(std::mem::take(&mut self.rows));
        Grid { rows: with_points(self.rows.clone()) }.to_csv()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    /// How many rows fill this many pages. A box for each cell of a large table would make the page slow.
    pub fn rows_in(&self, pages: usize) -> usize {
        let rows_in_a_page = (CELLS_IN_A_PAGE / self.width()).max(2);
        self.height().min(pages * rows_in_a_page)
    }

    /// A cell's text, which is empty outside the table.
    pub fn text(&self, (row, column): CellAt) -> &str {
        self.rows.get(row).and_then(|cells| cells.get(column)).map_or("", String::as_str)
    }

    /// A cell's name, for those who cannot see its headers.
    pub fn label(&self, place: CellAt) -> String {
        match place {
            (0, 0) => "Corner".into(),
            (0, column) => format!("Header of column {column}"),
            (row, 0) => format!("Header of row {row}"),
            (row, column) => format!("Row {}, column {}", self.text((row, 0)), self.text((0, column))),
        }
    }
}

/// The cells in a paste. `None` for the text of one cell, which its box takes as it would typing.
pub fn pasted(text: &str) -> Option<Rows> {
    if !text.trim().contains(['\t', '\n']) || text.len() > dice::limits::SOURCE_BYTES {
        return None;
    }
    let is_a_column_of_numbers = text.lines().all(|line| line.trim().is_empty() || decimal(line).is_some());
    if text.contains(',') && !text.contains('\t') && !is_a_column_of_numbers {
        return Some(Grid::read(text).rows);
    }
    Some(text.lines().map(|line| line.split('\t').map(|cell| cell.trim().into()).collect()).collect())
}

/// The cell that a key moves to. Left and right leave a cell only from that end of its text.
pub fn moved(key: &str, (row, column): CellAt, is_at_start: bool, is_at_end: bool) -> Option<CellAt> {
    match key {
        "ArrowDown" | "Enter" => Some((row + 1, column)),
        "ArrowUp" => Some((row.saturating_sub(1), column)),
        "ArrowLeft" if is_at_start => Some((row, column.saturating_sub(1))),
        "ArrowRight" if is_at_end => Some((row, column + 1)),
        _ => None,
    }
}

/// A number with a point, for one with a point or a comma. `1,000` could be read in two ways, so it is none.
fn decimal(text: &str) -> Option<String> {
    let is_ambiguous = text.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.trim().len() == 3);
    let text = text.trim().replace(',', ".");
    (!is_ambiguous && dice::Number::parse_decimal(&text).is_some()).then_some(text)
}

/// Among numbers, `2,5` is one too.
fn with_points(mut rows: Rows) -> Rows {
    let is_of_numbers = |cell: &String| ["", "-"].contains(&sheet::plain(cell).as_str()) || decimal(cell).is_some();
    if rows[1..].iter().flat_map(|row| &row[1..]).all(is_of_numbers) {
        for cell in rows[1..].iter_mut().flat_map(|row| &mut row[1..]).filter(|cell| cell.contains(',')) {
            *cell = cell.replace(',', ".");
        }
    }
    rows
}

fn squared(mut rows: Rows) -> Rows {
    rows.resize(rows.len().max(2), Vec::new());
    let width = rows.iter().map(Vec::len).max().unwrap_or(0).max(2);
    for row in &mut rows {
        row.resize(width, String::new());
    }
    rows
}

fn paste(rows: &mut Rows, (top, left): CellAt, pasted: Rows) {
    rows.resize(rows.len().max(top + pasted.len()), Vec::new());
    for (row, cells) in rows[top..].iter_mut().zip(pasted) {
        row.resize(row.len().max(left + cells.len()), String::new());
        for (cell, text) in row[left..].iter_mut().zip(cells) {
            *cell = text;
        }
    }
}

fn remove<T>(items: &mut Vec<T>, at: usize) {
    if at > 0 && items.len() > 2 {
        items.remove(at);
    }
}

fn add_row(rows: &mut Rows, after: usize) {
    let headers: Vec<String> = rows.iter().map(|row| row[0].clone()).collect();
    rows.insert(after + 1, vec![header_after(&headers, after)]);
}

fn add_column(rows: &mut Rows, after: usize) {
    let header = header_after(&rows[0], after);
    for row in rows.iter_mut() {
        row.insert(after + 1, String::new());
    }
    rows[0][after + 1] = header;
}

/// The number after this header if that is free, or else a word to be typed over.
fn header_after(headers: &[String], at: usize) -> String {
    let number = headers[at].parse::<i32>().ok().map(|number| (i64::from(number) + 1).to_string());
    let words = (1..).map(|copy| format!("New {copy}"));
    number.into_iter().chain(words).find(|new| !headers.contains(new)).unwrap_or_default()
}
