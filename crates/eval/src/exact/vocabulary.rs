//! A mechanic's labels and field names, and the passage between the evaluator's values and everyone else's.

use super::stop::Worked;
use super::value::Value;
use lang::{Mechanic, Outcome, Setting};
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::rc::Rc;

#[derive(Clone)]
pub struct Vocabulary {
    pub mechanic: Rc<Mechanic>,
    /// Some root or logarithm has been rounded.
    pub has_rounded: Cell<bool>,
    /// A field's key is its place here.
    field_names: Vec<Rc<str>>,
    field_keys: FxHashMap<Rc<str>, u32>,
}

impl Vocabulary {
    pub fn of(mechanic: Rc<Mechanic>) -> Self {
        let field_names = mechanic.fields();
        let field_keys = field_names.iter().cloned().zip(0..).collect();
        Self { mechanic, has_rounded: Cell::default(), field_names, field_keys }
    }

    pub fn field_name(&self, key: u32) -> Rc<str> {
        self.field_names[key as usize].clone()
    }

    pub fn field_key(&mut self, name: &str) -> u32 {
        self.field_keys.get(name).copied().unwrap_or_else(|| {
            let key = self.field_names.len() as u32;
            self.field_names.push(name.into());
            self.field_keys.insert(name.into(), key);
            key
        })
    }

    pub fn input_value(&mut self, input: usize, settings: &[Setting]) -> Value {
        match self.mechanic.input_outcome(input, settings) {
            Some(only) => self.outcome_value(&only),
            None => self.pool_of(&self.mechanic.input_outcomes(input, settings)),
        }
    }

    pub fn pool_of(&mut self, items: &[Outcome]) -> Value {
        Value::pool(items.iter().map(|item| (self.outcome_value(item), 1)).collect())
    }

    pub fn outcome_value(&mut self, outcome: &Outcome) -> Value {
        match outcome {
            Outcome::Bool(on) => Value::Bool(*on),
            Outcome::Number(number) => Value::Number(number.clone()),
            Outcome::Label(label) => Value::Label(label.clone()),
            Outcome::Rows(rows) => Value::Rows(rows.clone()),
            Outcome::Record(fields) => {
                let mut fields: Vec<_> =
                    fields.iter().map(|(name, value)| (self.field_key(name), self.outcome_value(value))).collect();
                fields.sort();
                Value::Record(fields.into())
            }
        }
    }

    /// The results in a pool, lowest first, or a value by itself.
    pub fn results(&self, value: &Value) -> Option<Vec<Outcome>> {
        let items = value.items().ok()?;
        let singly = items.iter().flat_map(|(item, count)| (0..*count).map(move |_| item));
        singly.map(|item| self.outcome(item).ok()).collect()
    }

    pub fn outcomes(&self, values: &[Value]) -> Worked<Vec<Outcome>> {
        values.iter().map(|value| self.outcome(value)).collect()
    }

    pub fn outcome(&self, value: &Value) -> Worked<Outcome> {
        Ok(match value {
            Value::Bool(on) => Outcome::Bool(*on),
            Value::Label(label) => Outcome::Label(label.clone()),
            Value::Rows(rows) => Outcome::Rows(rows.clone()),
            Value::Record(fields) => Outcome::Record(
                fields
                    .iter()
                    .map(|(key, value)| Ok((self.field_name(*key), self.outcome(value)?)))
                    .collect::<Worked<_>>()?,
            ),
            other => Outcome::Number(other.number()?),
        })
    }
}
