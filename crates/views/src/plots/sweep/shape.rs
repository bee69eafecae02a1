//! The shape of a line: its trend, and its jumps and flat stretches.

use super::tracks::{Step, Sweep, Track, Trend};
use crate::prelude::*;
use crate::wording::places_named;
use card::Numbers;

const MOST_STEP_SIZES: usize = 6;

pub fn trend(axis: &Axis, points: &[Measured]) -> Option<Trend> {
    let pairs: Vec<_> =
        axis.numbers.iter().zip(points).filter_map(|(x, point)| Some((x, &point.as_ref().ok()?.value))).collect();
    // Many unlike denominators would take longer to add than the sweep took to find.
    if pairs.iter().map(|(_, y)| y.bits()).sum::<u64>() > 200_000 {
        return None;
    }
    let mean = |term: &dyn Fn(&Number, &Number) -> Number| {
        pairs.iter().map(|(x, y)| term(x, y)).sum::<Number>().divided_by(&(pairs.len() as i64).into())
    };
    let x = mean(&|x, _| x.clone())?;
    let y = mean(&|_, y| y.clone())?;
    let covariance = &mean(&|x, y| x * y)? - &(&x * &y);
    let variance = &mean(&|x, _| x * x)? - &(&x * &x);
    let slope = covariance.divided_by(&variance)?;
    Some(Trend { start: &y - &(&slope * &x), slope })
}

pub fn steps(points: &[Measured]) -> Vec<Step> {
    let mut by_size = Vec::new();
    for (place, pair) in (1..).zip(points.windows(2)) {
        let [Ok(before), Ok(after)] = pair else { continue };
        dice::sorted::entry(&mut by_size, &after.value - &before.value, Vec::new).push(place);
    }
    let mut steps: Vec<Step> = by_size.into_iter().map(|(size, places)| Step { size, places }).collect();
    steps.sort_by_key(|step| (step.size.is_zero(), std::cmp::Reverse(step.places.len())));
    steps
}

/// Adds what was found of each result's shape to a card's sentences, and any trend lines to its series.
pub fn tell(sweep: &Sweep, context: &Context, card: &mut Card, series: &mut Vec<Series>) {
    for track in &sweep.tracks {
        card.sentences.extend(stepping(sweep, track, context));
        let Some(trend @ Trend { slope, start }) = &track.trend else { continue };
        let style = context.style(&track.subject);
        card.sentences.insert(0, trend_in_words(trend, &track.subject, &sweep.axis, style));
        let values = sweep.axis.numbers.iter().map(|x| &(slope * x) + start);
        let dots = values.map(|value| Some(dot_of(&value, &style.rough(&value)))).collect();
        let line = Series::new(&format!("Trend of {}", track.subject.name), series.len(), dots);
        series.push(Series { role: Role::Reference, ..line });
    }
}

fn trend_in_words(Trend { slope, start }: &Trend, subject: &Subject, axis: &Axis, style: Style) -> Text {
    let run = |number: &Number| Run { text: number.decimals(5).replace('-', "−"), ..style.amount(number) };
    let times = format!(" × {} {} ", input(&axis.label), if start.is_negative() { "−" } else { "+" });
    say!["The straight line that fits ", quoted(&subject.name), " best is ", run(slope), times, run(&start.abs()), "."]
}

fn stepping(sweep: &Sweep, track: &Track, context: &Context) -> Option<Text> {
    let (Step { size: usual, places }, others) = track.steps.split_first()?;
    let style = Style { numbers: Numbers::Fraction, ..context.style(&track.subject) };
    let size = |step: &Number| if sweep.measure == Measure::Spread { style.rough(step) } else { style.amount(step) };
    let reaching = |step: &Step| format!("on reaching {}.", places_named(&sweep.axis, &step.places));
    let flat = track.steps.iter().find(|step| step.size.is_zero());
    let flat = flat.map(|step| format!(" It does not change {}", reaching(step))).unwrap_or_default();
    let name = quoted(&track.subject.name);
    if others.len() > MOST_STEP_SIZES || (places.len() == 1 && !others.is_empty()) {
        let biggest = track.steps.iter().max_by_key(|step| step.size.abs())?;
        let opening = say![name, " has no usual step. Its biggest is "];
        return Some(say![opening, size(&biggest.size), format!(", {}", reaching(biggest)), flat]);
    }
    let jumps = others.iter().filter(|step| !step.size.is_zero());
    let jumps = jumps.map(|step| say![" It is ", size(&step.size), format!(" {}", reaching(step))]);
    let opening = say![if others.is_empty() { "The only step of " } else { "The usual step of " }, name, " is "];
    Some(say![opening, size(usual), ".", Text::join(jumps, ""), if usual.is_zero() { "" } else { &flat }])
}
