//! One result among those that a mechanic gives, and how a view names it.

use super::entry::Subject;
use super::refusal::refuse;
use eval::{Found, Item, Odds};
use lang::{Mechanic, Setting};
use rustc_hash::FxHashSet;
use std::rc::Rc;

/// A `show`, or one item of its `for`, or one field of either.
#[derive(Clone, Debug)]
pub struct Pick {
    /// The place of its `show`.
    pub show: usize,
    /// The item of its `for`.
    pub counter: Option<Item>,
    /// What the whole result is known by. No input changes that, so it is what a sweep follows from point to point.
    pub result: Rc<str>,
    /// The field, if it is one of a record.
    pub field: Option<Rc<str>>,
    /// Its name and unit.
    pub subject: Subject,
    /// Inputs at which the mechanic gives this result, if it does not at the present ones.
    pub home: Option<Rc<[Setting]>>,
}

impl Pick {
    /// What a view's `of` calls it.
    pub fn key(&self) -> String {
        match &self.field {
            Some(field) => format!("{}.{field}", self.result),
            None => self.result.to_string(),
        }
    }

    /// Its own odds, from those of the whole result.
    pub fn narrowed(&self, whole: Rc<Odds>) -> Found<Rc<Odds>> {
        let Some(field) = &self.field else { return Ok(whole) };
        match whole.field(field) {
            Some(odds) => Ok(Rc::new(odds)),
            None => refuse(format!("Here the result has no field `{field}`.")),
        }
    }

    /// One field of this result.
    pub fn with_field(&self, field: &Rc<str>) -> Self {
        let subject = Subject { name: field_name(&self.subject.name, field), ..self.subject.clone() };
        Self { field: Some(field.clone()), subject, ..self.clone() }
    }
}

/// The first pick with each key.
pub fn distinct(picks: impl IntoIterator<Item = Pick>) -> Vec<Pick> {
    let mut keys = FxHashSet::default();
    picks.into_iter().filter(|pick| keys.insert(pick.key())).collect()
}

/// The results that `name` stands for: by a result's key or name, a `for`'s written name, or either with `.field`.
pub fn named(mechanic: &Mechanic, picks: &[Pick], name: &str) -> Vec<Pick> {
    let all_named = |name: &str| {
        let is_named =
            |pick: &&Pick| [&pick.result, &*pick.subject.name, &mechanic.shows[pick.show].name].contains(&name);
        picks.iter().filter(is_named).cloned().collect::<Vec<_>>()
    };
    let by_key: Vec<_> = picks.iter().filter(|pick| *pick.result == *name).cloned().collect();
    if !by_key.is_empty() {
        return by_key;
    }
    let whole = all_named(name);
    match name.rsplit_once('.') {
        Some((name, field)) if whole.is_empty() => {
            all_named(name).iter().map(|pick| pick.with_field(&field.into())).collect()
        }
        _ => whole,
    }
}

/// One field of a result.
pub fn field_name(result: &str, field: &str) -> String {
    format!("{result}: {}", field.replace('_', " "))
}
