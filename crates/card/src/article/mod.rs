//! A post, or a page's cards, written out for another place. In every form, users' text stays text.

mod html;
mod markup;

pub use markup::Markup;

use crate::card::Card;
use crate::chart::{Chart, Picture};
use crate::export;
use crate::origin::Origin;
use crate::table::Table;
use crate::text::Text;
use lang::prose::as_a_sentence;

/// A longer table is cut, and says so.
const MOST_ROWS: usize = 200;

/// A title, and what follows it.
#[derive(Clone, Debug, Default)]
pub struct Article {
    /// It may be empty.
    pub title: String,
    /// From the top down.
    pub pieces: Vec<Piece>,
}

/// A part of an article.
#[derive(Clone, Debug)]
pub enum Piece {
    /// Plain text. An empty line parts two paragraphs.
    Text(String),
    /// A card.
    Figure(Box<Figure>),
}

/// A card, as an article shows it.
#[derive(Clone, Debug)]
pub struct Figure {
    /// All that it found.
    pub card: Card,
    /// Where it comes from.
    pub origin: Origin,
    /// The whole address of its page.
    pub link: Option<String>,
    /// Its table is shown in place of its chart.
    pub is_a_table: bool,
}

impl Article {
    /// An article of these pieces.
    pub fn new(title: &str, pieces: Vec<Piece>) -> Self {
        Self { title: title.trim().into(), pieces }
    }

    /// Every picture in it, in order.
    pub fn pictures(&self) -> Vec<Picture<'_>> {
        let figures =
            self.pieces.iter().filter_map(|piece| if let Piece::Figure(figure) = piece { Some(figure) } else { None });
        figures.flat_map(|figure| figure.pictures()).collect()
    }
}

impl Figure {
    /// A card by its chart, if it has one.
    pub fn new(card: Card, origin: Origin, link: Option<String>) -> Self {
        Self { card, origin, link, is_a_table: false }
    }

    fn charts(&self) -> impl Iterator<Item = &Chart> {
        self.card.charts().filter(|_| !self.is_a_table || self.card.table.is_none())
    }

    /// Each of its charts, standing alone.
    pub fn pictures(&self) -> impl Iterator<Item = Picture<'_>> {
        self.charts().map(|chart| Picture::of(chart, &self.origin))
    }

    /// What follows its headline.
    fn answer(&self) -> Vec<String> {
        let fault = self.card.fault.iter().map(|fault| fault.message.clone());
        let question = Some(as_a_sentence(self.card.question())).filter(|question| !question.is_empty());
        question.into_iter().chain(fault).chain(self.card.answer().iter().map(Text::to_string)).collect()
    }

    /// Each section's heading and lines.
    fn sections(&self) -> impl Iterator<Item = (&str, Vec<String>)> {
        self.card.sections.iter().filter(|section| !section.is_a_detail).map(|section| {
            let lines = section.lines.iter().map(Text::to_string).chain(section.source.clone());
            (section.heading.as_str(), lines.collect())
        })
    }

    /// What was changed, the notes, the inputs and the source.
    fn small_print(&self, has_its_chart: bool) -> String {
        let notes = if has_its_chart { self.card.notes.clone() } else { self.card.notes_in_sight(true) };
        let notes = notes.iter().map(Text::to_string).chain([self.card.inputs.clone(), self.origin.source()]);
        let all: Vec<String> = self
            .origin
            .changes
            .iter()
            .cloned()
            .chain(notes)
            .filter(|note| !note.is_empty())
            .map(|note| as_a_sentence(&note))
            .collect();
        all.join(" ")
    }

    /// Its table with no more than so many rows, and a remark if that leaves any out.
    fn table(&self, most_rows: usize) -> Option<(Table, Option<String>)> {
        let whole = self.card.table.as_ref()?;
        let rows = whole.rows.iter().take(most_rows).cloned().collect();
        let remark = (whole.rows.len() > most_rows)
            .then(|| format!("These are the first {most_rows} of {} rows.", whole.rows.len()));
        Some((Table { rows, groups: whole.groups.clone(), head: whole.head.clone(), remark: None, ..*whole }, remark))
    }
}

/// A table as lines for a fixed-width font, with each cell made `inert`.
fn in_columns(table: &Table, inert: &dyn Fn(String) -> String) -> String {
    let rows = table.rows.iter().map(|row| row.iter().map(|cell| cell.run.text.clone()).collect());
    let rows = [table.flat_head()].into_iter().chain(rows).map(|row: Vec<String>| row.into_iter().map(inert).collect());
    export::aligned(&rows.collect::<Vec<_>>())
}

/// Each paragraph of a text, as its lines.
pub fn paragraphs(text: &str) -> Vec<Vec<&str>> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(<[&str]>::to_vec).collect()
}
