//! A figure as one input changes.

mod card;
mod reaching;
mod target;
mod tracks;

pub use tracks::{Reach, Reached, Step, Sweep, Track, Trend};

use crate::options::{Band, Parse, Unreadable};
use crate::prelude::*;
use crate::results::line;
use lang::LIST_SEPARATOR;

plot!("sweep" in sweeps, "What happens as one input changes?", shows_every_result);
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

const MOST_LINES: usize = 8;

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Sweep> {
    let swept = builder.swept(&options.by, Side::Only, &builder.likely(&options.of));
    let along = builder.points(swept.as_ref().ok());
    let picks = builder.picks(&options.of, Records::ByField)?;
    // A fault in the sweep has waited, so that the control above it stays in sight.
    let swept = swept?;
    let measure = builder.measure(&options.measure, &picks)?;
    let spread = builder.band(&options.band, &options.measure, &measure)?;
    let is_yes_or_no = |pick| builder.calculator.odds(pick).is_ok_and(|odds| odds.is_yes_or_no());
    let averages_to_a_chance = |pick| measure == Measure::Mean && is_yes_or_no(pick);
    let are_chances: Vec<bool> =
        picks.iter().map(|pick| measure.is_a_chance(&pick.subject) || averages_to_a_chance(pick)).collect();
    let target = target::read(builder, &options.target, &are_chances)?;
    let is_a_line = swept.axis.numbers.len() > 1;
    let has_trend = is_a_line && builder.tick(&options.trend, Prompt::new("Trend line"));
    let has_steps = is_a_line && builder.tick(&options.steps, Prompt::new("Jumps and flat stretches"));
    let references = if is_a_line { references(builder, &options.lines, &swept)? } else { Vec::new() };

    let finding = |figures: &[Measured]| {
        let track = |(at, pick): (usize, &Pick)| {
            let points = figures.iter().skip(at).step_by(picks.len()).cloned().collect();
            Track { subject: pick.subject.clone(), points, ..Track::default() }
        };
        let (tracks, target) =
            (picks.iter().enumerate().map(track).collect(), target.as_ref().map(|target| target.figure.clone()));
        Sweep { axis: swept.axis.clone(), measure: measure.clone(), tracks, target }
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
            track.trend = trend(&sweep.axis, &track.points);
        }
        if has_steps {
            track.steps = steps(&track.points);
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

fn references(builder: &mut ReportBuilder, option: &Opt<Lines>, swept: &Swept) -> Found<Vec<Track>> {
    let calculator = builder.calculator;
    let name = &calculator.opened.inputs.all[swept.input].name;
    let help = format!("Such as {name} / 6. Put a | between one line and the next.");
    builder.offer(option, Prompt::new("Reference lines").with_help(&help), Widget::Text, "");
    let Some(Lines(lines)) = option.get().filter(|lines| !lines.0.is_empty()) else { return Ok(Vec::new()) };
    if lines.len() > MOST_LINES {
        return builder.reject(format!("A chart takes {MOST_LINES} reference lines at most."));
    }
    let all = line::points(calculator, lines, swept.input, &swept.values).or_else(|fault| builder.reject_for(fault))?;
    let mut tracks = Vec::new();
    for (line, points) in lines.iter().zip(all) {
        let subject = Subject { name: line.clone(), ..Subject::default() };
        let points = points.into_iter().map(|point| builder.shown_at_a_point(point)).collect();
        tracks.push(Track { subject, points, is_reference: true, ..Track::default() });
    }
    Ok(tracks)
}

fn trend(axis: &Axis, points: &[Measured]) -> Option<Trend> {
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

fn steps(points: &[Measured]) -> Vec<Step> {
    let mut by_size = Vec::new();
    for (place, pair) in (1..).zip(points.windows(2)) {
        let [Ok(before), Ok(after)] = pair else { continue };
        dice::sorted::entry(&mut by_size, &after.value - &before.value, Vec::new).push(place);
    }
    let mut steps: Vec<Step> = by_size.into_iter().map(|(size, places)| Step { size, places }).collect();
    steps.sort_by_key(|step| (step.size.is_zero(), std::cmp::Reverse(step.places.len())));
    steps
}

/// The expressions of a sweep's reference lines.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lines(pub Vec<String>);

impl Parse for Lines {
    fn parse(text: &str) -> Result<Self, Unreadable> {
        Vec::parse(&text.replace(';', LIST_SEPARATOR)).map(Self)
    }
}
