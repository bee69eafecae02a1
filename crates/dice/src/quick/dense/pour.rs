//! The chances that fall on the sheets of one phase.

use super::moves::Fan;
use super::rows::{NONE, slot};
use crate::quick::vector::{BATCH, add_scaled, add_several_scaled};

/// One line of a sheet, and how many rows have added to its chances.
pub struct Line {
    pub sheet: usize,
    pub outcome: usize,
    pub terms: u32,
}

/// A row that has yet to be poured.
#[derive(Default)]
pub struct Waiting {
    pub chance: f64,
    /// Down a sheet, and along it.
    pub fans: [Fan; 2],
}

/// Neighbouring rows mostly fall on much the same cells, so a few are poured at once.
#[derive(Default)]
pub struct Pour {
    /// For each sheet, by an outcome of the first move, the number of its line.
    sheets: Vec<Vec<u32>>,
    pub lines: Vec<Line>,
    /// Those of each line in turn.
    pub cells: Vec<f64>,
    length: usize,
    waiting: [Waiting; BATCH],
    count: usize,
    /// That of the rows that are waiting.
    sheet: usize,
    /// The second fan of each of those, over all the cells that any of them reaches.
    alongs: [Vec<f64>; BATCH],
}

impl Pour {
    /// For lines of so many cells.
    pub fn new(length: usize) -> Self {
        Self { length, ..Self::default() }
    }

    /// Room for one more row. Sheets are numbered as they are met.
    pub fn next_row(&mut self, sheet: usize) -> &mut Waiting {
        if self.count == BATCH || sheet != self.sheet {
            self.finish();
        }
        self.sheets.resize(self.sheets.len().max(sheet + 1), Vec::new());
        (self.sheet, self.count) = (sheet, self.count + 1);
        &mut self.waiting[self.count - 1]
    }

    /// Pours the rows that are waiting.
    #[inline(never)]
    pub fn finish(&mut self) {
        let waiting = std::mem::take(&mut self.waiting);
        let (mut bounds, mut products) = ([[usize::MAX, 0]; 2], 0);
        for Waiting { fans, .. } in &waiting[..self.count] {
            for ([first, end], fan) in bounds.iter_mut().zip(fans) {
                (*first, *end) = (fan.first.min(*first), (fan.first + fan.chances.len()).max(*end));
            }
            products += fans[0].chances.len() * fans[1].chances.len();
        }
        let [[top, bottom], [left, right]] = bounds;
        if self.count == BATCH && 2 * (bottom - top) * (right - left) <= products {
            self.pour_together(&waiting, bounds);
        } else {
            waiting[..self.count].iter().for_each(|row| self.pour_alone(row));
        }
        (self.waiting, self.count) = (waiting, 0);
    }

    fn pour_alone(&mut self, Waiting { chance, fans: [down, along] }: &Waiting) {
        for (outcome, share) in (down.first..).zip(&down.chances) {
            let start = self.line(outcome, 1);
            add_scaled(&mut self.cells[start + along.first..], chance * share, &along.chances);
        }
    }

    fn pour_together(&mut self, rows: &[Waiting; BATCH], [[top, bottom], [left, right]]: [[usize; 2]; 2]) {
        for (padded, Waiting { fans: [_, along], .. }) in self.alongs.iter_mut().zip(rows) {
            padded.clear();
            padded.resize(right - left, 0.0);
            padded[along.first - left..][..along.chances.len()].copy_from_slice(&along.chances);
        }
        for outcome in top..bottom {
            let mut scales = [0.0; BATCH];
            for (scale, Waiting { chance, fans: [down, _] }) in scales.iter_mut().zip(rows) {
                *scale = down.chances.get(outcome.wrapping_sub(down.first)).map_or(0.0, |share| chance * share);
            }
            let start = self.line(outcome, BATCH as u32);
            add_several_scaled(&mut self.cells[start + left..start + right], &scales, &self.alongs);
        }
    }

    /// The first cell of a line of the present sheet, which so many rows are about to add to.
    #[inline(always)]
    fn line(&mut self, outcome: usize, terms: u32) -> usize {
        let line = slot(&mut self.sheets[self.sheet], outcome as u32);
        if *line == NONE {
            *line = self.lines.len() as u32;
            self.lines.push(Line { sheet: self.sheet, outcome, terms: 0 });
            self.cells.resize(self.lines.len() * self.length, 0.0);
        }
        self.lines[*line as usize].terms += terms;
        *line as usize * self.length
    }
}
