//! Where a result of a sweep first reaches its target.

use super::tracks::{Reach, Reached, Sweep, Track};
use crate::prelude::*;
use crate::results::Point;

/// The sentence claims no more than was searched.
pub fn reaching(sweep: &Sweep, track: &Track, context: &Context) -> Option<Text> {
    let &Reach { ref reached, ref tried, is_whole_range, has_gaps, is_a_chance } = track.reach.as_ref()?;
    let [first, last] = tried.each_ref().map(|end| sweep.axis.spelt(end));
    let target = sweep.target.as_ref()?;
    let figure = |number: &Number| context.style(&track.subject).headline(number, is_a_chance);
    let point = |point: &Point| -> Run {
        if is_a_chance { figure(&point.value) } else { context.point(point, &sweep.measure, &track.subject) }
    };
    let target = context.style.said(target, is_a_chance);
    let name = quoted(&track.subject.name);
    let label = input(&sweep.axis.label);
    let doubt = if has_gaps { ", leaving aside the values that have no figure." } else { "." };
    let Some(Reached { value, point: there }) = reached else {
        let searched = match is_whole_range {
            true => format!(" with {label} anywhere from {first} to {last}"),
            false => format!(" at any of these values of {label}"),
        };
        return Some(say![name, " does not reach ", target, searched, doubt]);
    };
    let opening = if is_whole_range { String::new() } else { format!("Of the values from {first} to {last}, ") };
    let at = format!(" with {}, where it is ", input_at(&sweep.axis.label, &sweep.axis.spelt(value)));
    Some(say![opening, name, " first reaches ", target, at, point(there), doubt])
}
