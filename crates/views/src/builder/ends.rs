//! Where a sweep of numbers starts and ends, unless the user says.

use dice::Number;
use lang::{Ends, Range};

/// The points that a range is cut to where it is too long to sweep whole.
const POINTS_OF_A_CUT_RANGE: i64 = 41;

/// The whole range if it has at most `most_points`, and otherwise a part round the present value.
pub fn usual_ends(range: &Range, now: &Number, most_points: i64) -> [Number; 2] {
    let steps = |count: i64| &range.step * &count.into();
    let (from, width) = match &range.ends {
        Some(Ends { least, most }) if most - least < steps(most_points) => (least.clone(), most - least),
        Some(Ends { least, most }) => {
            let points = most_points.min(POINTS_OF_A_CUT_RANGE);
            let width = steps(points - 1);
            ((now - &steps(points / 2)).min(most - &width).max(least.clone()), width)
        }
        None if now.is_negative() => (now - &steps(5), steps(10)),
        None => ((now - &steps(5)).max(now.clone().min(Number::ONE)), steps(10)),
    };
    let to = &from + &width;
    [from, to]
}

/// Ends that hold the present value: stretched to it or, where that would give too many points, moved along.
pub fn taking_in(now: &Number, [from, to]: [Number; 2], range: &Range, most_points: i64) -> [Number; 2] {
    let width = &to - &from;
    let is_too_wide = |from: &Number, to: &Number| to - from >= &range.step * &most_points.into();
    if *now > to {
        [if is_too_wide(&from, now) { now - &width } else { from }, now.clone()]
    } else if *now < from {
        [now.clone(), if is_too_wide(now, &to) { now + &width } else { to }]
    } else {
        [from, to]
    }
}
