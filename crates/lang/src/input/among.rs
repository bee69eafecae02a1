//! Inputs that choose one of some rows, and rows that each belong to one.

use super::{Input, InputKind, Schema, Setting};

/// Where rows belong to other rows, as weapons do to units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Within {
    /// The place of those others among the inputs.
    pub rows: usize,
    /// The place of the field that says which.
    pub field: usize,
}

/// What each row is chosen by, given its first field. No two are alike: a second `Guard` is `Guard (2)`.
pub fn row_names<'a>(first_fields: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = rustc_hash::FxHashSet::default();
    let name = |(own, place): (&str, usize)| {
        let own = if own.trim().is_empty() { format!("Row {place}") } else { own.trim().into() };
        let mut names = [own.clone()].into_iter().chain((2..).map(|copy| format!("{own} ({copy})")));
        names.find(|name| taken.insert(name.to_lowercase())).expect("the numbers outlast the rows")
    };
    first_fields.zip(1..).map(name).collect()
}

/// A sheet names a unit beside its first weapon only, so a blank in that column is the cell above it.
pub fn fill_down(rows: &mut [Vec<String>], column: usize) {
    for at in 1..rows.len() {
        if rows[at][column].is_empty() {
            rows[at][column] = rows[at - 1][column].clone();
        }
    }
}

impl InputKind {
    /// A choice among these rows.
    pub(crate) fn among(rows: &Setting) -> Self {
        let names = row_names(rows.rows().iter().map(|row| row[0].text().map_or("", |name| name)));
        Self::Choice(
            names.into_iter().enumerate().map(|(place, name)| Setting::Row { place, name: name.into() }).collect(),
        )
    }
}

impl Input {
    /// Takes the choices that its rows now give. Its starting value keeps its name, or else its place.
    pub(super) fn follow_rows(&mut self, rows: &Setting) {
        self.kind = InputKind::among(rows);
        if let (InputKind::Choice(options), Setting::Row { place, name }) = (&self.kind, &self.default) {
            let in_its_place = || options.get(*place).or(options.last()).cloned();
            self.default = self.kind.read(name).ok().or_else(in_its_place).unwrap_or(self.default.clone());
        }
    }
}

impl Schema {
    /// The rows that these belong to, if any.
    pub fn within(&self) -> Option<Within> {
        self.fields.iter().enumerate().find_map(|(field, own)| Some(Within { rows: own.input.among?, field }))
    }
}
