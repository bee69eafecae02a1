//! Views of results as one input changes, or two.

use super::axis::Side;
use super::measure::{Spread, measured};
use super::options::split;
use super::{Asking, Found, Records, Swept};
use crate::Case;
use crate::pick::Pick;
use dice::limits::{SWEEP_POINTS, room_for};
use dice::{Limit, Number};
use lang::{Diagnostic, Span};
use std::collections::BTreeMap;
use study::report::{Axis, Finding, Measure, Measured, Subject, Sweep, Track};

const MOST_LINES: usize = 8;

impl Asking<'_, '_> {
    pub fn sweep(&mut self) -> Found {
        let (case, mut picks) = (self.case, self.picks(Records::ByField)?);
        let swept = self.swept(&Side::ONLY, &picks, None)?;
        swept.rename(case, &mut picks);
        let measure = self.measure(&picks)?;
        let spread = self.band(&measure)?;
        let is_chance = matches!(measure, Measure::Chance(..)) || picks.iter().all(|pick| pick.subject.is_chance);
        let target = match is_chance {
            true => self
                .number("target", "First to reach (%)", "", Some((0, 100)), false)?
                .map(|percent| &percent * &Number::fraction(1, 100)),
            false => self.number("target", "First to reach", "", None, false)?,
        };
        let is_a_line = swept.axis.numbers.len() > 1;
        let (has_trend, has_steps) = (
            is_a_line && self.tick("trend", "Trend line"),
            is_a_line && self.tick("steps", "Jumps and flat stretches"),
        );
        let references = if is_a_line { self.references(&swept)? } else { Vec::new() };
        let tracks = picks.iter().map(|pick| Track { subject: pick.subject.clone(), ..Track::default() }).collect();
        let mut sweep = Sweep { axis: swept.axis.clone(), measure, tracks, target, is_complete: false };
        for place in 0..swept.settings.len() {
            let settings = swept.at(case, place);
            for (pick, track) in picks.iter().zip(&mut sweep.tracks) {
                track.points.push(
                    self.odds_of(case, pick, &settings).and_then(|odds| measured(&odds, &sweep.measure, &spread)),
                );
            }
            self.progress(place + 1, swept.settings.len(), &|| Some(Finding::Sweep(sweep.clone())));
        }
        for track in &mut sweep.tracks {
            track.trend = has_trend.then(|| trend(&sweep.axis, &track.points)).flatten();
            track.steps = if has_steps { steps(&track.points) } else { Vec::new() };
            track.reaches = sweep.target.as_ref().and_then(|target| {
                track.points.iter().position(|point| point.as_ref().is_ok_and(|point| point.value >= *target))
            });
        }
        sweep.tracks.extend(references);
        Ok(Finding::Sweep(Sweep { is_complete: true, ..sweep }))
    }

    fn references(&mut self, swept: &Swept) -> Found<Vec<Track>> {
        let lines = split(&self.text("lines", "Reference lines", "").replace(';', "|"));
        let name = &self.case.mechanic().inputs[swept.input].name;
        self.help(&format!("Such as {name} / 6. Put a | between one line and the next."));
        if lines.len() > MOST_LINES {
            return self.reject(format!("A chart takes {MOST_LINES} reference lines at most."));
        } else if lines.is_empty() {
            return Ok(Vec::new());
        }
        let extended = self.case.with_results(&lines).or_else(|fault| self.reject(fault.message))?;
        let track = |(pick, line): (&Pick, &String)| {
            let subject = Subject { name: line.clone(), ..Subject::default() };
            Track { subject, points: line_points(&extended, pick, swept), is_reference: true, ..Track::default() }
        };
        Ok(extended.picks.iter().zip(&lines).map(track).collect())
    }

    pub fn stack(&mut self) -> Found {
        let (case, mut picks) = (self.case, self.picks(Records::ByField)?);
        let Some(swept) = self.perhaps_swept(&picks, "None: one bar for each result", picks.len() == 1)? else {
            let axis = Axis { texts: picks.iter().map(|pick| pick.subject.name.clone()).collect(), ..Axis::default() };
            let subject = Subject { name: String::new(), ..picks[0].subject.clone() };
            return Ok(Finding::Stack {
                subject,
                axis,
                odds: picks.iter().map(|pick| self.odds_of(case, pick, &case.settings)).collect(),
            });
        };
        // One result fills the chart, so the list of results gives way to a choice of one.
        self.controls.remove(0);
        picks = vec![self.pick("of", "Result", case, Records::ByField, |_| true)?];
        self.controls.rotate_right(1);
        swept.rename(case, &mut picks);
        let (mut odds, mut held) = (Vec::new(), 0);
        let finding = |odds: &Vec<_>| Finding::Stack {
            subject: picks[0].subject.clone(),
            axis: swept.axis.clone(),
            odds: odds.clone(),
        };
        for place in 0..swept.settings.len() {
            odds.push(self.odds_of(case, &picks[0], &swept.at(case, place)));
            held += odds[place].as_ref().map_or(0, |odds| odds.dist.len() as u64 * odds.dist.total().words());
            room_for(held, 1).map_err(|limit| Diagnostic::limit(Span::default(), limit))?;
            self.progress(place + 1, swept.settings.len(), &|| Some(finding(&odds)));
        }
        Ok(finding(&odds))
    }

    pub fn grid(&mut self) -> Found {
        let case = self.case;
        let mut picks = [self.pick("of", "Result", case, Records::ByField, |_| true)?];
        let across = self.swept(&Side::ACROSS, &picks, None)?;
        let down = self.swept(&Side::DOWN, &picks, Some(across.input))?;
        let cells = across.settings.len() * down.settings.len();
        if cells > SWEEP_POINTS {
            return self.reject(Limit::SweepPoints.to_string());
        }
        let show = &case.mechanic().shows[picks[0].show];
        if picks[0].field.is_none() {
            picks[0].subject.name = case.name(show, picks[0].counter.as_ref(), &[across.input, down.input])?;
        }
        let measure = self.measure(&picks)?;
        let finding = |rows: &Vec<Vec<Measured>>| Finding::Grid {
            subject: picks[0].subject.clone(),
            measure: measure.clone(),
            across: across.axis.clone(),
            down: down.axis.clone(),
            rows: rows.clone(),
        };
        let mut rows = vec![Vec::new(); down.settings.len()];
        for cell in 0..cells {
            let (row, column) = (cell / across.settings.len(), cell % across.settings.len());
            // An input that is swept must not follow the other, so the later one is set last.
            let (mut settings, mut sides) = (case.settings.clone(), [(&across, column), (&down, row)]);
            sides.rotate_left(usize::from(down.input < across.input));
            sides.iter().for_each(|(side, place)| case.change(&mut settings, side.input, &side.settings[*place]));
            rows[row].push(
                self.odds_of(case, &picks[0], &settings).and_then(|odds| measured(&odds, &measure, &Spread::None)),
            );
            self.progress(cell + 1, cells, &|| Some(finding(&rows)));
        }
        Ok(finding(&rows))
    }
}

/// A typed line's value at each place of a sweep. Its text is not in the user's source, so its faults have no place.
pub fn line_points(case: &Case, pick: &Pick, swept: &Swept) -> Vec<Measured> {
    let point =
        |place| case.odds(pick, &swept.at(case, place)).and_then(|odds| measured(&odds, &Measure::Mean, &Spread::None));
    (0..swept.settings.len())
        .map(|place| point(place).map_err(|fault| Diagnostic { span: Span::default(), fix: None, ..fault }))
        .collect()
}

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
    let (x, y) = (mean(&|x, _| x.clone())?, mean(&|_, y| y.clone())?);
    let slope = (&mean(&|x, y| x * y)? - &(&x * &y)).divided_by(&(&mean(&|x, _| x * x)? - &(&x * &x)))?;
    Some((slope.clone(), &y - &(&slope * &x)))
}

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
