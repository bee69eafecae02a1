//! What-ifs. Each holds only what it changes, among its study's settings, and follows the original in all else.

use crate::merge::carried;
use crate::{Rule, Study};
use dice::limits::VARIANTS;
use lang::WrittenTable;
use sheet::Grid;
use std::collections::BTreeMap;

/// A what-if.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    /// From 1. It stays when others are removed.
    pub number: usize,
    /// Empty unless the user has given it one.
    pub name: String,
    /// As typed: an input by its name, a cell as `table[row,column]`, and the rule's text as [`Self::TEXT`].
    pub changes: BTreeMap<String, String>,
}

impl Variant {
    /// Among the changes, the whole text of the rule.
    pub const TEXT: &str = "page.text";

    /// A what-if that changes nothing yet.
    pub fn new(number: usize) -> Self {
        Self { number, name: String::new(), changes: BTreeMap::new() }
    }

    /// The key of its name among its study's settings.
    fn own_key(&self) -> String {
        format!("page.if{}", self.number)
    }

    /// The key of one of its changes among its study's settings.
    pub fn key(&self, change: &str) -> String {
        format!("{}.{change}", self.own_key())
    }

    /// Whether it changes this input, or any cell of this table.
    pub fn touches(&self, input: &str) -> bool {
        self.changes.keys().any(|key| input_of(key) == input)
    }

    /// Takes back one change, or all those to a table.
    pub fn put_back(&mut self, change: &str) {
        self.changes.retain(|key, _| key != change && input_of(key) != change);
    }

    /// Gives a table these rows in place of the `usual` ones: cell by cell, unless its headers change too.
    pub fn set_table(&mut self, table: &str, usual: &str, typed: &str) {
        self.put_back(table);
        let [usual, new] = [usual, typed].map(|text| Grid::read(text).0);
        let [usual_cells, new_cells] = [&usual, &new].map(|grid| cells_by_key(table, grid));
        if usual.rows.first() != new.rows.first() || usual_cells != new_cells || usual.rows.len() != new.rows.len() {
            self.changes.insert(table.into(), typed.into());
            return;
        }
        for (key, (row, column)) in new_cells {
            if new.rows[row][column] != usual.rows[row][column] {
                self.changes.insert(key, new.rows[row][column].clone());
            }
        }
    }
}

/// The input that a key speaks of, be it the whole input or one of its cells.
pub fn input_of(change: &str) -> &str {
    change.split_once('[').map_or(change, |(table, _)| table)
}

/// What a what-if calls each cell of a table, with its row and its column.
pub fn cells_by_key(table: &str, grid: &Grid) -> Vec<(String, (usize, usize))> {
    let mut cells = Vec::new();
    for (row, texts) in grid.rows.iter().enumerate().skip(1) {
        for (column, header) in grid.rows[0].iter().enumerate().take(texts.len()).skip(1) {
            cells.push((format!("{table}[{},{header}]", texts[0]), (row, column)));
        }
    }
    cells
}

impl Study {
    /// Its what-ifs, in order.
    pub fn variants(&self) -> Vec<Variant> {
        (1..=VARIANTS).filter_map(|number| self.variant(number)).collect()
    }

    /// The what-if with this number.
    pub fn variant(&self, number: usize) -> Option<Variant> {
        let mut variant = Variant::new(number);
        let prefix = variant.key("");
        for (key, value) in &self.settings {
            if let Some(change) = key.strip_prefix(&prefix) {
                variant.changes.insert(change.into(), value.clone());
            }
        }
        let name = self.get(&variant.own_key());
        variant.name = name.unwrap_or_default().into();
        (name.is_some() || !variant.changes.is_empty()).then_some(variant)
    }

    /// A new what-if with the first free number, unless there are as many as there can be.
    pub fn next_variant(&self) -> Option<Variant> {
        (1..=VARIANTS).find(|number| self.variant(*number).is_none()).map(Variant::new)
    }

    /// Stores a what-if, in place of any with its number.
    pub fn put_variant(&mut self, variant: &Variant) {
        self.remove_variant(variant.number);
        if !variant.name.is_empty() || variant.changes.is_empty() {
            self.settings.insert(variant.own_key(), variant.name.clone());
        }
        for (change, value) in &variant.changes {
            self.settings.insert(variant.key(change), value.clone());
        }
    }

    /// Takes away the what-if with this number.
    pub fn remove_variant(&mut self, number: usize) {
        let variant = Variant::new(number);
        self.settings.retain(|key, _| *key != variant.own_key() && !key.starts_with(&variant.key("")));
    }

    /// The original alone.
    pub fn without_variants(mut self) -> Self {
        for number in 1..=VARIANTS {
            self.remove_variant(number);
        }
        self
    }

    /// The study that a what-if leads to. A cell that its table does not have is left as a setting.
    pub fn varied(&self, variant: &Variant) -> Self {
        let mut study = self.clone().unpacked().without_variants();
        let mut changes = variant.changes.clone();
        if let Some(text) = changes.remove(Variant::TEXT) {
            study.set_text(text);
        }
        let has_cells = changes.keys().any(|key| input_of(key) != key);
        // Rows of its own are not those that the original's changes to single fields speak of.
        study.settings.retain(|key, _| !changes.contains_key(input_of(key)));
        for (key, value) in changes {
            study.settings.insert(key, value);
        }
        if has_cells {
            study.write_cells();
        }
        study
    }

    /// Turns settings of single cells into settings of their tables.
    fn write_cells(&mut self) {
        for WrittenTable { name: table, span } in self.tables() {
            let written = self.source()[span.range()].trim_matches('"');
            let mut grid = Grid::read(self.get(&table).unwrap_or(written)).0;
            let count = self.settings.len();
            for (key, (row, column)) in cells_by_key(&table, &grid) {
                if let Some(value) = self.settings.remove(&key) {
                    grid.rows[row][column] = value;
                }
            }
            if self.settings.len() < count {
                self.settings.insert(table, grid.to_csv());
            }
        }
    }

    /// Gives a what-if an edit of its [`Self::text`], which has its changes to tables in it.
    pub fn set_variant_text(&mut self, mut variant: Variant, text: String) {
        for WrittenTable { name: table, .. } in self.varied(&variant).tables() {
            variant.put_back(&table);
        }
        variant.put_back(Variant::TEXT);
        if text != self.text() {
            variant.changes.insert(Variant::TEXT.into(), text);
        }
        self.put_variant(&variant);
    }

    /// Changes the original. A what-if with a text of its own takes the edit too. Says whether any has kept its own
    /// change in the same place instead.
    pub fn with_texts_following(&mut self, change: impl FnOnce(&mut Self)) -> bool {
        let has_texts = self.variants().iter().any(|variant| variant.touches(Variant::TEXT));
        let before = has_texts.then(|| self.text());
        change(self);
        let Some(before) = before else { return false };
        let after = self.text();
        let mut has_clashed = false;
        for variant in self.variants() {
            if let Some(merged) = variant.changes.get(Variant::TEXT).map(|own| carried(&before, &after, own)) {
                self.settings.insert(variant.key(Variant::TEXT), merged.text);
                has_clashed |= merged.has_clashed;
            }
        }
        has_clashed
    }

    /// Brings up to date the what-ifs that are edits of an earlier edition of its built-in. If one cannot be, the
    /// original stays at that edition, so that they still differ only in what the user changed.
    pub(crate) fn renewed_from(self, edition: &str) -> Self {
        let earlier = Self { rule: Rule::Source(edition.into()), ..self.clone() };
        let [before, present] = [&earlier, &self].map(Self::text);
        let mut renewed = self.clone();
        for variant in self.variants() {
            match variant.changes.get(Variant::TEXT).map(|own| carried(&before, own, &present)) {
                Some(merged) if merged.has_clashed || lang::Mechanic::read(&merged.text).is_err() => return earlier,
                Some(merged) => _ = renewed.settings.insert(variant.key(Variant::TEXT), merged.text),
                None => {}
            }
        }
        renewed
    }
}
