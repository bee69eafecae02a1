//! A changed input as a player would name it: `8 dice`, `hit on 4+`, `rerolling 1s`.

use super::labels;
use crate::open::OpenStudy;
use crate::wording::{as_a_count, is_a_clause, lower, runs_into_a_number};
use dice::Number;
use lang::prose::singular;
use lang::{Input, InputKind, Manner, Setting};

impl OpenStudy<'_> {
    /// An input at the value that it has here, in a what-if of `original`.
    pub(crate) fn phrase(&self, at: usize, original: &OpenStudy) -> Option<String> {
        let (input, value) = (&self.inputs.all[at], &self.settings[at]);
        let Some(cell) = self.inputs.cells[at] else {
            let heading = labels::telling_heading(self.mechanic(), input).map(whose);
            return Some(phrase(input, value)? + &heading.unwrap_or_default());
        };
        let line = |opened: &OpenStudy| {
            opened.lines(opened.inputs.named(&self.inputs.all[cell.rows].name)?).into_iter().nth(cell.row)
        };
        let (before, after) = (line(original)?.name, line(self)?.name);
        let is_the_same_name = before == after;
        let after = without_a_sign(after);
        let said = phrase(&self.schema(cell.rows).fields[cell.field].input, value)?;
        let row = self.inputs.row_name(cell.rows, cell.row);
        Some(match (is_the_same_name, &row.side) {
            (true, _) => format!("{row}: {said}"),
            (false, Some(side)) => format!("{after} ({})", lower(side)),
            (false, None) => after,
        })
    }
}

/// ` for the attacker`, or ` under the house rule`, for an input of the group with this heading.
pub fn whose(heading: &str) -> String {
    let heading = lower(heading);
    match heading.strip_prefix("the ") {
        Some(name) if name.split(' ').any(|word| word == "rule") => format!(" under {heading}"),
        Some(name) if !name.contains([' ', ',']) => format!(" for {heading}"),
        _ => format!(" ({heading})"),
    }
}

/// `6 Spearmen` for `6 × Spearmen`. A name that is not a plural keeps its sign.
fn without_a_sign(row: String) -> String {
    match row.split_once(" × ") {
        Some((count, name))
            if count != "1"
                && name.rsplit(' ').next().is_some_and(|last| singular(last) != last || last.ends_with("men")) =>
        {
            format!("{count} {name}")
        }
        _ => row,
    }
}

/// An input at a value. A table or rows have no phrase.
pub fn phrase(input: &Input, value: &Setting) -> Option<String> {
    let place = match (&input.kind, value) {
        (InputKind::Choice(all), _) => all.iter().position(|own| own == value),
        (_, Setting::Bool(is_on)) => Some(usize::from(*is_on)),
        _ => None,
    };
    if let Some(called) = place.and_then(|place| input.called.get(place)) {
        return Some(called.clone());
    }
    let (label, spelt) = (lower(&input.label), labels::spelt(input, value));
    let signed = |number: &Number| if *number > Number::ZERO { format!("+{spelt}") } else { spelt.replace('-', "−") };
    let is_an_amount = matches!(value, Setting::Number(_)) || input.manner == Manner::Roll;
    Some(match value {
        Setting::Bool(true) => label,
        Setting::Bool(false) if label.starts_with("in ") => format!("not {label}"),
        Setting::Bool(false) => format!("without “{}”", input.label),
        Setting::Table(_) | Setting::Rows(_) => return None,
        _ if input.no_target().as_ref() == Some(value) => format!("no {label}"),
        Setting::Number(number) if let Some(roll) = label.strip_prefix("modifier to ") => {
            format!("{} to {roll}", signed(number))
        }
        Setting::Number(_)
            if let Some(counted) = label.strip_prefix("most ").and_then(|rest| as_a_count(&spelt, rest)) =>
        {
            format!("at most {counted}")
        }
        Setting::Number(_)
            if !input.is_a_target()
                && let Some(counted) = as_a_count(&spelt, &label) =>
        {
            counted
        }
        Setting::Number(number) if label.ends_with("modifier") || label.ends_with("bonus") => {
            format!("{label} {}", signed(number))
        }
        _ if is_a_clause(&label) && !label.contains(',') && !label.starts_with("who ") => {
            format!("{label} {}", lower(&spelt))
        }
        _ if input.is_a_target() || (is_an_amount && runs_into_a_number(&label)) => {
            format!("{label} {spelt}")
        }
        _ => format!("{label}: {spelt}"),
    })
}
