//! What the keys in a study spoke of when they were last brought into line with it.

use crate::rows::Cells;

/// What the keys in a study speak of.
#[derive(Clone, Debug, Default)]
pub(super) struct Anchors {
    /// The original's rows, by their input's name.
    pub rows: Vec<(String, Cells)>,
    /// The last table that could be read, while one of its headers is blank or repeated.
    pub table: Option<ClearTable>,
}

#[derive(Clone, Debug)]
pub(super) struct ClearTable {
    pub input: String,
    pub text: String,
}
