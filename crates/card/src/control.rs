//! Something that the user can set: an input of the rule, or an option of a view.

use lang::Ends;
use serde::{Deserialize, Serialize};
use study::Key;

/// Among the names of results, those that the view has unless it is changed.
pub const USUAL: &str = "*";
/// Before the name of a result, leaves it out. So a list can grow, though one of its items has been unticked.
pub const EXCEPT: &str = "not:";

/// One field of a form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Control {
    /// Its key among a study's settings.
    pub key: Key,
    /// Its name on the form.
    pub label: String,
    /// How it is set.
    pub widget: Widget,
    /// Its present value, as typed.
    pub value: String,
    /// What the value would be with no setting.
    pub usual: String,
    /// That usual value is another input's.
    pub follows: bool,
    /// It is what a die needs, such as 4+.
    pub is_a_target: bool,
    /// A line to go under it.
    pub help: Option<String>,
    /// Why the value cannot be read.
    pub fault: Option<String>,
}

/// Controls under one heading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FormGroup {
    /// `None` for those before the first heading.
    pub heading: Option<String>,
    /// It starts folded.
    pub is_closed: bool,
    /// In the order of the form.
    pub controls: Vec<Control>,
}

/// The kinds of field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Widget {
    /// Its ends, if it has any, and its step, all in the unit in which it is typed.
    Number {
        /// The least and the most.
        ends: Option<Ends<f64>>,
        /// What one step adds.
        step: f64,
        /// The unit is hundredths.
        is_percent: bool,
    },
    /// Yes or no.
    Tick,
    /// One of these.
    One(Vec<Choice>),
    /// Any number of these.
    Several(Vec<Choice>),
    /// One line of text.
    Text,
    /// Several lines of text.
    List,
    /// A grid of cells, with its headers.
    Table(Vec<Vec<String>>),
    /// A link to another rule.
    Rule,
}

/// One thing to choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// What the setting becomes.
    pub value: String,
    /// What the user sees.
    pub label: String,
}

impl Widget {
    /// Widgets of one kind can share their elements.
    pub fn kind(&self) -> usize {
        match self {
            Self::Number { .. } => 0,
            Self::Tick => 1,
            Self::One(_) => 2,
            Self::Several(_) => 3,
            Self::Text => 4,
            Self::List => 5,
            Self::Table(_) => 6,
            Self::Rule => 7,
        }
    }
}

impl Choice {
    /// A value that is shown as a label.
    pub fn new(value: impl Into<String>, label: impl Into<String>) -> Self {
        Self { value: value.into(), label: label.into() }
    }

    /// A value that is shown as itself.
    pub fn plain(value: impl Into<String>) -> Self {
        let value = value.into();
        Self { label: value.clone(), value }
    }

    /// From pairs of a value and a label.
    pub fn list(pairs: &[(&str, &str)]) -> Vec<Self> {
        pairs.iter().map(|(value, label)| Self::new(*value, *label)).collect()
    }
}

impl Control {
    /// A control with no help and no fault.
    pub fn new(key: Key, label: &str, widget: Widget, value: String, usual: String) -> Self {
        Self {
            key,
            label: label.into(),
            widget,
            value,
            usual,
            follows: false,
            is_a_target: false,
            help: None,
            fault: None,
        }
    }
}

/// What a form needs for an input that is rows. Its [`Control`] holds their text, and each field of each row has a
/// control too, whose key [`Key::of_field`] gives.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowsForm {
    /// The input's name.
    pub input: String,
    /// In order.
    pub fields: Vec<FieldForm>,
    /// What the columns of a paste may be headed.
    pub columns: lang::ColumnNames,
    /// Each row in one line.
    pub lines: Vec<String>,
    /// The label of the button that adds one.
    pub add: String,
    /// The rows that these belong to, if any.
    pub within: Option<RowsWithin>,
    /// The names of the inputs that choose one of them.
    pub choosers: Vec<String>,
    /// The places of the fields that may hold the number of another row. Such rows are always numbered lines.
    pub pointers: Vec<usize>,
}

/// How some rows belong to others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowsWithin {
    /// The name of those others.
    pub input: String,
    /// The place of the field that says which one.
    pub field: usize,
    /// For each row, the place of that one, unless the field cannot be read.
    pub owners: Vec<Option<usize>>,
}

/// One field of every row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldForm {
    /// Its name in the rule's text, and in the header of the rows' own.
    pub name: String,
    /// Its name on the form.
    pub label: String,
    /// The heading that it is folded under.
    pub heading: Option<String>,
    /// The text that a blank stands for.
    pub default: String,
    /// About how many letters its column of a table needs room for.
    pub letters: usize,
    /// How it starts, if it is a tick box.
    pub tick: Option<bool>,
}

/// An input, or a field of its rows, whose choices are the headers of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeaderChoice {
    /// The table's name.
    pub table: String,
    /// Or else it chooses a column.
    pub is_of_rows: bool,
    /// The input's name.
    pub input: String,
    /// The field's place, if the input is rows.
    pub field: Option<usize>,
}
