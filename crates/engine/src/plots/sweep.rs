//! A figure as one input changes.

use super::target;
use crate::asking::{Asking, Records, Side, Swept};
use crate::line;
use crate::measured::Spread;
use crate::question::Found;
use crate::reach::Reach;
use dice::Number;
use std::collections::BTreeMap;
use study::Widget;
use study::report::{Axis, Finding, Measure, Measured, Subject, Sweep, Track};
use study::view::{Lines, Opt, plots};
use words::{Prompt, Refusal};

const MOST_LINES: usize = 8;

pub fn find(asking: &mut Asking, options: &plots::Sweep) -> Found<Finding> {
    let swept = asking.swept(&options.by, Side::Only, &asking.likely(&options.of));
    let places = asking.places(swept.as_ref().ok());
    let picks = asking.picks(&options.of, Records::ByField)?;
    // A fault in the sweep has waited, so that the control above it stays in sight.
    let swept = swept?;
    let measure = asking.measure(&options.measure, &picks)?;
    let mut spread = asking.band(&options.band, &options.measure, &measure)?;
    let is_yes_or_no = |pick| asking.inquiry.odds(pick).is_ok_and(|odds| odds.is_yes_or_no());
    let averages_to_a_chance = |pick| measure == Measure::Mean && is_yes_or_no(pick);
    let are_chances: Vec<bool> =
        picks.iter().map(|pick| measure.is_a_chance(&pick.subject) || averages_to_a_chance(pick)).collect();
    let target = target::read(asking, &options.target, &are_chances)?;
    let is_a_line = swept.axis.numbers.len() > 1;
    let has_trend = is_a_line && asking.tick(&options.trend, Prompt::Trend);
    let has_steps = is_a_line && asking.tick(&options.steps, Prompt::Steps);
    let references = if is_a_line { references(asking, &options.lines, &swept)? } else { Vec::new() };

    let tracks = picks.iter().map(|pick| Track { subject: pick.subject.clone(), ..Track::default() }).collect();
    let figure = target.as_ref().map(|(figure, _)| figure.clone());
    let mut sweep = Sweep { axis: swept.axis.clone(), measure, tracks, target: figure, is_complete: false };
    let mut done = 0;
    while let Some(place) = places.get(done) {
        for (pick, track) in picks.iter().zip(&mut sweep.tracks) {
            track.points.truncate(done);
            track.points.push(asking.figure_at(pick, place, &sweep.measure, &spread));
        }
        // A count with no most has percentiles for its band. Then so must every other, from the first point on.
        if let Spread::Range(share) = &spread
            && sweep.tracks.iter().any(|track| has_percentiles(&track.points[done]))
        {
            spread = Spread::Percentiles(share.clone());
            done = 0;
            continue;
        }
        done += 1;
        asking.progress(done, places.len(), &|| Some(Finding::Sweep(sweep.clone())));
    }
    for ((track, pick), is_a_chance) in sweep.tracks.iter_mut().zip(&picks).zip(are_chances) {
        if has_trend {
            track.trend = trend(&sweep.axis, &track.points);
        }
        if has_steps {
            track.steps = steps(&track.points);
        }
        let target = target.as_ref().filter(|(_, is_for_chances)| *is_for_chances == is_a_chance);
        let reach = target.map(|(target, _)| {
            track.reaches =
                track.points.iter().position(|point| point.as_ref().is_ok_and(|point| point.value >= *target));
            Reach { is_a_chance, ..target::reach(asking, &swept, pick, track, &sweep.measure, target) }
        });
        asking.reaches.push(reach);
    }
    sweep.tracks.extend(references);
    Ok(Finding::Sweep(Sweep { is_complete: true, ..sweep }))
}

fn has_percentiles(point: &Measured) -> bool {
    point.as_ref().is_ok_and(|point| point.band.as_ref().is_some_and(|band| band.percentile.is_some()))
}

fn references(asking: &mut Asking, option: &Opt<Lines>, swept: &Swept) -> Found<Vec<Track>> {
    let inquiry = asking.inquiry;
    asking.offer(option, Prompt::Lines(&inquiry.case.inputs.all[swept.input].name), Widget::Text, "");
    let Some(Lines(lines)) = option.get().filter(|lines| !lines.0.is_empty()) else { return Ok(Vec::new()) };
    if lines.len() > MOST_LINES {
        return asking.reject(Refusal::TooManyLines(MOST_LINES));
    }
    let all = line::points(inquiry, lines, swept.input, &swept.values).or_else(|fault| asking.reject_for(fault))?;
    let mut tracks = Vec::new();
    for (line, points) in lines.iter().zip(all) {
        let subject = Subject { name: line.clone(), ..Subject::default() };
        let points = points.into_iter().map(|point| asking.shown(point)).collect();
        tracks.push(Track { subject, points, is_reference: true, ..Track::default() });
    }
    Ok(tracks)
}

/// The least-squares slope and intercept.
fn trend(axis: &Axis, points: &[Measured]) -> Option<(Number, Number)> {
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
    Some((slope.clone(), &y - &(&slope * &x)))
}

/// Each size of step, the commonest first, with the places that it leads to.
fn steps(points: &[Measured]) -> Vec<(Number, Vec<usize>)> {
    let mut places: BTreeMap<Number, Vec<usize>> = BTreeMap::new();
    for (place, pair) in (1..).zip(points.windows(2)) {
        if let [Ok(before), Ok(after)] = pair {
            places.entry(&after.value - &before.value).or_default().push(place);
        }
    }
    let mut steps: Vec<_> = places.into_iter().collect();
    steps.sort_by_key(|(size, places)| (size.is_zero(), std::cmp::Reverse(places.len())));
    steps
}
