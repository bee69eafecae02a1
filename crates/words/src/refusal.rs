//! Why a view has no figure, where the fault is not in the rule.

use lang::closest;
use std::fmt;

const MOST_CHOICES_NAMED: usize = 20;

/// A fault in what a view was asked for.
#[derive(Clone, Debug)]
pub enum Refusal {
    /// A label, and what is wrong with the option that has it.
    OfOption(String, String),
    /// The value of an input, and what is wrong at it.
    At(String, String),
    /// A plot of this name does not exist, and these do.
    NoSuchPlot(String, Vec<&'static str>),
    /// This build leaves the tools out.
    NoTools,
    /// A value is not among these choices.
    NotAmong(String, Vec<String>),
    /// An option is not a number.
    NotANumber(String),
    /// The rule shows nothing.
    NoResult,
    /// Every result has been unticked.
    NoneTicked,
    /// A result is left out at one point of a sweep.
    NoResultHere,
    /// A record lacks this field at one point of a sweep.
    NoFieldHere(String),
    /// The chance of yes is asked for, at a point of a sweep where the result is something else.
    NotYesOrNoHere,
    /// The chance of a label is asked of a result that has none, or that of a number is asked of labels.
    OtherSortOfOutcome,
    /// A target is a percentage, and no figure is a chance.
    TargetNotAChance,
    /// There is only one result of its sort.
    NothingToCompare,
    /// The page has no what-if that changes anything.
    NeedsAVariant,
    /// The original has no result to set against the what-if's.
    NotInTheOriginal,
    /// No input has a step up or down.
    NothingToStep,
    /// No other input moves a what-if without undoing it.
    NothingBalances,
    /// A result has no `choose` or `oppose` in it.
    NoChoice,
    /// One result of a comparison is numbers, and the other labels.
    NumbersAgainstLabels,
    /// A result counts something else at one point of a sweep.
    OtherUnitHere,
    /// There is no input to sweep.
    NeedsAnInput,
    /// There is no second input to sweep.
    NeedsTwoInputs,
    /// A sweep's ends are the wrong way round.
    Backward(String, String),
    /// There are more reference lines than this.
    TooManyLines(usize),
    /// The result is not a record of several fields.
    NeedsTwoFields,
    /// A chance is asked for, but not of what.
    NoOutcome,
    /// The most of an endless count.
    NoMost,
    /// The least of a result that falls with no limit.
    NoLeast,
    /// A figure lies in the tail of an endless count.
    BeyondTheListed,
    /// The average of labels.
    NoAverage,
    /// A figure needs an order that the outcomes lack.
    NoOrder,
    /// Distances are in unlike units.
    NoOneDistance,
    /// The other rule of a comparison has this fault.
    OtherRuleIsFaulty(String),
    /// An input in the other rule's link, and what is wrong with it.
    OtherInputIsFaulty(String, String),
    /// The other rule has nothing to sweep.
    OtherRuleHasNoInput,
    /// The other rule refuses a value, for this reason.
    OtherRuleRefusesValue(String),
    /// The dice for a search cannot be read.
    DiceAllowed,
    /// A search has more values than this.
    SearchTooLong(usize),
    /// A search's result is wider than this.
    SearchTooWide(i64),
    /// A search's result has fractions or labels.
    SearchNeedsWholes,
    /// A search's input is a list.
    SearchOfAList,
    /// A search has found nothing.
    NoRuleFits,
    /// A table's rows would be in unlike units.
    NumbersAndLabels,
    /// A table by totals does not exist.
    NotOneTotal,
    /// A table would need the tail of an endless count.
    TooFarForATable,
    /// The rule reads no table that can be smoothed.
    NothingToSmooth,
    /// A table to be smoothed has this header.
    HeaderNotANumber(String),
    /// A table to be smoothed has more cells than this.
    TooManyCells(usize),
    /// The largest cell that can be smoothed, and a cell that cannot.
    CellNotWhole(i64, String),
    /// A table's roll misses its headers, or has too many ways to fall.
    RollDoesNotFit,
    /// The line to be followed falls.
    LineFalls,
    /// The table falls, and the line does not.
    LineRises,
    /// No table follows the line.
    NoTableFollows,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OfOption(label, reason) => write!(f, "{label}: {reason}"),
            Self::At(value, reason) => write!(f, "At {value}: {reason}"),
            Self::NoSuchPlot(name, plots) => {
                write!(f, "There is no plot “{name}”. The plots are: {}.", plots.join(", "))
            }
            Self::NoTools => write!(f, "This view is one of the tools, which this build of Hitcurve leaves out."),
            Self::NotAmong(value, choices) => match closest(value, choices.iter().map(String::as_str)) {
                Some(near) => write!(f, "There is no “{value}”. Did you mean “{near}”?"),
                None => {
                    let named = &choices[..choices.len().min(MOST_CHOICES_NAMED)];
                    write!(f, "There is no “{value}”. The choices are: {}.", named.join(", "))
                }
            },
            Self::NotANumber(typed) => write!(f, "“{typed}” is not a number."),
            Self::NoResult => {
                write!(f, "This rule has no result yet. Add a line such as `show \"Hits\" = count(3d6, 5+)`.")
            }
            Self::NoneTicked => write!(f, "Tick one at least."),
            Self::NoResultHere => write!(f, "The rule does not give this result there."),
            Self::NoFieldHere(field) => write!(f, "Here the result has no field `{field}`."),
            Self::NotYesOrNoHere => write!(f, "There the result is not yes or no, so it has no chance of either."),
            Self::OtherSortOfOutcome => write!(f, "It has outcomes of another sort, so it needs a chart of its own."),
            Self::TargetNotAChance => {
                write!(
                    f,
                    "These figures are not chances. Leave out the %, or set the figure to “Chance of an outcome”."
                )
            }
            Self::NeedsAVariant => write!(f, "Press “What if…” and change something first."),
            Self::NotInTheOriginal => write!(f, "The original has no result of that sort."),
            Self::NoChoice => write!(f, "This result has no choice in it, so there is nothing to decide."),
            Self::NothingToStep => write!(f, "This rule has no number, tick box or choice to move."),
            Self::NothingBalances => write!(f, "No other input can make up for this change."),
            Self::NothingToCompare => {
                write!(f, "This page has no other result of that sort. Choose another rule to set it against.")
            }
            Self::NumbersAgainstLabels => {
                write!(
                    f,
                    "One of these results is a number and the other has named outcomes, so they cannot be compared."
                )
            }
            Self::OtherUnitHere => write!(f, "There it is in another unit, so the two cannot share a line."),
            Self::NeedsAnInput => {
                write!(f, "This view needs an input to change. Add one to the rule, such as `param dice = 3 in 1..10`.")
            }
            Self::NeedsTwoInputs => write!(
                f,
                "This view needs two inputs to change. Add one to the rule, such as `param dice = 3 in 1..10`."
            ),
            Self::Backward(from, to) => write!(f, "The sweep runs backward, from {from} to {to}."),
            Self::TooManyLines(most) => write!(f, "A chart takes {most} reference lines at most."),
            Self::NeedsTwoFields => {
                write!(f, "This view needs a result with two fields or more, such as `{{hits: h, sixes: s}}`.")
            }
            Self::NoOutcome => write!(f, "Pick an outcome."),
            Self::NoMost => write!(f, "There is no limit to the most."),
            Self::NoLeast => write!(f, "There is no limit to the least."),
            Self::BeyondTheListed => {
                write!(f, "That lies beyond the counts that are listed. Compare the count with it in the rule.")
            }
            Self::NoAverage => {
                write!(f, "These outcomes are labels, so they have no average. Ask for the chance of one.")
            }
            Self::NoOrder => write!(
                f,
                "These outcomes have no order that holds them all. Put them on a `scale`, or ask for exactly one."
            ),
            Self::NoOneDistance => write!(
                f,
                "These results are numbers at some values and labels at others, so they have no one distance."
            ),
            Self::OtherRuleIsFaulty(reason) => write!(f, "That rule has a fault. {reason}"),
            Self::OtherInputIsFaulty(name, reason) => write!(f, "That link's `{name}` cannot be read. {reason}"),
            Self::OtherRuleHasNoInput => write!(
                f,
                "The other rule has no input to keep step with this one. Compare them at the present inputs \
                 instead."
            ),
            Self::OtherRuleRefusesValue(reason) => write!(f, "The other rule does not take this value. {reason}"),
            Self::DiceAllowed => write!(f, "List up to 10 dice of 2 to 100 sides, such as d6, d10 or 2d10."),
            Self::SearchTooLong(most) => write!(f, "A search takes {most} values of the input at most."),
            Self::SearchTooWide(most) => {
                write!(f, "A search takes a result whose least and most are {most} apart at most.")
            }
            Self::SearchNeedsWholes => write!(
                f,
                "A search needs a result in whole numbers, or one that is yes or no. Give each result a whole \
                 value, or round it."
            ),
            Self::SearchOfAList => write!(f, "A search cannot follow an input that is a list."),
            Self::NoRuleFits => write!(f, "No rule fits those choices. Allow more dice, or more kinds of rule."),
            Self::NumbersAndLabels => write!(f, "This result mixes numbers and labels."),
            Self::NotOneTotal => {
                write!(f, "This result does not follow from one total of dice alone, so pick a die for its table.")
            }
            Self::TooFarForATable => write!(f, "This count runs on too far for a table. Give its loop a `limit`."),
            Self::NothingToSmooth => write!(
                f,
                "Smoothing needs a table with several columns, that is read with a roll on one side only, as in \
                 `crt[factor, d6]`."
            ),
            Self::HeaderNotANumber(header) => write!(f, "Smoothing needs numbers for headers, not “{header}”."),
            Self::TooManyCells(most) => write!(f, "Smoothing takes a table of {most} cells at most."),
            Self::CellNotWhole(most, cell) => {
                write!(f, "Smoothing needs whole numbers up to {most} in the cells, not “{cell}”.")
            }
            Self::RollDoesNotFit => write!(f, "The table's roll must be a few dice that fit its headers."),
            Self::LineFalls => write!(f, "The line must not fall, since the table is kept in rising order."),
            Self::LineRises => write!(f, "The line must not rise, since the table is kept in falling order."),
            Self::NoTableFollows => write!(f, "No table that is in order follows that line under that cap."),
        }
    }
}
