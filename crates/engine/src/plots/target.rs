//! A sweep's target, and the search for where each result first reaches it.

use crate::asking::{Asking, Swept, between};
use crate::measured::{Spread, measured};
use crate::pick::Pick;
use crate::question::Found;
use crate::reach::{Reach, Reached};
use dice::Number;
use dice::limits::SWEEP_POINTS;
use lang::{InputKind, Setting};
use study::report::{Measure, Track};
use study::view::plots::Amount;
use words::{Prompt, Refusal};

/// A figure to be reached, and whether it is for the results that are chances or for the others.
pub fn read(asking: &mut Asking, option: &Amount, are_chances: &[bool]) -> Found<Option<(Number, bool)>> {
    let is_a_percentage = option.typed.as_ref().is_some_and(|typed| typed.ends_with('%'));
    if are_chances.contains(&false) && !(is_a_percentage && are_chances.contains(&true)) {
        let target = asking.number(option, Prompt::Target, None, between(None))?;
        return if is_a_percentage {
            asking.reject(Refusal::TargetNotAChance)
        } else {
            Ok(target.map(|target| (target, false)))
        };
    }
    let percent = asking.number(option, Prompt::TargetChance, None, between(Some([0, 100])))?;
    Ok(percent.map(|percent| (&percent * &Number::fraction(1, 100), true)))
}

/// The values to try, the lowest first, and whether they are all that the input has.
fn course(asking: &Asking, swept: &Swept) -> (Vec<Setting>, bool) {
    let range = match &asking.inquiry.case.inputs.all[swept.input].kind {
        InputKind::Number(range) => range,
        InputKind::Choice(options) => return (options.clone(), true),
        _ => return (swept.values.clone(), false),
    };
    let Some((least, most)) = &range.ends else { return (swept.values.clone(), false) };
    let steps = std::iter::successors(Some(least.clone()), |number| Some(number + &range.step));
    let mut numbers: Vec<Number> = steps.take_while(|number| number <= most).take(SWEEP_POINTS + 1).collect();
    if numbers.len() > SWEEP_POINTS {
        return (swept.values.clone(), false);
    }
    for drawn in &swept.axis.numbers {
        if let Err(place) = numbers.binary_search(drawn) {
            numbers.insert(place, drawn.clone());
        }
    }
    (numbers.into_iter().map(Setting::Number).collect(), true)
}

/// Tries each value in turn, since a figure may fall as well as rise. Those that are drawn cost nothing more.
pub fn reach(
    asking: &mut Asking,
    swept: &Swept,
    pick: &Pick,
    track: &Track,
    measure: &Measure,
    target: &Number,
) -> Reach {
    let (values, is_whole_range) = course(asking, swept);
    let kind = &asking.inquiry.case.inputs.all[swept.input].kind;
    let typed = |value: &Setting| words::inputs::value(kind, value);
    let tried = [typed(&values[0]), typed(&values[values.len() - 1])];
    let mut reach = Reach { reached: None, tried, is_whole_range, has_gaps: false, is_a_chance: false };
    for value in &values {
        let point = match swept.values.iter().position(|drawn| drawn == value) {
            Some(place) => track.points[place].clone().ok(),
            None => {
                let place = asking.inquiry.place(&[(swept.input, value)]);
                let odds = asking.odds_at(asking.inquiry, pick, &place);
                odds.and_then(|odds| measured(&odds, measure, &Spread::None)).ok()
            }
        };
        match point {
            Some(point) if point.value >= *target => {
                reach.reached = Some(Reached { value: typed(value), point });
                break;
            }
            Some(_) => {}
            None => reach.has_gaps = true,
        }
    }
    reach
}
