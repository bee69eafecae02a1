//! An input's value as the rule reads it.

use super::{Schema, Setting, Within};
use crate::{Labels, Mechanic, Outcome};

impl Setting {
    /// `None` unless it is one plain value.
    pub fn outcome(&self, labels: &Labels) -> Option<Outcome> {
        match self {
            Self::Number(number) => Some(Outcome::Number(number.clone())),
            Self::Bool(on) => Some(Outcome::Bool(*on)),
            Self::Text(text) | Self::Row { name: text, .. } => Some(Outcome::Label(labels.get(text))),
            Self::List(_) | Self::Table(_) | Self::Rows(_) => None,
        }
    }
}

impl Schema {
    /// The field that every row has, which counts them from 1.
    pub const PLACE: &str = "place";
}

impl Mechanic {
    /// The one value of an input, or the row that it chooses. `None` for a list, a table or rows.
    pub fn input_outcome(&self, input: usize, settings: &[Setting]) -> Option<Outcome> {
        match self.inputs[input].among {
            Some(rows) => self.record(rows, settings[input].row()?, settings),
            None => settings[input].outcome(&self.labels),
        }
    }

    /// That, or the items of its list, or a record for each of its rows, in order.
    pub fn input_outcomes(&self, input: usize, settings: &[Setting]) -> Vec<Outcome> {
        match &settings[input] {
            Setting::Rows(rows) => (0..rows.len()).filter_map(|row| self.record(input, row, settings)).collect(),
            Setting::List(items) => items.iter().filter_map(|item| item.outcome(&self.labels)).collect(),
            _ => Vec::from_iter(self.input_outcome(input, settings)),
        }
    }

    /// The inputs that are rows within these, each with its field that says which row it belongs to.
    pub(crate) fn rows_within(&self, rows: usize) -> impl Iterator<Item = (usize, usize)> {
        let within = |(at, schema): (usize, &Schema)| Some((at, schema.within()?));
        self.schemas()
            .filter_map(within)
            .filter_map(move |(at, Within { rows: outer, field })| (outer == rows).then_some((at, field)))
    }

    fn record(&self, rows: usize, row: usize, settings: &[Setting]) -> Option<Outcome> {
        let mut record = vec![(Schema::PLACE.into(), (row as i64 + 1).into())];
        for (field, value) in self.inputs[rows].schema()?.fields.iter().zip(&**settings[rows].rows().get(row)?) {
            record.extend(value.outcome(&self.labels).map(|value| (field.input.name.as_str().into(), value)));
        }
        for (inner, field) in self.rows_within(rows) {
            let own = settings[inner].rows().iter().enumerate().filter(|(_, fields)| fields[field].row() == Some(row));
            let records = own.filter_map(|(at, _)| self.record(inner, at, settings));
            // They count from 1 in each row, so that a row is the same whatever the others hold.
            let records = records.zip(1..).map(|(record, place)| {
                Outcome::Record([&[(Schema::PLACE.into(), place.into())], &record.fields()[1..]].concat())
            });
            record.push((self.inputs[inner].name.as_str().into(), Outcome::Rows(records.collect())));
        }
        Some(Outcome::Record(record))
    }
}
