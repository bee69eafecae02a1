//! The result that is to be matched, as a search needs it.

use super::fit::{self, Row};
use views::prelude::*;

pub const WIDEST_RESULT: i64 = 400;
const LARGEST_INPUT: i64 = 1_000;

pub fn mean(odds: &Odds) -> Number {
    odds.mean().unwrap_or(Number::ZERO)
}

fn whole(outcome: &Outcome) -> Option<i64> {
    outcome.number()?.to_i64().filter(|number| number.abs() <= 1_000_000)
}

/// The lowest and highest outcomes. An endless count is followed as far as is useful.
pub fn extent(targets: &[Rc<Odds>]) -> Found<[i64; 2]> {
    let outcomes = targets.iter().flat_map(|odds| odds.dist.outcomes()).map(whole).collect::<Option<Vec<_>>>();
    let Some((lowest, highest)) = outcomes.and_then(|all| all.iter().min().copied().zip(all.iter().max().copied()))
    else {
        return refuse(
            "A search needs a result in whole numbers, or one that is yes or no. Give each result a whole value, or round it.",
        );
    };
    match highest - lowest {
        ..=WIDEST_RESULT => Ok([lowest, highest]),
        _ if targets.iter().any(|odds| odds.unbounded().above) => Ok([lowest, lowest + WIDEST_RESULT]),
        _ => refuse(format!("A search takes a result whose least and most are {WIDEST_RESULT} apart at most.")),
    }
}

pub fn whole_inputs(swept: &Swept) -> Option<Vec<i64>> {
    let inputs = swept.axis.numbers.iter().map(|number| number.to_i64().filter(|number| number.abs() <= LARGEST_INPUT));
    inputs.collect::<Option<Vec<_>>>().filter(|inputs| !inputs.is_empty())
}

pub fn row(odds: &Odds, input: i64, [lowest, highest]: [i64; 2]) -> Row {
    let mut chances = vec![0.0; (highest - lowest + 1) as usize];
    for (outcome, ways) in odds.dist.entries() {
        if let Some(chance) = whole(outcome).and_then(|outcome| chances.get_mut((outcome - lowest) as usize)) {
            *chance += Number::share(ways, odds.dist.total()).to_f64();
        }
    }
    Row { input, at_most: fit::running(chances), mean: mean(odds).to_f64() }
}
