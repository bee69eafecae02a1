//! Sorts rows into the cases that one part of a rule can tell apart.

use super::rows::{Id, NONE, Numbering, pick, slot};
use super::rule::{Halt, Rule};

/// One part of a rule, and the cases that it has met.
#[derive(Debug)]
pub struct Lookup {
    pub(super) part: usize,
    columns: Vec<usize>,
    /// For each of those, by a value: its kind or, if there is no other column, its case.
    kinds: Vec<Vec<u32>>,
    cases: Numbering,
    key: Vec<Id>,
    /// By case, for a part that does not roll.
    values: Vec<Id>,
}

impl Lookup {
    /// For a part that reads these columns.
    pub fn new(part: usize, columns: Vec<usize>) -> Self {
        let width = columns.len();
        let (kinds, cases) = (vec![Vec::new(); width], Numbering::new(width));
        Self { part, columns, kinds, cases, key: vec![0; width], values: Vec::new() }
    }

    /// Cases are numbered from 0 as they are met.
    #[inline(always)]
    pub(super) fn case(&mut self, row: &[Id], rule: &mut dyn Rule) -> Result<usize, Halt> {
        for at in 0..self.columns.len() {
            let value = row[self.columns[at]];
            self.key[at] = match self.kinds[at].get(value as usize) {
                Some(kind) if *kind != NONE => *kind,
                _ => self.learn(at, value, rule)?,
            };
        }
        Ok(if let [case] = self.key[..] { case as usize } else { self.cases.number(&self.key) })
    }

    #[inline(never)]
    fn learn(&mut self, at: usize, value: Id, rule: &mut dyn Rule) -> Result<u32, Halt> {
        let mut kind = rule.kind(self.part, at, value)?;
        if self.columns.len() == 1 {
            kind = self.cases.number(&[kind]) as u32;
        }
        *slot(&mut self.kinds[at], value) = kind;
        Ok(kind)
    }

    pub(super) fn cases_met(&self) -> usize {
        self.cases.rows.count()
    }

    /// What the part reads of a row.
    pub(super) fn read(&self, row: &[Id]) -> Vec<Id> {
        let mut values = Vec::new();
        pick(row, &self.columns, &mut values);
        values
    }

    /// For a part that does not roll.
    #[inline(always)]
    pub(super) fn value(&mut self, row: &[Id], rule: &mut dyn Rule) -> Result<Id, Halt> {
        let case = self.case(row, rule)?;
        if case == self.values.len() {
            let value = rule.value(self.part, &self.read(row))?;
            self.values.push(value);
        }
        Ok(self.values[case])
    }
}
