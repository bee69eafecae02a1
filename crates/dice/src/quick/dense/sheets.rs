//! Where some rows can get to in one phase, whatever the chance. Each reaches rectangles on the sheet of its fixed columns.

use super::moves::Stretch;
use super::rows::{Id, NONE, Numbering, Rows};
use super::rule::{Halt, Rule};
use super::stage::Phase;
use crate::limits::DENSE_STATES;

/// What the cells of one phase may come to, and its rectangles.
const MOST_CELLS: usize = 4 * DENSE_STATES;
const STEPS_TO_LIST_A_MOVE: u64 = 60;

/// The cells that are possible, and the rows that they stand for.
#[derive(Debug, Default)]
pub struct Sheets {
    sheets: Vec<Sheet>,
    /// For each cell, its place among the new rows.
    pub cells: Vec<u32>,
    /// For each old row, from the first cell that it reaches to the last.
    spans: Vec<Rectangle>,
    /// How many moves it would take to list them all.
    pub moves: u64,
}

/// Outcomes are in the order in which they were met.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    First,
    Last,
}

#[derive(Clone, Copy, Debug)]
struct Rectangle {
    sheet: u32,
    top: u32,
    bottom: u32,
    left: u32,
    right: u32,
}

/// What the rows so far have come to.
#[derive(Default)]
struct Seen {
    keys: Numbering,
    rectangles: Vec<Rectangle>,
    /// Of the last row.
    key: Vec<Id>,
    reached: [Vec<Stretch>; 2],
}

/// It has a line and a column to spare, for the marks past a rectangle's edge.
#[derive(Debug)]
struct Sheet {
    bounds: Rectangle,
    start: usize,
    width: usize,
}

impl Sheet {
    #[inline(always)]
    fn cell(&self, line: u32, along: u32) -> usize {
        self.start + (line - self.bounds.top) as usize * self.width + (along - self.bounds.left) as usize
    }
}

impl Sheets {
    /// With them come the new rows.
    pub fn of(phase: &mut Phase, rows: &Rows, rule: &mut dyn Rule) -> Result<(Self, Rows), Halt> {
        let mut sheets = Self::default();
        let mut seen = Seen { keys: Numbering::new(phase.fixed.len()), ..Seen::default() };
        seen.rectangles.reserve(rows.count());
        sheets.spans.reserve(rows.count());
        for row in 0..rows.count() {
            sheets.add_row(phase, rows.get(row), &mut seen, rule)?;
        }
        sheets.mark(&seen.rectangles, rule)?;
        let rows = sheets.number(phase, &seen.keys.rows);
        Ok((sheets, rows))
    }

    /// A browser optimises a function only for its later calls, so the body of a long loop stands apart.
    #[inline(never)]
    fn add_row(&mut self, phase: &mut Phase, row: &[Id], seen: &mut Seen, rule: &mut dyn Rule) -> Result<(), Halt> {
        let Seen { keys, rectangles, key, reached } = seen;
        phase.key(row, rule, key)?;
        phase.reach(row, rule, reached)?;
        let sheet = keys.number(key) as u32;
        rule.meter().floats(170 + 30 * (reached[0].len() * reached[1].len()) as u64)?;
        let first = rectangles.len();
        for &[top, bottom] in &reached[0] {
            for &[left, right] in &reached[1] {
                rectangles.push(Rectangle { sheet, top, bottom, left, right });
                self.take_in(rectangles[rectangles.len() - 1]);
            }
        }
        let last = *rectangles.last().filter(|_| rectangles.len() < MOST_CELLS).ok_or(Halt::GaveUp)?;
        self.spans.push(Rectangle { top: rectangles[first].top, left: rectangles[first].left, ..last });
        Ok(())
    }

    #[inline(always)]
    fn take_in(&mut self, new: Rectangle) {
        self.moves += u64::from(new.bottom + 1 - new.top) * u64::from(new.right + 1 - new.left);
        match self.sheets.get_mut(new.sheet as usize) {
            None => self.sheets.push(Sheet { bounds: new, start: 0, width: 0 }),
            Some(Sheet { bounds, .. }) => {
                (bounds.top, bounds.bottom) = (bounds.top.min(new.top), bounds.bottom.max(new.bottom));
                (bounds.left, bounds.right) = (bounds.left.min(new.left), bounds.right.max(new.right));
            }
        }
    }

    /// Marks the corners of each rectangle, such that the marks above a cell and to its left add up to those that cover it.
    fn mark(&mut self, rectangles: &[Rectangle], rule: &mut dyn Rule) -> Result<(), Halt> {
        let mut count = 0usize;
        for Sheet { bounds, start, width } in &mut self.sheets {
            (*start, *width) = (count, (bounds.right + 2 - bounds.left) as usize);
            count = count.saturating_add(width.saturating_mul((bounds.bottom + 2 - bounds.top) as usize));
        }
        if count > MOST_CELLS {
            // A chain would have to list these moves, and would find that out only after long sums.
            rule.meter().foresee(STEPS_TO_LIST_A_MOVE, self.moves)?;
            return Err(Halt::GaveUp);
        }
        rule.meter().floats(10 * count as u64)?;
        self.cells = vec![0; count];
        for &Rectangle { sheet, top, bottom, left, right } in rectangles {
            let sheet = &self.sheets[sheet as usize];
            let (upper, lower, length) =
                (sheet.cell(top, left), sheet.cell(bottom + 1, left), (right + 1 - left) as usize);
            self.cells[upper] = self.cells[upper].wrapping_add(1);
            self.cells[upper + length] = self.cells[upper + length].wrapping_sub(1);
            self.cells[lower] = self.cells[lower].wrapping_sub(1);
            self.cells[lower + length] = self.cells[lower + length].wrapping_add(1);
        }
        Ok(())
    }

    /// Adds the marks up, and makes a row of each cell that is covered.
    fn number(&mut self, phase: &Phase, keys: &Rows) -> Rows {
        let mut rows = Rows::new(phase.width());
        rows.reserve(self.cells.len());
        let mut covers = Vec::new();
        for (key, sheet) in self.sheets.iter().enumerate() {
            let Rectangle { top, bottom, left, .. } = sheet.bounds;
            covers.clear();
            covers.resize(sheet.width - 1, 0u32);
            for line in top..bottom + 1 {
                let mut so_far = 0u32;
                let cells = &mut self.cells[sheet.cell(line, left)..];
                for (along, (cell, cover)) in (left as usize..).zip(cells.iter_mut().zip(&mut covers)) {
                    so_far = so_far.wrapping_add(*cell);
                    *cover = cover.wrapping_add(so_far);
                    *cell = if *cover == 0 { NONE } else { rows.count() as u32 };
                    if *cover != 0 {
                        rows.push(&[keys.get(key), phase.outcome(0, line as usize), phase.outcome(1, along)]);
                    }
                }
            }
        }
        rows
    }

    /// The cell of two outcomes, on the sheet of an old row.
    #[inline(always)]
    pub fn cell(&self, row: usize, line: usize, along: usize) -> usize {
        self.sheets[self.spans[row].sheet as usize].cell(line as u32, along as u32)
    }

    /// The new row that an old one leads to by one end of each move's outcomes.
    pub fn furthest(&self, row: usize, end: End) -> usize {
        let Rectangle { top, bottom, left, right, .. } = self.spans[row];
        let (line, along) = if end == End::Last { (bottom, right) } else { (top, left) };
        self.cells[self.cell(row, line as usize, along as usize)] as usize
    }
}
