//! A figure as one input changes.

mod card;
mod reaching;
mod references;
mod shape;
mod target;
mod tracks;

pub use tracks::{Reach, Reached, Step, Sweep, Track, Trend};

use crate::options::Band;
use crate::prelude::*;
use parts::in_part;
use references::{Lines, references};

plot!("sweep" in sweeps, "What happens as one input changes?", shows_every_result, takes_an_own_rule);
options! {
    of: Several,
    by: Input,
    measure: Measuring,
    band: Opt<Band>,
    target: Amount,
    trend: Opt<bool>,
    steps: Opt<bool>,
    lines: Opt<Lines>,
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Sweep> {
    let swept = builder.swept(&options.by, Side::Only, &builder.likely(&options.of));
    let along = builder.points(swept.as_ref().ok());
    let picks = builder.picks(&options.of, Records::ByField)?;
    // A fault in the sweep has waited, so that the control above it stays in sight.
    let swept = swept?;
    let measure = builder.measure(&options.measure, &picks)?;
    let spread = builder.band(&options.band, Band::Range, &options.measure.percentile, &measure)?;
    let is_yes_or_no = |pick| builder.calculator.odds(pick).is_ok_and(|odds| odds.is_yes_or_no());
    let averages_to_a_chance = |pick| measure == Measure::Mean && is_yes_or_no(pick);
    let are_chances: Vec<bool> =
        picks.iter().map(|pick| measure.is_a_chance(&pick.subject) || averages_to_a_chance(pick)).collect();
    let target = target::read(builder, &options.target, &are_chances)?;
    let is_a_line = swept.axis.numbers.len() > 1;
    let has_trend = is_a_line && builder.tick(&options.trend, Prompt::new("Trend line"));
    let has_steps = is_a_line && builder.tick(&options.steps, Prompt::new("Jumps and flat stretches"));
    let references = if is_a_line { references(builder, &options.lines, &swept)? } else { Vec::new() };

    let wants_ranges = matches!(spread, Spread::Range(_));
    let finding = |figures: &[Measured]| {
        let track = |(at, pick): (usize, &Pick)| {
            let points = figures.iter().skip(at).step_by(picks.len()).cloned().collect();
            Track { subject: pick.subject.clone(), points, ..Track::default() }
        };
        let (tracks, target) =
            (picks.iter().enumerate().map(track).collect(), target.as_ref().map(|target| target.figure.clone()));
        Sweep { axis: swept.axis.clone(), measure: measure.clone(), tracks, target, wants_ranges }
    };
    let wanted: Vec<_> = along.iter().map(|point| (point, &picks[..])).collect();
    let mut figures_with =
        |spread| builder.figures(&wanted, &measure, spread, &|so_far| Some(Box::new(finding(so_far))));
    let mut figures = figures_with(&spread)?;
    // A count with no most has percentiles for its band. Then so must every other.
    let percentiles;
    if let Spread::Range(share) = &spread
        && figures.iter().any(has_percentiles)
        && !figures.iter().all(has_percentiles)
    {
        percentiles = Spread::Percentiles(share.clone());
        figures = figures_with(&percentiles)?;
    }
    let mut sweep = finding(&figures);
    for ((track, pick), is_a_chance) in sweep.tracks.iter_mut().zip(&picks).zip(are_chances) {
        if has_trend {
            let trend =
                in_part!(trends, |axis: &Axis, points: &[Measured]| -> Option<Trend> { shape::trend(axis, points) });
            track.trend = trend(&sweep.axis, &track.points);
        }
        if has_steps {
            track.steps = in_part!(trends, |points: &[Measured]| -> Vec<Step> { shape::steps(points) })(&track.points);
        }
        if let Some(target) = target.as_ref().filter(|target| target.is_a_chance == is_a_chance) {
            track.reach = Some(target::reach(builder, &swept, pick, track, &sweep.measure, target));
        }
    }
    sweep.tracks.extend(references);
    Ok(sweep)
}

fn has_percentiles(point: &Measured) -> bool {
    point.as_ref().is_ok_and(|point| point.band.as_ref().is_some_and(|band| band.percentile.is_some()))
}
