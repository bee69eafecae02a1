//! The total of a random number of dice, which may have gaps, in floats. An explosion with no limit is such a roll.

use super::vector::add_scaled;
use super::{ROUNDING, ROUNDINGS_IN_A_SHARE, Rounded, Spread, share};
use crate::limits::room_for;
use crate::{Dist, Limit, Meter};

/// A total of fewer faces than this in all is no work to get exactly.
const FACES_WORTH_FLOATS: u64 = 1_000;
/// A die may have this many numbers in its range for each face.
const SPARSENESS: u64 = 3;
/// More runs than this are a pattern that does not close up, such as that of the even numbers.
const MOST_RUNS: usize = 400;

/// The possible totals, as the least and most of each unbroken run, in order.
#[derive(Clone)]
struct Runs(Vec<[i64; 2]>);

impl Runs {
    fn of(mut runs: Vec<[i64; 2]>) -> Option<Self> {
        runs.sort_unstable();
        runs.dedup_by(|[from, to], [_, last]| {
            let touches = *from <= *last + 1;
            *last = if touches { *to.max(last) } else { *last };
            touches
        });
        (runs.len() <= MOST_RUNS).then_some(Self(runs))
    }

    fn plus(&self, other: &Self) -> Option<Self> {
        Self::of(self.0.iter().flat_map(|a| other.0.iter().map(move |b| [a[0] + b[0], a[1] + b[1]])).collect())
    }

    fn times(&self, count: u64) -> Option<Self> {
        if count == 0 {
            return Some(Self(vec![[0, 0]]));
        }
        let half = self.times(count / 2)?;
        let even = half.plus(&half)?;
        if count.is_multiple_of(2) { Some(even) } else { even.plus(self) }
    }
}

/// How many more dice each count has than the last, with its chance.
fn steps(counts: &Dist<u64>) -> impl Iterator<Item = (u64, f64)> {
    let lasts = [0].into_iter().chain(counts.outcomes().copied());
    counts.entries().iter().zip(lasts).map(|((count, ways), last)| (count - last, share(ways, counts.total())))
}

fn possible(die: &Dist<i64>, counts: &Dist<u64>, meter: &mut Meter) -> Result<Option<Runs>, Limit> {
    let Some(one) = Runs::of(die.outcomes().map(|face| [*face; 2]).collect()) else { return Ok(None) };
    let (mut so_far, mut all) = (Runs(vec![[0, 0]]), Vec::new());
    for (more, _) in steps(counts) {
        meter.items((so_far.0.len() + one.0.len()) * one.0.len() * (1 + more.max(1).ilog2() as usize))?;
        let Some(next) = one.times(more).and_then(|added| so_far.plus(&added)) else { return Ok(None) };
        so_far = next;
        all.extend(&so_far.0);
    }
    Ok(Runs::of(all))
}

/// `None` where the exact total is little work, or its outcomes are too scattered.
pub fn long_total(die: &Dist<i64>, counts: &Dist<u64>, meter: &mut Meter) -> Result<Option<Rounded<i64>>, Limit> {
    let most = counts.outcomes().next_back().copied().unwrap_or(0);
    let is_worth_it = most > 1 && most * die.len() as u64 > FACES_WORTH_FLOATS;
    let Some(one) = is_worth_it.then(|| Spread::over_gaps(die, SPARSENESS)).flatten() else { return Ok(None) };
    let Some(Runs(runs)) = possible(die, counts, meter)? else { return Ok(None) };
    let ([least, _], [_, greatest]) = (runs[0], runs[runs.len() - 1]);
    let length = greatest.abs_diff(least) + 1;
    room_for(length, 1)?;
    meter.items(length as usize)?;
    let mut chances = vec![0.0; length as usize];
    let mut slack = (counts.len() as f64 + ROUNDINGS_IN_A_SHARE + 1.0) * ROUNDING;
    let mut so_far = Spread::zero();
    for (more, chance) in steps(counts) {
        so_far = so_far.plus(&one.times(more, meter)?, meter)?;
        let (first, listed) = so_far.listed();
        add_scaled(&mut chances[(first - least) as usize..], chance, listed);
        slack += chance * so_far.error;
    }
    let totals = runs.into_iter().flat_map(|[from, to]| from..=to);
    Ok(Some(Rounded::new(totals.map(|total| (total, chances[(total - least) as usize])), slack)))
}
