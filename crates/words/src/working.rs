//! The words of a result's working: what its rolls, steps and sums are called.

use crate::tally::{beyond, tallied};
use dice::Number;
use lang::Outcome;
use lang::prose::{counted, listed};
use std::fmt;
use study::Tally;

/// The faces that lead to an outcome are named only if they are this few.
const MOST_FACES_NAMED: usize = 8;

/// A roll whose chances have been derived.
#[derive(Clone, Debug)]
pub enum Roll {
    /// So many dice, each with so many sides.
    Dice(u64, Number),
    /// A die with faces of its own.
    OwnDie,
    /// So many dice, each of which scores or does not.
    Scoring(u32),
    /// So many rolls, added up.
    Total(u64),
    /// The best of several rolls.
    Best,
    /// What the step of this number came to.
    Step(usize),
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Dice(1, sides) => write!(f, "d{sides}"),
            Self::Dice(count, sides) => write!(f, "{count}d{sides}"),
            Self::OwnDie => write!(f, "the die"),
            Self::Scoring(0) => write!(f, "no dice"),
            Self::Scoring(1) => write!(f, "the one die"),
            Self::Scoring(count) => write!(f, "the {count} dice"),
            Self::Total(count) => write!(f, "the total of {count} rolls"),
            Self::Best => write!(f, "the best roll"),
            Self::Step(number) => write!(f, "step {number}"),
        }
    }
}

/// What one step of the working does.
#[derive(Clone, Debug)]
pub enum Step {
    /// Finds the chance that a roll is thrown out.
    RolledAgain,
    /// Counts so many equal ways for these rolls to fall.
    CountWays(usize, Vec<Roll>),
    /// Adds unequal ways for these rolls to fall.
    AddWays(Vec<Roll>),
    /// So many dice, each with this chance to score.
    Binomial(u32, Number),
    /// Adds the last of so many rolls.
    AddOneMore(u64),
    /// Counts the totals of plain dice.
    CountTotals(Roll),
    /// Finds the chance that every roll is low.
    AllStayLow,
    /// Turns that into the chance of each best.
    TakeAwayLower,
    /// Adds up the chances from each outcome on, beginning with this one.
    Cumulate(Outcome),
    /// Finds the average.
    Average,
    /// Finds the chance of reaching this total in a turn or two.
    Early(i64),
    /// Finds the chance that a turn scores.
    Delays,
    /// Finds the average turns, which the delays multiply by this.
    Turns(Number),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RolledAgain => write!(
                f,
                "Some rolls are rolled again, so each other chance is divided by the chance that a roll stands"
            ),
            Self::CountWays(ways, rolls) => {
                write!(f, "Count the {ways} equally likely ways to roll {}", all(rolls, "and"))
            }
            Self::AddWays(rolls) => write!(f, "Add up the ways to each outcome, from {}", all(rolls, "and")),
            Self::Binomial(1, chance) => write!(f, "One die, which scores with a chance of {chance}"),
            Self::Binomial(count, chance) => write!(
                f,
                "{count} dice, each with a chance of {chance} to score: the ways to pick those that score, times the \
                 chance that they do and the rest do not"
            ),
            Self::AddOneMore(rolls) => write!(f, "{rolls} rolls added up: the total so far, and one more roll"),
            Self::CountTotals(dice) => write!(f, "Count the ways to roll each total on {dice}"),
            Self::AllStayLow => {
                write!(f, "Only the best roll counts, so multiply the chances that each roll stays low")
            }
            Self::TakeAwayLower => write!(f, "Take away the chance that the best is lower still"),
            Self::Cumulate(first) => write!(f, "Each outcome {}", beyond(first, Tally::AtLeast).unwrap_or_default()),
            Self::Average => write!(f, "Multiply each outcome by its chance, and add"),
            Self::Early(total) => write!(f, "The chance of reaching {total} early"),
            Self::Delays => write!(f, "A turn that scores nothing only delays things"),
            Self::Turns(wait) => {
                f.write_str("The average turns for each amount still to score: one turn, plus the average for what that turn leaves")?;
                if *wait != Number::ONE {
                    write!(f, ", all times {wait} for the delays")?;
                }
                Ok(())
            }
        }
    }
}

/// What one line of the working is the chance, or the average, of.
#[derive(Clone, Debug)]
pub enum Sum {
    /// A roll is thrown out.
    RolledAgain,
    /// A roll is kept.
    Stands,
    /// An outcome, in its unit.
    Outcome(Counted),
    /// An outcome, and the faces that give it.
    OnFaces(Counted, Vec<Outcome>),
    /// An outcome, and the counts of dice that give it.
    OnCounts(Counted, Vec<Outcome>),
    /// An outcome or any above it.
    OrMore(Counted),
    /// The same, as all but the one outcome below it.
    AllBut(Counted, Counted),
    /// The average.
    Average,
    /// So many of so many dice score.
    Scored(u32, u32),
    /// A total.
    Total(Number),
    /// One roll is no higher than this.
    AtMost(Outcome, Roll),
    /// No roll is higher than this.
    NoneAbove(Outcome),
    /// The best roll is this.
    Best(Outcome),
    /// A turn scores.
    TurnScores,
    /// The total is reached in one turn.
    FirstTurn,
    /// The total is reached in two.
    SecondTurn,
    /// The turns that it takes to score so much more.
    ToGo(i64),
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RolledAgain => write!(f, "Rolled again"),
            Self::Stands => write!(f, "The roll stands"),
            Self::Outcome(outcome) => write!(f, "{outcome}"),
            Self::OnFaces(outcome, from) | Self::OnCounts(outcome, from) if from.len() > MOST_FACES_NAMED => {
                write!(f, "{outcome}")
            }
            Self::OnFaces(outcome, faces) => write!(f, "{outcome}, on {}", all(faces, "or")),
            Self::OnCounts(outcome, counts) => write!(f, "{outcome}, from a count of {}", all(counts, "or")),
            Self::OrMore(outcome) => write!(f, "{}", outcome.or_more()),
            Self::AllBut(outcome, below) => write!(f, "{}: one minus {below}", outcome.or_more()),
            Self::Average => write!(f, "Average"),
            Self::Scored(scored, count) => write!(f, "{scored} of {count}"),
            Self::Total(total) => write!(f, "A total of {}", total.typed()),
            Self::AtMost(outcome, roll) => write!(f, "At most {outcome} from {roll}"),
            Self::NoneAbove(outcome) => write!(f, "None is above {outcome}"),
            Self::Best(outcome) => write!(f, "The best is {outcome}"),
            Self::TurnScores => write!(f, "A turn scores something"),
            Self::FirstTurn => write!(f, "On the first turn"),
            Self::SecondTurn => write!(f, "On the second: the first turn's score, then the rest"),
            Self::ToGo(left) => write!(f, "{left} to go"),
        }
    }
}

/// An outcome, and the unit that it is in.
#[derive(Clone, Debug)]
pub struct Counted(pub Outcome, pub Option<String>);

impl Counted {
    fn or_more(&self) -> String {
        if self.0.number().is_some() { format!("{self} or more") } else { tallied(&self.0, Tally::AtLeast) }
    }
}

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&counted(&self.0, self.1.as_deref()))
    }
}

/// The names of the two sides of a grid of dice.
pub fn grid_sides(down: &Roll, across: &Roll) -> [String; 2] {
    [format!("First roll ({down})"), format!("Second roll ({across})")]
}

fn all(items: &[impl fmt::Display], word: &str) -> String {
    listed(&items.iter().map(ToString::to_string).collect::<Vec<_>>(), word)
}
