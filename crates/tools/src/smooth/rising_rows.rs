//! Rows of whole numbers that rise both along and down, with given sums, as near as can be to others.

/// Past this many ways to fill one row, only those nearest the original are weighed.
const MOST_ROWS: usize = 1_200;

/// Lists the rising rows whose weighted sum is near `sum`.
pub struct Filler<'a> {
    pub old: &'a [i64],
    pub weights: &'a [i64],
    pub floor: i64,
    pub cap: i64,
    pub sum: f64,
}

struct Row {
    cells: Vec<i64>,
    /// First how far it is off the line, then how much it changes.
    cost: f64,
}

/// The cheapest way to a row.
struct Way {
    cost: f64,
    /// The place of the row before it.
    from: usize,
}

pub struct Options {
    rows: Vec<Row>,
    pub is_complete: bool,
    /// The work of listing them, and of setting them against the next list.
    pub steps: u64,
}

impl Filler<'_> {
    pub fn rows(&self) -> Options {
        let most_change = self.old.iter().map(|old| (old - self.floor).max((self.cap - old).abs())).sum::<i64>();
        let mut options = Options { rows: Vec::new(), is_complete: false, steps: 0 };
        for change in std::iter::successors(Some(0), |change| {
            (*change < most_change).then(|| (change + 2 + change / 4).min(most_change))
        }) {
            let mut rows = Vec::new();
            let mut tries = 0;
            self.fill(&mut Vec::new(), change, &mut rows, &mut tries);
            options.steps += tries as u64 * self.old.len() as u64 * 8 + (rows.len() * MOST_ROWS) as u64;
            if rows.len() > MOST_ROWS || tries > MOST_ROWS * 200 {
                break;
            }
            (options.rows, options.is_complete) = (rows, change == most_change);
        }
        // The flattest rows always follow one another, so with them there is always an answer.
        let mut flat = vec![self.floor; self.old.len()];
        for at in (0..flat.len()).rev().cycle().take(flat.len() * (self.cap - self.floor) as usize) {
            if self.total(&flat) + self.weights[at] as f64 / 2.0 > self.sum {
                break;
            }
            flat[at] += 1;
        }
        options.rows.push(self.priced(&flat));
        options
    }

    fn total(&self, row: &[i64]) -> f64 {
        row.iter().zip(self.weights).map(|(cell, weight)| cell * weight).sum::<i64>() as f64
    }

    fn priced(&self, row: &[i64]) -> Row {
        const OFF_THE_LINE: f64 = 1e6;
        let change = row.iter().zip(self.old).map(|(new, old)| new.abs_diff(*old)).sum::<u64>() as f64;
        Row { cells: row.to_vec(), cost: ((self.total(row) - self.sum).abs() * OFF_THE_LINE).round() + change }
    }

    fn fill(&self, row: &mut Vec<i64>, change: i64, rows: &mut Vec<Row>, tries: &mut usize) {
        *tries += 1;
        let least = row.last().copied().unwrap_or(self.floor);
        let rest = self.weights[row.len()..].iter().sum::<i64>();
        let lacking = self.sum - self.total(row);
        let slack = self.weights.iter().max().map_or(0.0, |most| *most as f64 / 2.0) + 1e-9;
        if (least * rest) as f64 > lacking + slack
            || ((self.cap * rest) as f64) < lacking - slack
            || rows.len() > MOST_ROWS
            || *tries > MOST_ROWS * 200
        {
            return;
        }
        let Some(old) = self.old.get(row.len()) else { return rows.push(self.priced(row)) };
        for cell in least.max(old - change)..=self.cap.min(old + change) {
            row.push(cell);
            self.fill(row, change - (cell - old).abs(), rows, tries);
            row.pop();
        }
    }
}

/// One row from each list, each at least the one before in every cell, at the least cost in all.
pub fn cheapest_chain(options: &[Options]) -> Option<Vec<Vec<i64>>> {
    let mut best: Vec<Vec<Way>> = Vec::new();
    for (at, here) in options.iter().enumerate() {
        let reach = |Row { cells, cost }: &Row| {
            let Some(before) = at.checked_sub(1) else { return Way { cost: *cost, from: 0 } };
            let is_below =
                |from: &usize| options[before].rows[*from].cells.iter().zip(cells).all(|(lower, own)| lower <= own);
            let ways =
                (0..best[before].len()).filter(is_below).map(|from| Way { cost: best[before][from].cost + cost, from });
            ways.min_by(|a, b| a.cost.total_cmp(&b.cost)).unwrap_or(Way { cost: f64::INFINITY, from: 0 })
        };
        best.push(here.rows.iter().map(reach).collect());
    }
    let last = best.last()?;
    let reached = (0..last.len()).filter(|place| last[*place].cost.is_finite());
    let mut place = reached.min_by(|a, b| last[*a].cost.total_cmp(&last[*b].cost))?;
    let mut chain = Vec::new();
    for (options, best) in options.iter().zip(&best).rev() {
        chain.push(options.rows[place].cells.clone());
        place = best[place].from;
    }
    chain.reverse();
    Some(chain)
}
