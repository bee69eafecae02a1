//! A table of figures, ready to show.

use crate::text::Run;
use serde::{Deserialize, Serialize};

/// Headers, and rows of cells.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// Headings above the column headers. May be empty.
    pub groups: Vec<Heading>,
    /// The column headers.
    pub head: Vec<String>,
    /// The first cell of a row is its header.
    pub rows: Vec<Vec<Cell>>,
    /// The row of the present input.
    pub marked: Option<usize>,
    /// Its first rows matter most, so those are the ones on show while it is folded.
    pub starts_at_the_top: bool,
    /// Whether it is shown in place of its view's chart.
    pub leads: Leads,
    /// A note about it alone, which has no place on a picture.
    pub remark: Option<String>,
}

/// Where a view opens with its table, and not with its chart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Leads {
    /// The table is a tap away.
    #[default]
    Nowhere,
    /// It has too many columns for a phone.
    OnAWideScreen,
    /// It is the point of its view.
    Everywhere,
}

/// A heading over some columns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    /// It may be empty.
    pub text: String,
    /// How many it spans.
    pub columns: usize,
}

/// One cell of a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    /// What it shows.
    pub run: Run,
    /// One of the chart colours, for its background.
    pub tint: Option<u8>,
}

impl<T: Into<Run>> From<T> for Cell {
    fn from(run: T) -> Self {
        Self { run: run.into(), tint: None }
    }
}

impl Table {
    /// One row for each header, to which columns are then added.
    pub fn down<T: Into<Cell>>(corner: &str, headers: impl IntoIterator<Item = T>) -> Self {
        let rows = headers.into_iter().map(|header| vec![header.into()]).collect();
        Self { head: vec![corner.into()], rows, ..Self::default() }
    }

    /// Rows that `cells` does not reach are left blank.
    pub fn column<T: Into<Cell>>(&mut self, head: impl Into<String>, cells: impl IntoIterator<Item = T>) {
        self.add_column(head.into(), &mut cells.into_iter().map(Into::into));
    }

    fn add_column(&mut self, head: String, cells: &mut dyn Iterator<Item = Cell>) {
        self.head.push(head);
        for row in &mut self.rows {
            row.push(cells.next().unwrap_or_default());
        }
    }

    /// Puts a heading over the columns that were added since the last one.
    pub fn group(&mut self, heading: &str) {
        if self.groups.is_empty() {
            self.groups.push(Heading { text: String::new(), columns: 1 });
        }
        let grouped: usize = self.groups.iter().map(|group| group.columns).sum();
        let columns = self.head.len().saturating_sub(grouped);
        self.groups.extend((columns > 0).then(|| Heading { text: heading.into(), columns }));
    }

    /// The column headers, each with its group's heading.
    pub fn flat_head(&self) -> Vec<String> {
        let mut groups = self.groups.iter().flat_map(|group| std::iter::repeat_n(&group.text, group.columns));
        let under_its_group = |head: &String| match groups.next() {
            Some(group) if !group.is_empty() => format!("{group}: {head}"),
            _ => head.clone(),
        };
        self.head.iter().map(under_its_group).collect()
    }
}
