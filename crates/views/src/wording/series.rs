//! The series and the figures that a heading picks out of a chart.

use card::chart::{Chart, Dot, Series};
use card::{Text, quoted};
use lang::prose::capital;

/// Figures that are closer than this differ only by how they were rounded for drawing.
pub const NO_GAP: f64 = 1e-9;

/// The lowest and the highest. Of equals, each is the first.
pub fn extremes<'a, T: Copy>(items: impl Iterator<Item = (T, &'a Dot)> + Clone) -> Option<[(T, &'a Dot); 2]> {
    let lowest = items.clone().reduce(|best, next| if next.1.y < best.1.y { next } else { best })?;
    Some([lowest, items.reduce(|best, next| if next.1.y > best.1.y { next } else { best })?])
}

/// Each series that is a what-if's, after the original's that it stands for.
pub fn befores_and_afters<'a>(all: &[&'a Series]) -> Vec<[&'a Series; 2]> {
    let before = |after: &Series| all.iter().find(|before| before.result == after.result && before.what_if.is_none());
    all.iter().filter(|series| series.what_if.is_some()).filter_map(|after| Some([*before(after)?, *after])).collect()
}

/// `6 Spearmen: `, and the name of its result, if the chart has others.
pub fn under(after: &Series, all: &[&Series]) -> (String, Option<Text>) {
    let has_others = all.iter().any(|other| other.result != after.result);
    let what_if = capital(after.what_if.as_deref().unwrap_or_default());
    let mark = if what_if.contains(':') { " — " } else { ": " };
    (what_if + mark, has_others.then(|| quoted(&after.result)))
}

/// The lowest and the highest of these series at a place.
fn ends_at<'a>(all: &[&'a Series], place: usize) -> Option<[(&'a Series, &'a Dot); 2]> {
    extremes(all.iter().filter_map(|series| Some((*series, series.at(place)?))))
}

/// The place at which these series are furthest apart, with the lowest and the highest there. Of equals, it is the present one.
pub fn widest_gap<'a>(chart: &Chart, all: &[&'a Series]) -> Option<(usize, [(&'a Series, &'a Dot); 2])> {
    let gap = |[(_, low), (_, high)]: &[(&Series, &Dot); 2]| high.y - low.y;
    let present = chart.x.marked.filter(|place| chart.shown().contains(place));
    let gaps = present.into_iter().chain(chart.shown()).filter_map(|place| Some((place, ends_at(all, place)?)));
    gaps.reduce(|best, next| if gap(&next.1) > gap(&best.1) + NO_GAP { next } else { best })
}
