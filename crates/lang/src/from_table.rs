//! An ordinary mechanic round a results table.

use crate::edit::{quoted, quoted_table};
use serde::{Deserialize, Serialize};
use sheet::import::Reading;

/// With more different letters than this, a form of their values would be no help.
const MOST_VALUES: usize = 60;

/// What the user has said about results that are letters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letters {
    /// From the mildest to the worst, if they have an order.
    pub order: Option<Vec<String>>,
    /// The page starts with a number for each switched on.
    pub have_values: bool,
}

/// The source of a mechanic that rolls on this table.
pub fn mechanic(reading: &Reading, letters: &Letters) -> String {
    let by_roll = if reading.is_roll_across { reading.grid.transposed() } else { reading.grid.clone() };
    let columns = &by_roll.rows[0][1..];
    let wholes = columns.iter().map(|header| header.parse::<i32>().ok().map(i64::from)).collect::<Option<Vec<_>>>();
    let run = wholes.filter(|wholes| wholes.len() > 1 && wholes.is_sorted_by(|a, b| a + 1 == *b));
    let label = quoted(if let Some(name) = &reading.other_side {
        name
    } else if columns.iter().all(|header| header.contains(':')) {
        "Odds"
    } else {
        "Column"
    });
    let roll = format!("{} + modifier", reading.dice);
    let (column, look_up) = match &run {
        _ if columns.len() == 1 => (String::new(), format!("results[{roll}]")),
        Some(run) => {
            let keys = if reading.is_roll_across {
                format!("column + shifts, {roll}")
            } else {
                format!("{roll}, column + shifts")
            };
            (
                format!("param column {label} = {} in {}..{}\n", run[run.len() / 2], run[0], run[run.len() - 1]),
                format!("results[{keys}]"),
            )
        }
        None => (
            format!("param column {label} = {} in results\n", quoted(&tamed(&columns[columns.len() / 2]))),
            format!("results[{roll}, shift(results, column, shifts)]"),
        ),
    };
    let shifts = if column.is_empty() { "" } else { "param shifts \"Column shifts\" = 0 in -6..6\n" };
    let grid = if run.is_some() { &reading.grid } else { &by_roll };
    let mut text = format!(
        "title {}\n\n# A roll or a shift that runs off the table takes the row or column at its edge.\n",
        quoted(reading.title.as_deref().unwrap_or("Results table"))
    );
    text += &format!(
        "group \"The table\" closed\ntable results \"Results\"{} = {}\n\n",
        if reading.fits_no_roll { "" } else { " stepped" },
        quoted_table(&grid.to_csv())
    );
    text += &format!("group \"The roll\"\n{column}{shifts}param modifier \"Die modifier\" = 0 in -10..10\n\n");
    if let Some(order) = letters.order.as_ref().filter(|order| order.len() > 1) {
        text += &format!(
            "scale {} getting worse\n",
            order.iter().map(|label| quoted(&tamed(label))).collect::<Vec<_>>().join(" < ")
        );
    }
    let unit = reading.unit.as_ref().map(|unit| format!(" unit {}", quoted(unit))).unwrap_or_default();
    text += &format!("def result = {look_up}\nshow \"Result\" = result{unit}\n");
    let has_values = (1..=MOST_VALUES).contains(&reading.labels.len());
    if has_values {
        text += &values(letters.order.as_ref().unwrap_or(&reading.labels), letters.have_values);
    }
    let by = if column.is_empty() { "by: modifier, from: -3, to: 3" } else { "by: column" };
    let each = if column.is_empty() { "modifier" } else { "column" };
    text += &format!(
        "\nview every \"The odds of every result, for every {each}\" {{ plot: stack, of: \"Result\", {by} }}\nview odds {{ plot: odds, of: \"Result\" }}\n"
    );
    let name = match reading.labels.is_empty() {
        true => "Result",
        false if has_values => "Value",
        false => return text,
    };
    text + &format!(
        "view curve {{ plot: sweep, of: \"{name}\", {by} }}\nview simpler \"Find a simpler rule\" {{ plot: match, of: \"{name}\", {by}, open: false }}\n"
    )
}

/// A label as [`quoted_table`] leaves it.
fn tamed(label: &str) -> String {
    label.replace(['"', '“', '”', '„'], "″")
}

/// Letters start at 0, 1, 2 and so on, and a number is worth itself. Each has an input of its own,
/// since a table's header would take a result such as `2-1` for a range.
fn values(labels: &[String], is_on: bool) -> String {
    let mut inputs = format!(
        "\nparam have_values \"Give each result a value\" = {is_on} help \"For averages, and to find a simpler rule.\"\n"
    );
    let mut arms = String::new();
    for (at, label) in labels.iter().map(|label| quoted(&tamed(label))).enumerate() {
        inputs += &format!("param value{at} {label} = {at} when have_values\n");
        arms += &format!("{label} => value{at}, ");
    }
    format!(
        "{inputs}def worth(cell) = match cell {{ {arms}_ => cell }}\nshow \"Value\" = worth(result) when have_values\n"
    )
}
