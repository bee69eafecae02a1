//! Which field each column of some typed or pasted rows is for.

use super::Field;
use serde::{Deserialize, Serialize};
use sheet::Grid;

/// A header is looked for under at most this many lines of titles.
const MOST_TITLES: usize = 5;

/// What the columns of some rows may be headed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColumnNames {
    /// For each field, in their [`plain`] spellings: its name, its label, and the other names that players use for it.
    fields: Vec<Vec<String>>,
    /// Columns that players' sheets have, and that the rule has no use for.
    ignored: Vec<String>,
}

/// What a header stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The field at this place.
    Field(usize),
    /// Nothing that the rule uses.
    Ignored,
    /// There is no telling.
    Unknown,
}

/// A text, cut into cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// The lines above the header.
    pub titles: Vec<String>,
    /// `None` where no row names the fields.
    pub header: Option<Vec<String>>,
    /// The rest, but for any that repeat the header.
    pub rows: Vec<Vec<String>>,
}

fn plain(header: &str) -> String {
    sheet::plain(header).to_lowercase().replace('_', " ").trim_end_matches(['.', ':', '*']).into()
}

fn known_of(row: &[String], columns: &[Column]) -> Option<usize> {
    let cells = || row.iter().zip(columns).filter(|(cell, _)| !cell.is_empty());
    let known = cells().filter(|(_, column)| **column != Column::Unknown).count();
    let has_a_figure = cells().any(|(cell, _)| cell.starts_with(|first: char| first.is_ascii_digit()));
    (known > 0 && 2 * known >= cells().count() && !has_a_figure).then_some(known)
}

impl ColumnNames {
    pub(super) fn new(fields: &[Field], ignored: &[String]) -> Self {
        let names = |Field { input, other_names, .. }: &Field| {
            [&input.name, &input.label].into_iter().chain(other_names).map(|name| plain(name)).collect()
        };
        Self { fields: fields.iter().map(names).collect(), ignored: ignored.iter().map(|name| plain(name)).collect() }
    }

    /// A field's own name comes before any label, and a label before any other name.
    pub fn column(&self, header: &str) -> Column {
        let header = plain(header);
        let rank = |names: &Vec<String>| names.iter().position(|name| *name == header);
        let ranked = self.fields.iter().enumerate().filter_map(|(field, names)| Some((rank(names)?.min(2), field)));
        match ranked.min() {
            Some((_, field)) => Column::Field(field),
            None if self.ignored.contains(&header) => Column::Ignored,
            None => Column::Unknown,
        }
    }

    /// What each cell of a header stands for.
    pub fn columns(&self, header: &[String]) -> Vec<Column> {
        header.iter().map(|cell| self.column(cell)).collect()
    }

    /// How many cells of a row are known, if that makes it a header.
    pub fn known_in_a_header(&self, row: &[String]) -> Option<usize> {
        known_of(row, &self.columns(row))
    }

    /// Finds the header of cells that are parted by commas, tabs or semicolons.
    pub fn read(&self, typed: &str) -> Sheet {
        let typed = typed.trim_start_matches('\u{feff}');
        let lines: Vec<&str> = typed.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect();
        let (mut most_known, mut titles) = (0, 0);
        for (above, line) in lines.iter().enumerate().take(MOST_TITLES + 1) {
            let row = Grid::read_pasted(line).rows.into_iter().next().unwrap_or_default();
            let columns = self.columns(&row);
            let known = known_of(&row, &columns).unwrap_or(0);
            if known > most_known && (above == 0 || known > 1) {
                (most_known, titles) = (known, above);
                if known > 1 && (0..self.fields.len()).all(|field| columns.contains(&Column::Field(field))) {
                    break;
                }
            }
        }
        if most_known == 0 {
            return Sheet { rows: Grid::read_pasted(typed).rows, ..Sheet::default() };
        }
        let mut rows = Grid::read_pasted(&lines[titles..].concat()).rows;
        let header = rows.remove(0);
        let columns = self.columns(&header);
        rows.retain(|row| header.len() == 1 || self.columns(row) != columns);
        let title = |line: &&str| line.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';').to_string();
        let titles = lines[..titles].iter().map(title).filter(|title| !title.is_empty()).collect();
        Sheet { titles, header: Some(header), rows }
    }
}
