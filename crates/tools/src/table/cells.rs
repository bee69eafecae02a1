//! The cells of one row: an outcome for each face of a die.

use eval::Tally;
use views::prelude::*;

const MOST_TRIES: u32 = 200_000;

/// A number that a die, or a total of dice, can show.
pub struct Face {
    pub number: i64,
    pub ways: i64,
}

/// An outcome for each face. In order, the closest is the outcome in the middle of the face's share of the chance.
pub fn closest_cells(odds: &Odds, faces: &[Face]) -> Found<Vec<Outcome>> {
    let total = faces.iter().map(|face| face.ways).sum();
    let is_fair = faces.len() as i64 == total;
    let may_be_shared_out = !is_fair && odds.endless.is_none() && odds.dist.len() <= faces.len();
    let shuffled = (!odds.is_ordered() || may_be_shared_out).then(|| shared_out(odds, faces, total, is_fair));
    if let Some(cells) = shuffled.as_ref().filter(|_| !odds.is_ordered()) {
        return Ok(cells.clone());
    }
    let mut cells = Vec::new();
    let mut before = 0;
    let mut rounds_up = false;
    for Face { ways, .. } in faces {
        let middle = Number::fraction(2 * before + ways, 2 * total);
        let Some(lower) = odds.percentile(&middle) else {
            return refuse("This count runs on too far for a table. Give its loop a `limit`.");
        };
        // Where the middle falls between two outcomes either is as close, so they take turns, which keeps the mean.
        let is_between = odds.chance(Tally::AtMost, lower) == Some(middle);
        let upper = odds.dist.outcomes().find(|outcome| *outcome > lower).filter(|_| is_between);
        cells.push(upper.filter(|_| rounds_up).unwrap_or(lower).clone());
        rounds_up ^= upper.is_some();
        before += ways;
    }
    let is_exact = |cells: &[Outcome]| {
        let ways = |outcome: &Outcome| {
            cells.iter().zip(faces).filter(|(cell, _)| *cell == outcome).map(|(_, face)| face.ways).sum()
        };
        let mut entries = odds.dist.entries().iter();
        entries
            .all(|(outcome, weight)| Number::share(weight, odds.dist.total()) == Number::fraction(ways(outcome), total))
    };
    Ok(shuffled.filter(|shuffled| !is_exact(&cells) && is_exact(shuffled)).unwrap_or(cells))
}

/// Gives out the faces, in any order, so that the least chance is misplaced.
fn shared_out(odds: &Odds, faces: &[Face], total: i64, is_fair: bool) -> Vec<Outcome> {
    let in_ways = |weight| Number::share(weight, odds.dist.total()).to_f64() * total as f64;
    let mut wanted: Vec<_> = odds.dist.entries().iter().map(|(outcome, weight)| (outcome, in_ways(weight))).collect();
    wanted.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    wanted.truncate(faces.len());
    let mut order: Vec<usize> = (0..faces.len()).collect();
    order.sort_by_key(|at| std::cmp::Reverse(faces[*at].ways));
    let ways: Vec<f64> = order.iter().map(|at| faces[*at].ways as f64).collect();
    let lacking = wanted.iter().map(|(_, share)| *share).collect();
    let mut search =
        Sharing { ways, lacking, given: Vec::new(), best: Vec::new(), least_excess: f64::INFINITY, tries: 0 };
    // With equal faces, the first sharing tried is the best.
    search.give(0.0, if is_fair { 1 } else { MOST_TRIES });
    let mut cells: Vec<_> = order.into_iter().zip(search.best).collect();
    cells.sort_unstable();
    let mut cells: Vec<_> = cells.into_iter().map(|(_, to)| wanted[to].0.clone()).collect();
    if is_fair {
        cells.sort();
    }
    cells
}

struct Sharing {
    ways: Vec<f64>,
    lacking: Vec<f64>,
    given: Vec<usize>,
    best: Vec<usize>,
    least_excess: f64,
    tries: u32,
}

impl Sharing {
    fn give(&mut self, excess: f64, most_tries: u32) {
        self.tries += 1;
        if excess > self.least_excess - 1e-9 || (self.tries > most_tries && !self.best.is_empty()) {
            return;
        }
        let Some(&ways) = self.ways.get(self.given.len()) else {
            (self.best, self.least_excess) = (self.given.clone(), excess);
            return;
        };
        let mut neediest: Vec<usize> = (0..self.lacking.len()).collect();
        neediest.sort_by(|a, b| self.lacking[*b].total_cmp(&self.lacking[*a]));
        for to in neediest {
            let before = self.lacking[to];
            self.lacking[to] -= ways;
            self.given.push(to);
            self.give(excess + (ways - before.max(0.0)).max(0.0), most_tries);
            self.given.pop();
            self.lacking[to] = before;
        }
    }
}
