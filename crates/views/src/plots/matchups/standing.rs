//! What follows from a whole table: the kinds that are outclassed, and any circle of rock, paper and scissors.

use crate::pairs::Scores;
use dice::limits::QUICK_BOUND;

/// Each kind on one side that another outdoes: it does as well against every kind, and better against one. With it comes
/// the one that does so by the most.
pub fn outclassed(scores: &Scores, side: usize) -> Vec<[usize; 2]> {
    let merits = |kind: usize| -> Option<Vec<f64>> {
        let pair = |other: usize| if side == 0 { [kind, other] } else { [other, kind] };
        let merit = |other| Some(scores.merit(scores.at(pair(other))?) * if side == 0 { 1.0 } else { -1.0 });
        (0..scores.names(1 - side).len()).map(merit).collect()
    };
    let all: Vec<Option<Vec<f64>>> = (0..scores.names(side).len()).map(merits).collect();
    let margin = |better: &Option<Vec<f64>>, worse: &[f64]| {
        let gaps = || better.iter().flatten().zip(worse).map(|(better, worse)| better - worse);
        (gaps().all(|gap| gap > -QUICK_BOUND) && gaps().any(|gap| gap > QUICK_BOUND)).then(|| gaps().sum::<f64>())
    };
    let outdone = |kind: usize| {
        let worse = all[kind].as_ref()?;
        let margins = all.iter().enumerate().filter_map(|(other, better)| Some((other, margin(better, worse)?)));
        Some([kind, margins.max_by(|a, b| a.1.total_cmp(&b.1))?.0])
    };
    (0..all.len()).filter_map(outdone).collect()
}

/// The names in a circle where each beats the next: three of one list, or two of each. Of several, it is the one whose
/// narrowest win is the widest.
pub fn circle(scores: &Scores) -> Option<Vec<&String>> {
    let [rows, columns] = [0, 1].map(|side| scores.names(side));
    let leads: Vec<Vec<f64>> = (0..rows.len())
        .map(|row| (0..columns.len()).map(|column| scores.lead([row, column]).unwrap_or(0.0)).collect())
        .collect();
    // The column that one row beats and that beats another, by the most.
    let between = |winner: usize, loser: usize| {
        let widths = (0..columns.len()).map(|column| (leads[winner][column].min(-leads[loser][column]), column));
        widths.max_by(|a, b| a.0.total_cmp(&b.0))
    };
    let through = |first: usize, other: usize| {
        let (there, second) = between(first, other)?;
        let mut names = vec![&rows[first], &columns[second], &rows[other]];
        if scores.pairing.is_one_list() {
            return Some((there.min(leads[other][first]), names));
        }
        let (back, last) = between(other, first)?;
        names.push(&columns[last]);
        Some((there.min(back), names))
    };
    let all = (0..rows.len()).flat_map(|first| (0..rows.len()).filter_map(move |other| through(first, other)));
    all.filter(|(width, _)| *width > 0.0)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, names)| names)
}
