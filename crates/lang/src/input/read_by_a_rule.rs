//! An input's value as the rule reads it.

use super::{Input, Schema, Setting};
use crate::{Labels, Outcome};

impl Setting {
    /// `None` for a list, a table or rows.
    pub fn outcome(&self, labels: &Labels) -> Option<Outcome> {
        match self {
            Self::Number(number) => Some(Outcome::Number(number.clone())),
            Self::Bool(on) => Some(Outcome::Bool(*on)),
            Self::Text(text) => Some(Outcome::Label(labels.get(text))),
            Self::List(_) | Self::Table(_) | Self::Rows(_) => None,
        }
    }
}

impl Input {
    /// Its one value, the items of its list, or a record for each of its rows, in order.
    pub fn outcomes(&self, setting: &Setting, labels: &Labels) -> Vec<Outcome> {
        match (setting, self.schema()) {
            (Setting::Rows(rows), Some(schema)) => {
                (1..).zip(rows).map(|(place, row)| schema.record(place, row, labels)).collect()
            }
            (Setting::List(items), _) => items.iter().filter_map(|item| item.outcome(labels)).collect(),
            (only, _) => Vec::from_iter(only.outcome(labels)),
        }
    }
}

impl Schema {
    /// The field that every row has, which counts them from 1.
    pub const PLACE: &str = "place";

    fn record(&self, place: i64, row: &[Setting], labels: &Labels) -> Outcome {
        let mut record = vec![(Self::PLACE.into(), place.into())];
        for (field, value) in self.fields.iter().zip(row) {
            record.extend(value.outcome(labels).map(|value| (field.input.name.as_str().into(), value)));
        }
        Outcome::Record(record)
    }
}
