//! One view, ready to show: its sentences, chart and table, and what the user can do with it.

use crate::chart::Chart;
use crate::control::Control;
use crate::table::Table;
use crate::text::Text;
use dice::Precision;
use lang::Fault;
use serde::{Deserialize, Serialize};
use study::Key;

/// A report in words, rounded figures, a chart and a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// The view's id.
    pub id: String,
    /// Its heading.
    pub title: String,
    /// A closed card has no figures.
    pub is_open: bool,
    /// Whether it is open with no setting.
    pub is_open_as_written: bool,
    /// What it found, in words.
    pub sentences: Vec<Text>,
    /// The same as a picture.
    pub chart: Option<Chart>,
    /// The same as figures.
    pub table: Option<Table>,
    /// Any parts with headings of their own.
    pub sections: Vec<Section>,
    /// The user's caption, then every cut-off, gap and estimate.
    pub notes: Vec<Text>,
    /// The loosest of its figures.
    pub precision: Precision,
    /// The inputs that it is for, to go with it wherever the form does not.
    pub inputs: String,
    /// What it offers to do to the study.
    pub actions: Vec<Action>,
    /// What is worked out.
    pub controls: Vec<Control>,
    /// How it is titled and drawn.
    pub looks: Vec<Control>,
    /// Why it could not be worked out.
    pub fault: Option<Fault>,
}

impl Card {
    /// One that has nothing to show but why.
    pub fn failed(fault: &Fault) -> Self {
        Self { fault: Some(fault.clone()), ..Self::default() }
    }

    /// One with a chart, and the same as figures.
    pub fn drawn(chart: Chart, table: Table) -> Self {
        Self { chart: Some(chart), table: Some(table), ..Self::default() }
    }

    /// Its own chart, then those of the what-ifs that stand beside it.
    pub fn charts(&self) -> impl Iterator<Item = &Chart> {
        let of_sections = self.sections.iter().filter_map(|section| section.chart.as_ref());
        self.chart.iter().chain(of_sections.filter(|chart| !chart.is_small))
    }
}

/// A part of a card, such as a step of the working or one rule of a search.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Section {
    /// Its heading.
    pub heading: String,
    /// Its paragraphs.
    pub lines: Vec<Text>,
    /// Text in the language.
    pub source: Option<String>,
    /// A small chart.
    pub chart: Option<Chart>,
    /// What it offers to do to the study.
    pub action: Option<Action>,
}

/// A button that changes the study.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    /// What it says.
    pub label: String,
    /// What it does.
    pub change: Change,
}

/// A change to a study.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// A setting is changed.
    Set {
        /// Which.
        key: Key,
        /// `None` takes it away.
        value: Option<String>,
    },
    /// The rule's text is replaced.
    Source(String),
}
