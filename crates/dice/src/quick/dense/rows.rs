//! Rows of values, each value known by a number.

use hashbrown::HashTable;

/// Stands for one value.
pub type Id = u32;

/// No value has this number.
pub(super) const NONE: u32 = u32::MAX;

/// Rows that all have the same columns.
#[derive(Clone, Debug, Default)]
pub struct Rows {
    width: usize,
    count: usize,
    ids: Vec<Id>,
}

impl Rows {
    /// No rows yet, of so many columns.
    pub fn new(width: usize) -> Self {
        Self { width, count: 0, ids: Vec::new() }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// One of them.
    #[inline(always)]
    pub fn get(&self, row: usize) -> &[Id] {
        &self.ids[row * self.width..][..self.width]
    }

    pub(super) fn reserve(&mut self, more: usize) {
        self.ids.reserve(more * self.width);
    }

    /// Adds one, whose columns come in pieces.
    #[inline(always)]
    pub fn push(&mut self, pieces: &[&[Id]]) {
        for piece in pieces {
            // They are too short for a copy of the whole to pay.
            for id in *piece {
                self.ids.push(*id);
            }
        }
        self.count += 1;
    }
}

/// Different rows, numbered as they are first met.
#[derive(Clone, Debug, Default)]
pub struct Numbering {
    /// In that order.
    pub rows: Rows,
    numbers: HashTable<u32>,
    /// Neighbours in a list are often alike.
    latest: usize,
}

#[inline(always)]
fn hash(row: &[Id]) -> u64 {
    let mut hash = 0u64;
    for id in row {
        hash = hash.wrapping_add(u64::from(*id)).wrapping_mul(0xf135_7aea_2e62_a9c5).rotate_left(26);
    }
    hash
}

fn rehash(rows: &Rows) -> impl Fn(&u32) -> u64 {
    |known| hash(rows.get(*known as usize))
}

#[inline(always)]
fn are_alike(a: &[Id], b: &[Id]) -> bool {
    a.iter().zip(b).all(|(a, b)| a == b)
}

impl Numbering {
    /// For rows of so many columns.
    pub fn new(width: usize) -> Self {
        Self { rows: Rows::new(width), ..Self::default() }
    }

    /// Makes room for so many rows in all.
    pub(super) fn make_room_for(&mut self, count: usize) {
        let more = count.saturating_sub(self.rows.count);
        self.rows.reserve(more);
        self.numbers.reserve(more, rehash(&self.rows));
    }

    /// The number of a row that has been met.
    pub fn find(&self, row: &[Id]) -> Option<usize> {
        let found = self.numbers.find(hash(row), |known| are_alike(self.rows.get(*known as usize), row));
        found.map(|number| *number as usize)
    }

    /// The number of any row. A new one gets the next.
    #[inline(always)]
    pub fn number(&mut self, row: &[Id]) -> usize {
        if self.latest >= self.rows.count || !are_alike(self.rows.get(self.latest), row) {
            self.latest = self.find(row).unwrap_or_else(|| self.add(row));
        }
        self.latest
    }

    fn add(&mut self, row: &[Id]) -> usize {
        let number = self.rows.count;
        self.rows.push(&[row]);
        self.numbers.insert_unique(hash(row), number as u32, rehash(&self.rows));
        number
    }
}

/// The item at a place in a list that grows to have it.
#[inline(always)]
pub(super) fn slot(list: &mut Vec<u32>, place: u32) -> &mut u32 {
    if list.len() <= place as usize {
        list.resize(place as usize + 1, NONE);
    }
    &mut list[place as usize]
}

/// Puts some columns of a row in `picked`.
#[inline(always)]
pub(super) fn pick(row: &[Id], columns: &[usize], picked: &mut Vec<Id>) {
    picked.clear();
    for column in columns {
        picked.push(row[*column]);
    }
}
