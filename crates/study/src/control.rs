//! Something that the user can set: an input of the rule, or an option of a view.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Control {
    /// Its key among a study's settings.
    pub key: String,
    pub label: String,
    pub widget: Widget,
    pub value: String,
    /// What the value would be with no setting.
    pub usual: String,
    /// That usual value is another input's.
    pub follows: bool,
    pub help: Option<String>,
    pub fault: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FormGroup {
    pub heading: Option<String>,
    pub is_closed: bool,
    pub controls: Vec<Control>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Widget {
    /// Its ends, if it has any, and its step, all in the unit in which it is typed.
    Number {
        ends: Option<(f64, f64)>,
        step: f64,
        is_percent: bool,
    },
    Tick,
    One(Vec<Choice>),
    Several(Vec<Choice>),
    Text,
    /// Several lines of text.
    List,
    Table(Vec<Vec<String>>),
    /// A link to another rule.
    Rule,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub value: String,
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
    pub fn new(value: impl Into<String>, label: impl Into<String>) -> Self {
        Self { value: value.into(), label: label.into() }
    }

    pub fn plain(value: impl Into<String>) -> Self {
        let value = value.into();
        Self { label: value.clone(), value }
    }

    pub fn list(pairs: &[(&str, &str)]) -> Vec<Self> {
        pairs.iter().map(|(value, label)| Self::new(*value, *label)).collect()
    }
}

impl Control {
    pub fn new(key: String, label: &str, widget: Widget, value: String, usual: String) -> Self {
        Self { key, label: label.into(), widget, value, usual, follows: false, help: None, fault: None }
    }
}
