//! One thing that was changed, in words.

use std::fmt;
use study::Key;

/// A longer value is left out.
const LONGEST_VALUE: usize = 40;
const LONGEST_PHRASE: usize = 70;

/// One thing that differs from the original. It displays with both values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Its key among the what-if's changes.
    pub key: Key,
    what: String,
    /// Before and after, if they are short enough to give.
    values: Option<[String; 2]>,
    /// What it comes to, as a player would say it: `6 Spearmen`.
    phrase: Option<String>,
}

/// A row, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowLine {
    /// What it goes by: `4 × Spearmen`.
    pub name: String,
    /// All of it: `4 × Spearmen: 1 at 5+`.
    pub text: String,
}

impl Difference {
    /// A change to the input with this label.
    pub fn of_input(key: Key, label: &str, values: [String; 2]) -> Self {
        let are_short = values.iter().all(|value| (1..=LONGEST_VALUE).contains(&value.chars().count()));
        Self { key, what: label.into(), values: are_short.then_some(values), phrase: None }
    }

    /// A change to the cell under these headers.
    pub fn of_cell(key: Key, [corner, row, column]: [&str; 3], values: [String; 2]) -> Self {
        let rows = if corner.is_empty() || !corner.chars().all(char::is_alphabetic) { "Row" } else { corner };
        Self::of_input(key, &format!("{rows} {row}, column {column}"), values)
    }

    /// A change to rows, from these to those.
    pub fn of_rows(key: Key, label: &str, before: &[RowLine], after: &[RowLine]) -> Self {
        let only_in = |rows: &[RowLine], others: &[RowLine]| {
            let own = rows.iter().filter(|row| !others.contains(row));
            own.map(|row| row.name.as_str()).collect::<Vec<_>>().join(", ")
        };
        let (gone, new) = (only_in(before, after), only_in(after, before));
        let phrase = match (gone.is_empty(), new.is_empty()) {
            _ if gone == new => None,
            (true, _) => Some(format!("adding {new}")),
            (_, true) => Some(format!("without {gone}")),
            _ => Some(format!("{new} for {gone}")),
        };
        let values = match (gone.is_empty(), new.is_empty()) {
            _ if gone == new => Default::default(),
            (true, _) => ["as they were".into(), format!("with {new}")],
            (_, true) => ["as they were".into(), format!("without {gone}")],
            _ => [gone, new],
        };
        Self::of_input(key, label, values).said(phrase)
    }

    /// The same, with what a player would call it, if that is short.
    pub fn said(self, phrase: Option<String>) -> Self {
        Self { phrase: phrase.filter(|phrase| phrase.chars().count() <= LONGEST_PHRASE), ..self }
    }

    /// A change to the rule's text.
    pub fn of_text() -> Self {
        Self { key: Key::TEXT, what: "The rule's text".into(), values: None, phrase: Some("another rule".into()) }
    }

    /// With only its new value.
    pub fn in_brief(&self) -> String {
        match (&self.phrase, &self.values) {
            (Some(phrase), _) => phrase.clone(),
            (None, Some([_, after])) => format!("{}: {after}", self.what),
            (None, None) => self.to_string(),
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.values {
            Some([before, after]) => write!(f, "{}: {before} → {after}", self.what),
            None => write!(f, "{}, edited", self.what),
        }
    }
}
