//! Where a result of a sweep first reaches its target.

use super::Context;
use super::phrases::input;
use crate::{Run, Text};
use dice::Number;
use study::report::{Point, Sweep};

/// The sentence for the track at this place. It claims no more than was searched.
pub fn reaching(sweep: &Sweep, track: usize, context: &Context) -> Option<Text> {
    let searched = context.examination.and_then(|examination| examination.reaches.get(track));
    let track = &sweep.tracks[track];
    let target = sweep.target.as_ref().filter(|_| sweep.is_complete && !track.is_reference)?;
    let texts = &sweep.axis.texts;
    let (reached, [first, last], is_whole_range, has_gaps) = match searched {
        Some(reach) => {
            let reach = reach.as_ref()?;
            let reached = reach.reached.as_ref().map(|reached| (&reached.value, &reached.point));
            (reached, reach.tried.each_ref(), reach.is_whole_range, reach.has_gaps)
        }
        None => {
            let reached = track.reaches.and_then(|place| Some((&texts[place], track.points[place].as_ref().ok()?)));
            let has_gaps = track.points[..track.reaches.unwrap_or(texts.len())].iter().any(Result::is_err);
            (reached, [texts.first()?, texts.last()?], false, has_gaps)
        }
    };
    let is_a_chance =
        sweep.measure.is_a_chance(&track.subject) || matches!(searched, Some(Some(reach)) if reach.is_a_chance);
    let figure = |number: &Number| context.style(&track.subject).said(number, is_a_chance);
    let point = |point: &Point| -> Run {
        if is_a_chance { figure(&point.value) } else { context.point(point, &sweep.measure, &track.subject) }
    };
    let target = context.style.said(target, is_a_chance);
    let name = &track.subject.name;
    let label = input(&sweep.axis.label);
    let doubt = if has_gaps { ", leaving aside the values that have no figure." } else { "." };
    Some(match reached {
        Some((value, there)) => {
            let opening =
                if is_whole_range { String::new() } else { format!("Of the values from {first} to {last}, ") };
            say![
                format!("{opening}“{name}” first reaches "),
                target,
                format!(" with {label} at {value}, where it is "),
                point(there),
                doubt
            ]
        }
        None if is_whole_range => {
            say![
                format!("“{name}” does not reach "),
                target,
                format!(" with {label} anywhere from {first} to {last}"),
                doubt
            ]
        }
        None => say![format!("“{name}” does not reach "), target, format!(" at any of these values of {label}"), doubt],
    })
}
