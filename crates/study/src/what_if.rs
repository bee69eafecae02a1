//! What-ifs. Each holds only what it changes, among its study's settings, and follows the original in all else.

use crate::merge::carried;
use crate::{Key, Rule, Study};
use dice::limits::WHAT_IFS;
use lang::WrittenTable;
use litemap::LiteMap;
use sheet::Grid;

/// A what-if.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WhatIf {
    /// From 1. It stays when others are removed.
    pub number: usize,
    /// Empty unless the user has given it one.
    pub name: String,
    /// As typed: inputs, cells, and the rule's text as [`Key::TEXT`].
    pub changes: LiteMap<Key, String>,
}

impl WhatIf {
    /// A what-if that changes nothing yet.
    pub fn new(number: usize) -> Self {
        Self { number, name: String::new(), changes: LiteMap::new() }
    }

    /// The key of its name among its study's settings.
    fn own_key(&self) -> Key {
        Key::WhatIf { number: self.number, change: None }
    }

    /// The key of one of its changes among its study's settings.
    pub fn key(&self, change: impl Into<Key>) -> Key {
        Key::WhatIf { number: self.number, change: Some(Box::new(change.into())) }
    }

    /// What it sets this to, if anything.
    pub fn get(&self, change: impl Into<Key>) -> Option<&str> {
        self.changes.get(&change.into()).map(String::as_str)
    }

    /// Whether it changes this input, or any cell of this table.
    pub fn touches(&self, input: &str) -> bool {
        self.changes.keys().any(|key| key.is_of(input))
    }

    /// Takes back one change, or all those to a table.
    pub fn put_back(&mut self, change: impl Into<Key>) {
        let change = change.into();
        self.changes.retain(|key, _| if let Key::Input(input) = &change { !key.is_of(input) } else { *key != change });
    }

    /// Gives a table these rows in place of the `usual` ones: cell by cell, unless its headers change too.
    pub fn set_table(&mut self, table: &str, usual: &str, typed: &str) {
        self.put_back(table);
        let [usual, new] = [usual, typed].map(Grid::read);
        let [usual_cells, new_cells] = [&usual, &new].map(|grid| cells_of(table, grid));
        if usual.rows.first() != new.rows.first() || usual_cells != new_cells || usual.rows.len() != new.rows.len() {
            self.changes.insert(table.into(), typed.into());
            return;
        }
        for TableCell { key, row, column } in new_cells {
            if new.rows[row][column] != usual.rows[row][column] {
                self.changes.insert(key, new.rows[row][column].clone());
            }
        }
    }
}

/// One cell of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableCell {
    /// What a what-if calls it.
    pub key: Key,
    /// Its row, among those of its grid.
    pub row: usize,
    /// Its column.
    pub column: usize,
}

/// Every cell of a table but its headers.
pub fn cells_of(table: &str, grid: &Grid) -> Vec<TableCell> {
    let mut cells = Vec::new();
    for (row, texts) in grid.rows.iter().enumerate().skip(1) {
        for (column, header) in grid.rows[0].iter().enumerate().take(texts.len()).skip(1) {
            cells.push(TableCell { key: Key::of_cell(table, &texts[0], header), row, column });
        }
    }
    cells
}

impl Study {
    /// Its what-ifs, in order.
    pub fn what_ifs(&self) -> Vec<WhatIf> {
        (1..=WHAT_IFS).filter_map(|number| self.what_if(number)).collect()
    }

    /// The what-if with this number.
    pub fn what_if(&self, number: usize) -> Option<WhatIf> {
        let mut what_if = WhatIf::new(number);
        for (key, value) in &self.settings {
            if let Key::WhatIf { number: own, change: Some(change) } = key
                && *own == number
            {
                what_if.changes.insert((**change).clone(), value.clone());
            }
        }
        let name = self.get(what_if.own_key());
        what_if.name = name.unwrap_or_default().into();
        (name.is_some() || !what_if.changes.is_empty()).then_some(what_if)
    }

    /// A new what-if with the first free number, unless there are as many as there can be.
    pub fn next_what_if(&self) -> Option<WhatIf> {
        (1..=WHAT_IFS).find(|number| self.what_if(*number).is_none()).map(WhatIf::new)
    }

    /// Stores a what-if, in place of any with its number.
    pub fn put_what_if(&mut self, what_if: &WhatIf) {
        self.remove_what_if(what_if.number);
        if !what_if.name.is_empty() || what_if.changes.is_empty() {
            self.settings.insert(what_if.own_key(), what_if.name.clone());
        }
        for (change, value) in &what_if.changes {
            self.settings.insert(what_if.key(change), value.clone());
        }
    }

    /// Takes away the what-if with this number.
    pub fn remove_what_if(&mut self, number: usize) {
        self.settings.retain(|key, _| !matches!(key, Key::WhatIf { number: own, .. } if *own == number));
    }

    /// The original alone.
    pub fn without_what_ifs(mut self) -> Self {
        self.settings.retain(|key, _| !matches!(key, Key::WhatIf { .. }));
        self
    }

    /// The study that a what-if leads to. A cell that its table does not have is left as a setting.
    pub fn under(&self, what_if: &WhatIf) -> Self {
        let mut study = self.clone().unpacked().without_what_ifs();
        let mut changes = what_if.changes.clone();
        if let Some(id) = changes.remove(&Key::RULE) {
            study = study.for_an_own_rule(&id);
            changes.retain(|key, _| ![Key::RESULT, Key::AGAINST].contains(key));
        }
        if let Some(text) = changes.remove(&Key::TEXT) {
            study.set_text(text);
        }
        let has_cells = changes.keys().any(Key::is_a_cell);
        // Rows of its own are not those that the original's changes to single fields speak of.
        study.settings.retain(|key, _| key.input().is_none_or(|input| !changes.contains_key(&input.into())));
        study.settings.extend(changes);
        if has_cells {
            study.write_cells();
        }
        study
    }

    /// Turns settings of single cells into settings of their tables.
    fn write_cells(&mut self) {
        for WrittenTable { name: table, csv, .. } in self.tables() {
            let mut grid = Grid::read(self.get(&table).unwrap_or(&csv));
            let count = self.settings.len();
            for TableCell { key, row, column } in cells_of(&table, &grid) {
                if let Some(value) = self.settings.remove(&key) {
                    grid.rows[row][column] = value;
                }
            }
            if self.settings.len() < count {
                self.settings.insert(table.into(), grid.to_csv());
            }
        }
    }

    /// Gives a what-if an edit of its [`Self::text`], which has its changes to tables in it.
    pub fn set_what_if_text(&mut self, mut what_if: WhatIf, text: String) {
        for WrittenTable { name: table, .. } in self.under(&what_if).tables() {
            what_if.put_back(&table);
        }
        what_if.put_back(Key::TEXT);
        if what_if.is_an_own_rule() || text != self.text() {
            what_if.changes.insert(Key::TEXT, text);
        }
        self.put_what_if(&what_if);
    }

    /// Changes the original. A what-if with a text of its own takes the edit too. Says whether any has kept its own
    /// change in the same place instead.
    pub fn with_texts_following(&mut self, change: impl FnOnce(&mut Self)) -> bool {
        let has_texts = self.variants().iter().any(|what_if| what_if.get(Key::TEXT).is_some());
        let before = has_texts.then(|| self.text());
        change(self);
        let Some(before) = before else { return false };
        let after = self.text();
        let mut has_clashed = false;
        for what_if in self.variants() {
            if let Some(merged) = what_if.get(Key::TEXT).map(|own| carried(&before, &after, own)) {
                self.settings.insert(what_if.key(Key::TEXT), merged.text);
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
        for what_if in self.variants() {
            match what_if.get(Key::TEXT).map(|own| carried(&before, own, &present)) {
                Some(merged) if merged.has_clashed || lang::Mechanic::read(&merged.text).is_err() => return earlier,
                Some(merged) => _ = renewed.settings.insert(what_if.key(Key::TEXT), merged.text),
                None => {}
            }
        }
        renewed
    }
}
