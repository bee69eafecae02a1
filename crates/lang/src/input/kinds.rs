//! What an input is, and the values that it can have.

use super::Range;
use crate::notation::Notation;
use crate::{Ends, Expr, NameId, Note, Span};
use dice::Number;
use sheet::Table;
use std::rc::Rc;

/// A `param`, a `table` or some `rows`: one control of the form.
#[derive(Clone, Debug)]
pub struct Input {
    /// Its name in the source, in links and in `--set`.
    pub name: String,
    /// Its name on the form.
    pub label: String,
    /// The values that it takes.
    pub kind: InputKind,
    /// What follows its `as`.
    pub manner: Manner,
    /// The value that is written for it.
    pub default: Setting,
    /// Where the default is written. `None` where that is in the library.
    pub default_span: Option<Span>,
    /// A line to go under it.
    pub help: Option<String>,
    /// What a what-if that takes each of its choices is called, in their order, or that clears it and that ticks it.
    pub called: Vec<String>,
    /// It is on the form only while this holds.
    pub when: Option<Expr>,
    /// Its place in [`Mechanic::groups`](crate::Mechanic::groups).
    pub group: Option<usize>,
    /// The table whose column headers are its choices.
    pub columns_of: Option<usize>,
    /// The headers that give its choices, or the ends of its range.
    pub side: Option<TableSide>,
    /// The rows of which it chooses one.
    pub among: Option<usize>,
    /// For a field that may name another row of its own list, by that row's place.
    pub pointer: Option<Pointer>,
    /// The input that it is declared `like`.
    pub like: Option<usize>,
    /// It has that input's value until it is given one of its own.
    pub follows: bool,
}

/// `or row "go to step"`, after the choices of a field.
#[derive(Clone, Debug)]
pub struct Pointer {
    /// What is said before the row's place.
    pub words: Rc<str>,
    /// The row must stand above this one.
    pub is_to_an_earlier_row: bool,
}

/// The values that an input takes.
#[derive(Clone, Debug)]
pub enum InputKind {
    /// A number.
    Number(Range),
    /// Yes or no.
    Tick,
    /// One of these.
    Choice(Vec<Setting>),
    /// Any text, or else a roll in this notation.
    Text(Option<&'static Notation>),
    /// Of items of this kind.
    List(Box<InputKind>),
    /// A results table.
    Table {
        /// See [`sheet::Headers::stepped`].
        stepped: bool,
    },
    /// Rows with these fields.
    Rows(Rc<Schema>),
}

/// The value of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    /// A number.
    Number(Number),
    /// Yes or no.
    Bool(bool),
    /// A text, or a label.
    Text(Rc<str>),
    /// The items of a list.
    List(Vec<Setting>),
    /// A results table.
    Table(Rc<Table>),
    /// The value of each field of each row. The points of a sweep share the rows that it does not change.
    Rows(Vec<Rc<[Setting]>>),
    /// One of another input's rows.
    Row {
        /// From 0.
        place: usize,
        /// What it is chosen by.
        name: Rc<str>,
    },
}

/// How players write an input's value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Manner {
    /// As its kind has it.
    #[default]
    Plain,
    /// `3+`.
    Target,
    /// The same, where the top of its range stands for none.
    TargetOrNone,
    /// With a minus sign or without, to mean the same.
    Penalty,
    /// `2d3+1`.
    Roll,
}

/// `table.rows` or `table.columns`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableSide {
    /// Its place among the inputs.
    pub table: usize,
    /// Or else its columns.
    pub is_rows: bool,
}

/// What a `rows` statement says of each row.
#[derive(Clone, Debug)]
pub struct Schema {
    /// In order.
    pub fields: Vec<Field>,
    /// The name under which a field's `when` and the `lines` read the row.
    pub row: NameId,
    /// The parts of a row's line on the form.
    pub lines: Vec<Note>,
    /// The label of the button that adds one.
    pub add: Option<String>,
    /// The headers of columns that it has no use for.
    pub ignored: Vec<String>,
}

/// One of a row's inputs.
#[derive(Clone, Debug)]
pub struct Field {
    /// Its name, label, kind and default.
    pub input: Input,
    /// The heading that it is folded under.
    pub heading: Option<String>,
    /// What else a column for it may be headed.
    pub other_names: Vec<String>,
}

impl Input {
    /// What its rows are like, if it is rows.
    pub fn schema(&self) -> Option<&Schema> {
        if let InputKind::Rows(schema) = &self.kind { Some(schema) } else { None }
    }

    /// Whether it is written as `3+`.
    pub fn is_a_target(&self) -> bool {
        matches!(self.manner, Manner::Target | Manner::TargetOrNone)
    }

    /// The value that stands for no target.
    pub fn no_target(&self) -> Option<Setting> {
        let InputKind::Number(Range { ends: Some(Ends { most, .. }), .. }) = &self.kind else { return None };
        (self.manner == Manner::TargetOrNone).then(|| Setting::Number(most.clone()))
    }

    /// The value that it has if nobody sets it, given those of the inputs above it.
    pub fn usual<'a>(&'a self, settings: &'a [Setting]) -> &'a Setting {
        self.like.filter(|_| self.follows).map_or(&self.default, |other| &settings[other])
    }
}

impl Schema {
    /// Whether its rows may name one another, and so go by their places.
    pub fn has_pointers(&self) -> bool {
        self.fields.iter().any(|field| field.input.pointer.is_some())
    }
}

impl Setting {
    /// The text, if it is one.
    pub fn text(&self) -> Option<&Rc<str>> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Empty unless it is rows.
    pub fn rows(&self) -> &[Rc<[Self]>] {
        if let Self::Rows(rows) = self { rows } else { &[] }
    }

    /// The place of the row, if it is one that was chosen.
    pub fn row(&self) -> Option<usize> {
        if let Self::Row { place, .. } = self { Some(*place) } else { None }
    }

    /// The table, if it is one.
    pub fn table(&self) -> Option<&Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }
}

impl std::hash::Hash for Setting {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        match self {
            Self::Number(number) => number.hash(state),
            Self::Bool(on) => on.hash(state),
            Self::Text(text) => text.hash(state),
            Self::List(items) => items.hash(state),
            Self::Rows(rows) => rows.hash(state),
            Self::Row { place, .. } => place.hash(state),
            Self::Table(table) => table.cells.len().hash(state),
        }
    }
}
