//! What a what-if changes, and the name that it goes by.

use std::fmt;

/// More changes than this are counted in a name, not spelt out.
const MOST_IN_A_NAME: usize = 2;
/// A longer value is left out.
const LONGEST_VALUE: usize = 40;

/// One thing that differs from the original. It displays with both values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// Its key among the what-if's changes.
    pub key: String,
    what: String,
    /// Before and after, if they are short enough to give.
    values: Option<[String; 2]>,
}

impl Change {
    /// A change to the input with this label.
    pub fn of_input(key: &str, label: &str, values: [String; 2]) -> Self {
        let are_short = values.iter().all(|value| (1..=LONGEST_VALUE).contains(&value.chars().count()));
        Self { key: key.into(), what: label.into(), values: are_short.then_some(values) }
    }

    /// A change to the cell under these headers.
    pub fn of_cell(key: &str, [corner, row, column]: [&str; 3], values: [String; 2]) -> Self {
        let rows = if corner.is_empty() || !corner.chars().all(char::is_alphabetic) { "Row" } else { corner };
        Self::of_input(key, &format!("{rows} {row}, column {column}"), values)
    }

    /// A change to rows, from these lines to those. A row goes by its line up to any colon.
    pub fn of_rows(key: &str, label: &str, before: &[String], after: &[String]) -> Self {
        let only_in = |lines: &[String], others: &[String]| {
            let own = lines.iter().filter(|line| !others.contains(line));
            own.map(|line| line.split(':').next().unwrap_or_default()).collect::<Vec<_>>().join(", ")
        };
        let (gone, new) = (only_in(before, after), only_in(after, before));
        let values = match (gone.is_empty(), new.is_empty()) {
            _ if gone == new => Default::default(),
            (true, _) => ["as they were".into(), format!("with {new}")],
            (_, true) => ["as they were".into(), format!("without {gone}")],
            _ => [gone, new],
        };
        Self::of_input(key, label, values)
    }

    /// A change to the rule's text.
    pub fn of_text(key: &str) -> Self {
        Self { key: key.into(), what: "The rule's text".into(), values: None }
    }

    fn in_brief(&self) -> String {
        match &self.values {
            Some([_, after]) => format!("{}: {after}", self.what),
            None => self.to_string(),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.values {
            Some([before, after]) => write!(f, "{}: {before} → {after}", self.what),
            None => write!(f, "{}, edited", self.what),
        }
    }
}

/// The name of a what-if that the user has not named.
pub fn name(number: usize, changes: &[Change]) -> String {
    match changes {
        [] => format!("What if {number}"),
        [first, others @ ..] if changes.len() > MOST_IN_A_NAME => {
            format!("{} and {} more changes", first.in_brief(), others.len())
        }
        _ => changes.iter().map(Change::in_brief).collect::<Vec<_>>().join("; "),
    }
}

/// The same, where an earlier what-if has that name.
pub fn told_apart(name: &str, number: usize) -> String {
    format!("{name}, no. {number}")
}

/// What a result is called under a what-if.
pub fn result(result: &str, variant: &str) -> String {
    format!("{result} ({variant})")
}

/// Why a what-if cannot be worked out, where it changes something that is not there.
pub fn stray(key: &str) -> String {
    match key.split_once('[') {
        Some((table, _)) => format!("“{key}” is not a cell of “{table}”. A cell is named as table[row,column]."),
        None => format!("The rule has no input “{key}”."),
    }
}
