//! Short names for things that the mechanic has not named itself.

use lang::notation::Shots;
use lang::prose::capital;

/// The most of a count that has no most.
pub const NO_LIMIT: &str = "no limit";
/// The choice of no sweep.
pub const PRESENT_INPUTS: &str = "None: the present inputs";
/// The choice of no sweep, for a stack.
pub const BAR_FOR_EACH_RESULT: &str = "None: one bar for each result";
/// In a throw, the running total of `rounds_to`.
pub const RUNNING_TOTAL: &str = "So far";
/// In a throw, a loop's state after a round.
pub const STATE: &str = "Now";
/// The corner of a table of one row.
pub const ROLL: &str = "Roll";
/// What is rolled on a table by totals.
pub const DICE_TOTAL: &str = "dice total";

/// One field of a result.
pub fn field(result: &str, field: &str) -> String {
    format!("{result}: {}", field.replace('_', " "))
}

/// The second of two results that have one name.
pub fn of_the_other_rule(result: &str) -> String {
    format!("{result} (other rule)")
}

/// The heading of a result's cells in a table.
pub fn cells(unit: Option<&str>) -> String {
    unit.map_or("Result".into(), capital)
}

/// The header of a run of faces.
pub fn faces(first: i64, last: i64) -> String {
    if first == last {
        first.to_string()
    } else if first < 0 {
        format!("{first} to {last}")
    } else {
        format!("{first}-{last}")
    }
}

/// A table that was made from a result.
pub fn made_table(result: &str, die: &str) -> String {
    format!("{result} as a {die} table")
}

/// A rule that a search found, once it is added to the page.
pub fn added_match(number: usize) -> String {
    format!("Match {number}")
}

/// In a throw, dice that were typed in a notation.
pub fn shots(Shots { count, sides, need }: Shots) -> String {
    format!("{count}d{sides}, hitting on {need}+")
}

/// A sort of result, by the first of so many.
pub fn sort(first: &str, count: usize) -> String {
    if count == 1 { first.into() } else { format!("{first} (and {} more)", count - 1) }
}

/// The dice of a limited reroll, in a throw.
pub const ROLLED_AGAIN: &str = "the dice that are rolled again";

/// The button under rows that give it no label.
pub const ADD_A_ROW: &str = "Add a row";

/// The choice among a rule's examples.
pub const EXAMPLE: &str = "Start from";
