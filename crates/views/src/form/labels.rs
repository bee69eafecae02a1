//! A mechanic's inputs and their values, in words.

use crate::options::Word;
use crate::results::as_a_target;
use crate::wording::lower;
use lang::{Input, InputKind, Mechanic, Setting};
use std::rc::Rc;

/// A longer value is left out of a list of inputs.
const LONGEST_LISTED: usize = 80;
const LONGEST_ROWS: usize = 400;

/// An input's value for a sentence or an axis. A table or rows have none.
pub fn value(kind: &InputKind, setting: &Setting) -> String {
    match setting {
        Setting::Bool(on) => on.label().into(),
        Setting::Table(_) | Setting::Rows(_) => String::new(),
        _ => kind.typed(setting),
    }
}

/// Whether a value says that something is left out.
pub fn is_nothing(kind: &InputKind, setting: &Setting) -> bool {
    match setting {
        Setting::Bool(on) => !on,
        Setting::Number(number) => number.is_zero() && !matches!(kind, InputKind::Number(range) if range.is_percent),
        Setting::Text(chosen) => ["0", "No", "None"].contains(&&**chosen),
        Setting::List(_) | Setting::Table(_) | Setting::Rows(_) | Setting::Row { .. } => false,
    }
}

/// An input's label, with its group's heading where another input has the same label.
pub fn label(mechanic: &Mechanic, input: &Input) -> String {
    match telling_heading(mechanic, input) {
        Some(heading) => format!("{} ({heading})", input.label),
        None => input.label.clone(),
    }
}

/// An input's help, and the value of the input that it is `like` where the two differ.
pub fn help(mechanic: &Mechanic, input: &Input, differs_from: Option<(&Input, &Setting)>) -> Option<String> {
    let Some((other, setting)) = differs_from else { return input.help.clone() };
    let place = heading(mechanic, other).unwrap_or(&other.label);
    let remark = format!("{place}: {}.", value(&other.kind, setting));
    Some(match &input.help {
        Some(help) => format!("{help} {remark}"),
        None => remark,
    })
}

/// Inputs and their values in a line, for a chart that is shown without its form.
pub fn listed<'a>(mechanic: &Mechanic, inputs: impl Iterator<Item = (&'a Input, &'a Setting)>) -> String {
    let mut sentences: Vec<String> = Vec::new();
    // The group whose heading opens the last sentence.
    let mut open_group = None;
    for (input, setting) in inputs {
        let value = value(&input.kind, setting);
        if value.is_empty() || value.len() > if input.kind.is_rows() { LONGEST_ROWS } else { LONGEST_LISTED } {
            continue;
        }
        let item = format!("{}: {value}", input.label);
        let heading = telling_heading(mechanic, input);
        let goes_on = open_group == input.group || (open_group.is_none() && heading.is_none());
        match (sentences.last_mut().filter(|_| goes_on), heading) {
            (Some(sentence), _) => *sentence += &format!("; {item}"),
            (None, Some(heading)) => {
                sentences.push(format!("{heading} — {item}"));
                open_group = input.group;
            }
            (None, None) => {
                sentences.push(item);
                open_group = None;
            }
        }
    }
    if sentences.is_empty() { String::new() } else { sentences.join(". ") + "." }
}

fn heading<'a>(mechanic: &'a Mechanic, input: &Input) -> Option<&'a str> {
    input.group.map(|group| mechanic.groups[group].heading.as_str())
}

/// An input's heading, where only that tells it from another.
pub fn telling_heading<'a>(mechanic: &'a Mechanic, input: &Input) -> Option<&'a str> {
    let alike = mechanic.inputs.iter().filter(|other| other.label == input.label);
    heading(mechanic, input).filter(|_| alike.count() > 1)
}

/// The same as [`value`], as players write it.
pub fn spelt(input: &Input, setting: &Setting) -> String {
    let typed = value(&input.kind, setting);
    if let (Some(pointer), Setting::Number(_)) = (&input.pointer, setting) {
        return format!("{} {typed}", pointer.words);
    }
    if input.is_a_target() { as_a_target(&typed, input.no_target().as_ref() == Some(setting)) } else { typed }
}

/// What a row goes by.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct RowName {
    /// Its first field, where that is a text which tells it from the others, or else its place.
    pub own: String,
    /// The name of its rows, where its own would not do alone.
    pub side: Option<String>,
}

impl std::fmt::Display for RowName {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match &self.side {
            Some(side) => write!(f, "{} ({})", self.own, lower(side)),
            None => f.write_str(&self.own),
        }
    }
}

/// The name of each of some rows, which have this label. `others` are the rows of the other inputs that are like them.
pub fn row_names(label: &str, rows: &[Rc<[Setting]>], others: &[&Rc<[Setting]>]) -> Vec<RowName> {
    let side = label.split(',').next().unwrap_or(label);
    let name = |(row, place): (&Rc<[Setting]>, usize)| {
        let is_its_own = rows.iter().filter(|other| other[0] == row[0]).count() == 1;
        let own = row[0].text().filter(|name| is_its_own && (1..=LONGEST_LISTED).contains(&name.len()));
        let needs_its_side = own.is_none() || others.iter().any(|other| other[0] == row[0]);
        RowName {
            own: own.map_or(format!("Row {place}"), ToString::to_string),
            side: needs_its_side.then(|| side.into()),
        }
    };
    rows.iter().zip(1..).map(name).collect()
}

/// The names of so many rows that go by their places: `Step 1`, `Step 2`.
pub fn numbered_rows(label: &str, count: usize) -> Vec<RowName> {
    let one = lang::prose::singular(label.split(',').next().unwrap_or(label));
    (1..=count).map(|place| RowName { own: format!("{one} {place}"), side: None }).collect()
}

/// A row in one line: what its rule writes, and then these other fields, each with its value as it is spelt.
pub fn line<'a>(written: String, others: impl Iterator<Item = (&'a Input, &'a Setting, String)>) -> String {
    let others = others.filter(|(field, value, _)| **value != Setting::Bool(false) || field.default != **value);
    let said = others.map(|(field, value, spelt)| match value {
        Setting::Bool(true) => field.label.clone(),
        _ => format!("{}: {spelt}", field.label),
    });
    Some(written).filter(|line| !line.is_empty()).into_iter().chain(said).collect::<Vec<_>>().join(" · ")
}
