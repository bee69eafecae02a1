//! A sweep's target, and the search for where each result first reaches it.

use super::tracks::{Reach, Reached, Track};
use crate::builder::between;
use crate::form::labels;
use crate::prelude::*;
use crate::results::{Point, measured};
use crate::search::{Problem, Search};
use dice::limits::SWEEP_POINTS;
use lang::{Ends, InputKind, Setting};

/// A figure to be reached.
pub struct Target {
    pub figure: Number,
    /// It is for the results that are chances, or else for the others.
    pub is_a_chance: bool,
}

pub fn read(builder: &mut ReportBuilder, option: &Amount, are_chances: &[bool]) -> Found<Option<Target>> {
    let is_a_percentage = option.typed.as_ref().is_some_and(|typed| typed.ends_with('%'));
    if are_chances.contains(&false) && !(is_a_percentage && are_chances.contains(&true)) {
        let target = builder.number(option, Prompt::new("First to reach"), None, between(None))?;
        return if is_a_percentage {
            builder
                .reject("These figures are not chances. Leave out the %, or set the figure to “Chance of an outcome”.")
        } else {
            Ok(target.map(|figure| Target { figure, is_a_chance: false }))
        };
    }
    let percent = builder.number(option, Prompt::new("First to reach (%)"), None, between(Some([0, 100])))?;
    Ok(percent.map(|percent| Target { figure: &percent * &Number::fraction(1, 100), is_a_chance: true }))
}

/// All the values that the input has, the lowest first, if they are few enough to try.
fn whole_range(builder: &ReportBuilder, swept: &Swept) -> Option<Vec<Setting>> {
    let range = match &builder.calculator.opened.inputs.all[swept.input].kind {
        InputKind::Number(range) => range,
        InputKind::Choice(options) => return Some(options.clone()),
        _ => return None,
    };
    let Ends { least, most } = range.ends.as_ref()?;
    let mut numbers: Vec<Number> = range.steps(least, most).take(SWEEP_POINTS + 1).collect();
    if numbers.len() > SWEEP_POINTS {
        return None;
    }
    for drawn in &swept.axis.numbers {
        if let Err(place) = numbers.binary_search(drawn) {
            numbers.insert(place, drawn.clone());
        }
    }
    Some(numbers.into_iter().map(Setting::Number).collect())
}

/// Tries each value in turn, since a figure may fall as well as rise. Those that are drawn cost nothing more.
pub fn reach(
    builder: &mut ReportBuilder,
    swept: &Swept,
    pick: &Pick,
    track: &Track,
    measure: &Measure,
    target: &Target,
) -> Reach {
    let whole = whole_range(builder, swept);
    let (is_whole_range, values) = (whole.is_some(), whole.unwrap_or_else(|| swept.values.clone()));
    let kind = &builder.calculator.opened.inputs.all[swept.input].kind;
    let typed = |value: &Setting| labels::value(kind, value);
    let tried = [typed(&values[0]), typed(&values[values.len() - 1])];
    let mut reaching = Reaching { builder, swept, pick, track, measure, target };
    let mut all = Search::FIRST_TO_MEET.run(&mut reaching, values);
    let has_gaps = all.iter().any(|own| own.found.is_none());
    let reached = all
        .pop_if(|last| last.miss == 0.0)
        .and_then(|last| Some(Reached { value: typed(&last.setting), point: last.found? }));
    Reach { reached, tried, is_whole_range, has_gaps, is_a_chance: target.is_a_chance }
}

struct Reaching<'r, 'a, 'e> {
    builder: &'r mut ReportBuilder<'a, 'e>,
    swept: &'r Swept,
    pick: &'r Pick,
    track: &'r Track,
    measure: &'r Measure,
    target: &'r Target,
}

impl Problem for Reaching<'_, '_, '_> {
    type Setting = Setting;
    type Found = Point;

    fn attempt(&mut self, value: &Setting) -> Option<(f64, Point)> {
        let point = match self.swept.values.iter().position(|drawn| drawn == value) {
            Some(place) => self.track.points[place].clone().ok()?,
            None => {
                let place = self.builder.calculator.point(&[(self.swept.input, value)]);
                let odds = self.builder.odds_at(self.builder.calculator, self.pick, &place).ok()?;
                measured(&odds, self.measure, &Spread::None).ok()?
            }
        };
        Some((if point.value >= self.target.figure { 0.0 } else { 1.0 }, point))
    }
}
