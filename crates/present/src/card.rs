//! One view, ready to show: its sentences, chart and table, and what the user can do with it.

use crate::chart::Chart;
use crate::{Table, Text};
use lang::Diagnostic;
use serde::{Deserialize, Serialize};
use study::Control;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: String,
    pub title: String,
    pub is_open: bool,
    pub is_open_as_written: bool,
    pub sentences: Vec<Text>,
    pub chart: Option<Chart>,
    pub table: Option<Table>,
    pub sections: Vec<Section>,
    /// The user's caption, then every cut-off, gap and estimate.
    pub notes: Vec<Text>,
    /// The inputs that it is for, to go with it wherever the form does not.
    pub inputs: String,
    pub actions: Vec<Action>,
    /// What is worked out.
    pub controls: Vec<Control>,
    /// How it is titled and drawn.
    pub looks: Vec<Control>,
    pub fault: Option<Diagnostic>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub heading: String,
    pub lines: Vec<Text>,
    pub source: Option<String>,
    pub chart: Option<Chart>,
    pub action: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub label: String,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// A setting, by its key. `None` takes it away.
    Set(String, Option<String>),
    Source(String),
}
