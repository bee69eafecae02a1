//! Lines that the user types over a swept input.

use super::calculator::Calculator;
use super::measure::{Measure, Point, Spread, measured};
use super::pick::Pick;
use eval::Found;
use lang::{Fault, Setting};

/// Each line's average at each value of the input. Their text is not the user's source, so faults have no place.
pub fn points(
    calculator: &Calculator,
    lines: &[String],
    input: usize,
    values: &[Setting],
) -> Found<Vec<Vec<Found<Point>>>> {
    let opened = calculator.opened.with_results(lines)?;
    let extended = calculator.beside(&opened);
    let point = |line: &Pick, value: &Setting| {
        let settings = opened.inputs.changed(&opened.settings, &[(input, value)]);
        let odds = extended.at(Some(&settings)).odds(line).map_err(Fault::unplaced)?;
        measured(&odds, &Measure::Mean, &Spread::None)
    };
    Ok(opened.picks.iter().map(|line| values.iter().map(|value| point(line, value)).collect()).collect())
}

/// Each line's average at the present inputs.
pub fn averages(calculator: &Calculator, lines: &[String]) -> Found<Vec<dice::Number>> {
    let opened = calculator.opened.with_results(lines)?;
    let extended = calculator.beside(&opened);
    let average = |line: &Pick| {
        let odds = extended.at_present().odds(line).map_err(Fault::unplaced)?;
        Ok(measured(&odds, &Measure::Mean, &Spread::None)?.value)
    };
    opened.picks.iter().map(average).collect()
}
