//! The words that go with a figure in a chart's heading.

use super::phrases::lower;
use crate::results::Measure;
use lang::prose::{after, singular};

/// What a chart's figures are.
pub struct Ending {
    sort: Sort,
    /// What follows the first figure of a sentence: ` hits`.
    words: String,
}

#[derive(PartialEq)]
enum Sort {
    Averages,
    Chances,
    /// Those of another measure, with its name.
    Named(String),
    Others,
}

impl Ending {
    /// For figures that the chart's axis names.
    pub const NONE: Self = Self { sort: Sort::Others, words: String::new() };
    /// For the chances of the results themselves.
    pub const CHANCE: Self = Self { sort: Sort::Chances, words: String::new() };

    /// For a measure. `name` is that of its axis.
    pub fn of(measure: &Measure, unit: Option<&str>, is_chance: bool, name: &str) -> Self {
        match measure {
            _ if is_chance && name == "Chance" => Self::CHANCE,
            Measure::Mean => Self::on_average(unit),
            _ => Self { sort: Sort::Named(lower(name.split(" (").next().unwrap_or(name))), words: String::new() },
        }
    }

    /// For averages.
    pub fn on_average(unit: Option<&str>) -> Self {
        Self { sort: Sort::Averages, words: after(" ", unit) }
    }

    /// For plain amounts.
    pub fn in_units(unit: Option<&str>) -> Self {
        Self::words(after(" ", unit))
    }

    /// These very words.
    pub fn words(words: String) -> Self {
        Self { sort: Sort::Others, words }
    }

    pub(super) fn is_of_averages(&self) -> bool {
        self.sort == Sort::Averages
    }

    pub(super) fn is_of_plain_chances(&self) -> bool {
        self.sort == Sort::Chances
    }

    /// `average`, or `chance of 3 hits or more`.
    pub(super) fn noun(&self) -> &str {
        match &self.sort {
            Sort::Averages => "average",
            Sort::Chances => "chance",
            Sort::Named(name) => name,
            Sort::Others => "figure",
        }
    }

    /// `2 hits`, in a sentence that says what sort of figure it is.
    pub(super) fn after(&self, figure: &str) -> String {
        match self.words.strip_prefix(' ').filter(|_| figure == "1") {
            Some(unit) => format!("1 {}", singular(unit)),
            None => format!("{figure}{}", self.words),
        }
    }

    /// `2 hits on average`, in one that does not.
    pub(super) fn in_full(&self, figure: &str) -> String {
        match &self.sort {
            Sort::Averages => format!("{} on average", self.after(figure)),
            Sort::Named(name) => format!("{figure} ({name})"),
            _ => self.after(figure),
        }
    }

    /// `averages 2 hits`, for the result of this name, which may itself be the unit.
    pub(super) fn said_of(&self, name: &str, figure: &str) -> String {
        match self.is_of_averages() {
            true if self.words.trim().eq_ignore_ascii_case(name) => format!("averages {figure}"),
            true => format!("averages {}", self.after(figure)),
            false => format!("comes to {}", self.in_full(figure)),
        }
    }

    /// `average 2 hits`.
    pub(super) fn said_of_several(&self, figure: &str) -> String {
        match self.is_of_averages() {
            true => format!("average {}", self.after(figure)),
            false => format!("come to {}", self.in_full(figure)),
        }
    }
}
