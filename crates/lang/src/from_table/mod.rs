//! An ordinary mechanic round a results table.

mod look_up;
mod losses;
mod views;

use crate::edit::{quoted, quoted_table, tamed};
use look_up::LookUp;
use serde::{Deserialize, Serialize};
use sheet::import::{Question, Reading, Roll};
use sheet::split::{Shape, Split};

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

/// A result that is a number, once its letters have values.
struct Measured {
    name: String,
    /// The inputs that give them.
    values: Vec<String>,
}

/// The source of a mechanic that rolls on this table, or what has to be asked first.
pub fn mechanic(reading: &Reading, split: &Split, letters: &Letters) -> Result<String, Question> {
    let dice = reading.roll()?;
    let look_up = LookUp::of(reading);
    let mut text = format!("title {}\n", quoted(reading.title.as_deref().unwrap_or("Results table")));
    text += &format!("about {}\n", quoted("A roll or a shift that runs off the table stops at its edge."));
    text += &format!(
        "\ngroup \"The table\" closed\ntable results \"Results\"{} = {}\n",
        if reading.fits_no_roll { "" } else { " stepped" },
        quoted_table(&look_up.grid.to_csv())
    );
    if !reading.labels.is_empty() {
        text += OTHER_VALUES;
    }
    text += &format!("\ngroup \"The roll\"\n{}\n", look_up.inputs(&of_the_dice(dice)));
    if let Some(order) = letters.order.as_ref().filter(|order| order.len() > 1) {
        let labels: Vec<String> = order.iter().map(|label| quoted(&tamed(label))).collect();
        text += &format!("scale {} getting worse\n", labels.join(" < "));
    }
    let unit = reading.unit.as_ref().map(|unit| format!(" unit {}", quoted(unit))).unwrap_or_default();
    text += &format!("{}show \"Result\" = result{unit}\n", look_up.definitions(dice));
    let mut measured = Vec::new();
    if split.shape != Shape::Whole {
        text += &losses::results(split, &look_up, &mut measured);
    } else {
        if reading.labels.is_empty() {
            measured.push(Measured { name: "Result".into(), values: Vec::new() });
        } else if reading.labels.len() <= MOST_VALUES {
            text += &values(letters.order.as_ref().unwrap_or(&reading.labels), letters.have_values, &mut measured);
        }
        if look_up.has_odds {
            text += "answer \"{attack} against {defence} is rolled on the {played} column.\" when by_strength\n";
        }
    }
    Ok(text + "\n" + &views::views(&look_up, split, &measured, reading.labels.is_empty()))
}

/// A result that is typed into the grid later has no input of its own.
const OTHER_VALUES: &str =
    "param other_values \"What results that you add are worth\" = \"\" help \"Such as E = 4, EX = 1.\"\n";

fn of_the_dice(dice: &Roll) -> String {
    let Some(digits) = &dice.digits else { return format!("The roll is {dice}.") };
    let rolls: i64 = digits.faces().iter().product();
    let top_of_the_units = digits.least() - 1 + digits.faces().last().unwrap_or(&1);
    let next = digits.least() + 10;
    format!("The roll is {dice}. A modifier counts along its {rolls} results, so {top_of_the_units} + 1 is {next}.")
}

/// Each label has an input of its own, since a table's header would take a result such as `2-1` for a range.
fn values(labels: &[String], is_on: bool, measured: &mut Vec<Measured>) -> String {
    let mut text = format!(
        "\nparam have_values \"Give each result a value\" = {is_on} help \"For averages, and to find a simpler rule.\"\n"
    );
    let mut letters = Vec::new();
    for (at, label) in labels.iter().enumerate() {
        let value = if label == sheet::Table::NO_EFFECT { "0" } else { "" };
        text += &format!("param value{at} {} = \"{value}\" when have_values\n", quoted(&tamed(label)));
        letters.push((label.clone(), format!("value{at}")));
    }
    text += &worth("valued", &letters);
    measured.push(Measured { name: "Value".into(), values: letters.into_iter().map(|(_, input)| input).collect() });
    text + "show \"Value\" = valued(result) when have_values\n"
}

/// A `def` that gives each of these labels the value of its input, and leaves it a label while that is empty.
fn worth(name: &str, letters: &[(String, String)]) -> String {
    let arm = |(label, input): &(String, String)| format!("  {0} => worth({0}, {input})\n", quoted(&tamed(label)));
    match letters.iter().map(arm).collect::<String>() {
        arms if arms.is_empty() => format!("def {name}(cell) = worth(cell, other_values)\n"),
        arms => format!("def {name}(cell) = match cell {{\n{arms}  _ => worth(cell, other_values)\n}}\n"),
    }
}
