//! A table that was made from a result.

use eval::distance::Distance;
use views::prelude::*;

/// A table that stands in for a result.
#[derive(Clone, Debug)]
pub struct Made {
    /// The result.
    pub subject: Subject,
    /// The dice to roll on it.
    pub die: String,
    /// Its top left cell.
    pub corner: String,
    /// Its column headers.
    pub columns: Vec<String>,
    /// Its rows.
    pub rows: Vec<MadeRow>,
    /// The row of the present input.
    pub marked: Option<usize>,
    /// How far it is from the result, on average over the rows.
    pub distance: Distance,
    /// The whole mechanic with this table added.
    pub added: Option<String>,
}

/// One row of a made table.
#[derive(Clone, Debug)]
pub struct MadeRow {
    /// Its header.
    pub header: String,
    /// An outcome for each column.
    pub cells: Vec<Outcome>,
    /// How near it comes, unless the table is exact by its making.
    pub fit: Option<Fit>,
}

/// A row's own odds, and their distance from the result's.
#[derive(Clone, Debug)]
pub struct Fit {
    /// The odds.
    pub odds: Odds,
    /// The distance.
    pub distance: Distance,
}
