//! One view, ready to show: its sentences, chart and table, and what the user can do with it.

use crate::action::Action;
use crate::chart::Chart;
use crate::control::Control;
use crate::table::Table;
use crate::text::Text;
use dice::Precision;
use lang::Fault;
use serde::{Deserialize, Serialize};

/// A report in words, rounded figures, a chart and a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// The view's id.
    pub id: String,
    /// The question that it answers, or what it is of.
    pub title: String,
    /// Its answer in a line, which heads it. That may be the first of its sentences.
    pub finding: Option<Text>,
    /// A closed card has no figures.
    pub is_open: bool,
    /// Whether it is open with no setting.
    pub is_open_as_written: bool,
    /// The page does not offer it while it is closed, though a link may open it.
    pub is_spare: bool,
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
    /// Those of its notes that hold for the whole page, and are said only once there.
    pub page_notes: Vec<Text>,
    /// The loosest of its figures.
    pub precision: Precision,
    /// The inputs that it is for, to go with it wherever the form does not.
    pub inputs: String,
    /// What it offers to do to the study.
    pub actions: Vec<Action>,
    /// What is worked out.
    pub controls: Vec<Control>,
    /// Those are the question itself, so they are in sight from the start.
    pub starts_with_its_options: bool,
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

    /// Its finding as a heading, with no full stop, or else its title.
    pub fn headline(&self) -> Text {
        let Some(mut finding) = self.finding.clone() else { return self.title.as_str().into() };
        finding.0.retain(|run| !run.text.is_empty());
        if let Some(last) = finding.0.last_mut().filter(|last| last.text.ends_with('.')) {
            last.text.pop();
        }
        finding
    }

    /// Its title, where that is not its headline.
    pub fn question(&self) -> &str {
        if self.finding.is_some() { &self.title } else { "" }
    }

    /// The sentences that its headline does not say.
    pub fn further(&self) -> &[Text] {
        &self.sentences[usize::from(self.finding.is_some() && self.finding.as_ref() == self.sentences.first())..]
    }

    /// What follows its headline away from its page: those sentences or, with none, the answer that its picture has.
    pub fn answer(&self) -> Vec<Text> {
        let of_the_chart =
            self.chart.iter().filter_map(|chart| chart.footnotes.first()).filter(|answer| !answer.is_empty());
        if self.sentences.is_empty() { of_the_chart.map(Text::from).collect() } else { self.further().into() }
    }

    /// Its notes, less any that speak only of the chart or the table that is out of sight.
    pub fn notes_in_sight(&self, shows_table: bool) -> Vec<Text> {
        let unseen = match &self.table {
            Some(_) if shows_table => self.chart.as_ref().map(Chart::remarks).unwrap_or_default(),
            Some(table) => Vec::from_iter(table.remark.clone()),
            None => Vec::new(),
        };
        let mut notes = self.notes.clone();
        notes.retain(|note| !unseen.contains(&note.to_string()));
        notes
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
    /// It only enlarges on its card's chart, so an article, or a what-if beside the original, does without it.
    pub is_a_detail: bool,
}
