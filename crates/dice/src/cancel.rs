//! The total of what is left of one handful of like dice, when each die of another cancels one that equals it.

use crate::limits::MEMORY_WORDS;
use crate::polynomial::Polynomial;
use crate::pool::Group;
use crate::sum::spread_out;
use crate::{Dist, Limit, Meter, Weight};

/// By how many of our dice, and how many of theirs, are still to be placed: the ways to each total so far.
type Totals = Vec<Vec<Polynomial>>;

/// Each face of the two groups has its score. Neither is drawn. `None` where the totals would not fit in memory.
pub fn total([ours, theirs]: [&Group; 2], scores: &[u64], meter: &mut Meter) -> Option<Result<Dist<i64>, Limit>> {
    let sides = |group: &Group| group.weights.iter().sum::<Weight>();
    // Dice that are not placed yet count as if they had one more face.
    let bits: u64 = [ours, theirs].iter().map(|group| (&sides(group) + &Weight::ONE).bits() * group.count).sum();
    let words = (scores.iter().max()? * ours.count + 1).checked_mul(bits / 64 + 1)?;
    let held = words.checked_mul((ours.count + 1) * (theirs.count + 1)).filter(|held| *held < MEMORY_WORDS)?;
    let passes = scores.len() as u64 * (ours.count + 1) * (4 + bits / 128) / 2;
    Some(meter.spend(held.saturating_mul(passes)).map(|()| {
        let nothing = Polynomial::new(&[], bits);
        let mut totals = vec![vec![nothing.clone(); theirs.count as usize + 1]; ours.count as usize + 1];
        totals[ours.count as usize][theirs.count as usize].add_term(0, &Weight::ONE);
        for (face, score) in scores.iter().enumerate() {
            totals = after_a_face(&totals, [ours, theirs].map(|group| ways(group, face)), *score as usize, &nothing);
        }
        let all = &sides(ours).pow(ours.count as u32) * &sides(theirs).pow(theirs.count as u32);
        spread_out(totals[0][0].weights(), 0, 1, all)
    }))
}

/// By the dice that are left, the ways for 0, 1, 2… of them to show a face.
fn ways(group: &Group, face: usize) -> Vec<Vec<Weight>> {
    let powers = group.weights[face].powers(group.count);
    (0..=group.count).map(|left| Weight::binomials(left).iter().zip(&powers).map(|(a, b)| a * b).collect()).collect()
}

/// One more of ours on this face scores once more wherever fewer of theirs show it, so the sum over theirs is a running one.
fn after_a_face(totals: &Totals, [ours, theirs]: [Vec<Vec<Weight>>; 2], score: usize, nothing: &Polynomial) -> Totals {
    let mut next = vec![vec![nothing.clone(); theirs.len()]; ours.len()];
    for (ours_left, before) in totals.iter().enumerate() {
        for theirs_after in 0..theirs.len() {
            // By a count: all the ways in which at least so many of theirs show it, and those in which just so many do.
            let mut tails = vec![[nothing.clone(), nothing.clone()]; theirs.len() - theirs_after + 1];
            for count in (0..theirs.len() - theirs_after).rev() {
                let mut exactly = nothing.clone();
                exactly.add_times(&before[theirs_after + count], &theirs[theirs_after + count][count]);
                let mut at_least = exactly.clone();
                at_least.add(0, &tails[count + 1][0]);
                tails[count] = [at_least, exactly];
            }
            let mut fewer = nothing.clone();
            for (count, ways) in ours[ours_left].iter().enumerate() {
                let [at_least, exactly] = &tails[count.min(tails.len() - 1)];
                let mut all = fewer.clone();
                all.add(0, at_least);
                next[ours_left - count][theirs_after].add_times(&all, ways);
                fewer.add(0, exactly);
                let unscored = std::mem::replace(&mut fewer, nothing.clone());
                fewer.add(score, &unscored);
            }
        }
    }
    next
}
