//! What each name means at the current place.

use crate::NameId;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug)]
pub(super) enum Meaning {
    Name(NameId),
    Input(usize),
    Table(usize),
    Def(usize),
    /// A `def` that is read anew at each call, by its place among those.
    Template(usize),
    /// A field of the record with this name: inside a `rows` statement, or after a `for` with several variables.
    Field(NameId),
}

/// The names that are in reach at some place. A scope can go back to any reach that it has had.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reach(Option<usize>);

#[derive(Debug)]
struct Entry<'a> {
    word: Cow<'a, str>,
    meaning: Meaning,
    before: Reach,
}

#[derive(Debug, Default)]
pub(super) struct Scope<'a> {
    entries: Vec<Entry<'a>>,
    pub reach: Reach,
}

impl<'a> Scope<'a> {
    /// The nearest first.
    pub fn all(&self) -> impl Iterator<Item = (&str, Meaning)> {
        let entries = std::iter::successors(self.reach.0, |at| self.entries[*at].before.0).map(|at| &self.entries[at]);
        entries.map(|entry| (&*entry.word, entry.meaning))
    }

    pub fn find(&self, word: &str) -> Option<Meaning> {
        self.all().find(|(name, _)| *name == word).map(|(_, meaning)| meaning)
    }

    pub fn add(&mut self, word: impl Into<Cow<'a, str>>, meaning: Meaning) {
        self.entries.push(Entry { word: word.into(), meaning, before: self.reach });
        self.reach = Reach(Some(self.entries.len() - 1));
    }
}
