//! The words of a result's working: what its rolls, steps and sums are called.

use eval::Tally;
use eval::derivation::{Counted, Roll, Step, Sum};
use views::prelude::*;
use views::wording::{beyond, tallied};

/// The faces that lead to an outcome are named only if they are this few.
const MOST_FACES_NAMED: usize = 8;

pub fn roll(roll: &Roll) -> String {
    match roll {
        Roll::Dice(1, sides) => format!("d{sides}"),
        Roll::Dice(count, sides) => format!("{count}d{sides}"),
        Roll::OwnDie => "the die".into(),
        Roll::Scoring(0) => "no dice".into(),
        Roll::Scoring(1) => "the one die".into(),
        Roll::Scoring(count) => format!("the {count} dice"),
        Roll::Total(count) => format!("the total of {count} rolls"),
        Roll::Best => "the best roll".into(),
        Roll::Step(number) => format!("step {number}"),
    }
}

pub fn step(step: &Step) -> String {
    let named = |rolls: &[Roll]| listed(&rolls.iter().map(roll).collect::<Vec<_>>(), "and");
    match step {
        Step::RolledAgain => {
            "Some rolls are rolled again, so each other chance is divided by the chance that a roll stands".into()
        }
        Step::CountWays(ways, rolls) => format!("Count the {ways} equally likely ways to roll {}", named(rolls)),
        Step::AddWays(rolls) => format!("Add up the ways to each outcome, from {}", named(rolls)),
        Step::Binomial(1, chance) => format!("One die, which scores with a chance of {chance}"),
        Step::Binomial(count, chance) => format!(
            "{count} dice, each with a chance of {chance} to score: the ways to pick those that score, times the \
                 chance that they do and the rest do not"
        ),
        Step::AddOneMore(rolls) => format!("{rolls} rolls added up: the total so far, and one more roll"),
        Step::CountTotals(dice) => format!("Count the ways to roll each total on {}", roll(dice)),
        Step::AllStayLow => "Only the best roll counts, so multiply the chances that each roll stays low".into(),
        Step::TakeAwayLower => "Take away the chance that the best is lower still".into(),
        Step::Cumulate(first) => format!("Each outcome {}", beyond(first, Tally::AtLeast).unwrap_or_default()),
        Step::Average => "Multiply each outcome by its chance, and add".into(),
        Step::Early(total) => format!("The chance of reaching {total} early"),
        Step::Delays => "A turn that scores nothing only delays things".into(),
        Step::Turns(wait) => {
            let delays =
                if *wait == Number::ONE { String::new() } else { format!(", all times {wait} for the delays") };
            format!(
                "The average turns for each amount still to score: one turn, plus the average for what that turn leaves{delays}"
            )
        }
    }
}

pub fn sum(sum: &Sum) -> String {
    match sum {
        Sum::RolledAgain => "Rolled again".into(),
        Sum::Stands => "The roll stands".into(),
        Sum::Outcome(outcome) => with_unit(outcome),
        Sum::OnFaces(outcome, from) | Sum::OnCounts(outcome, from) if from.len() > MOST_FACES_NAMED => {
            with_unit(outcome)
        }
        Sum::OnFaces(outcome, faces) => format!("{}, on {}", with_unit(outcome), all(faces, "or")),
        Sum::OnCounts(outcome, counts) => format!("{}, from a count of {}", with_unit(outcome), all(counts, "or")),
        Sum::OrMore(outcome) => or_more(outcome),
        Sum::AllBut(outcome, below) => format!("{}: one minus {}", or_more(outcome), with_unit(below)),
        Sum::Average => "Average".into(),
        Sum::Scored(scored, count) => format!("{scored} of {count}"),
        Sum::Total(total) => format!("A total of {}", total.typed()),
        Sum::AtMost(outcome, of) => format!("At most {outcome} from {}", roll(of)),
        Sum::NoneAbove(outcome) => format!("None is above {outcome}"),
        Sum::Best(outcome) => format!("The best is {outcome}"),
        Sum::TurnScores => "A turn scores something".into(),
        Sum::FirstTurn => "On the first turn".into(),
        Sum::SecondTurn => "On the second: the first turn's score, then the rest".into(),
        Sum::ToGo(left) => format!("{left} to go"),
    }
}

fn with_unit(Counted(outcome, unit): &Counted) -> String {
    counted(outcome, unit.as_deref())
}

fn or_more(outcome: &Counted) -> String {
    if outcome.0.number().is_some() {
        format!("{} or more", with_unit(outcome))
    } else {
        tallied(&outcome.0, Tally::AtLeast)
    }
}

fn all(items: &[Outcome], word: &str) -> String {
    listed(&items.iter().map(ToString::to_string).collect::<Vec<_>>(), word)
}
