//! The kinds of unit along one side of a table.

use crate::open::{OpenStudy, price_field};
use dice::Number;
use lang::Setting;
use study::Key;

/// More names than this are counted in a sentence, and not listed.
const MOST_NAMED: usize = 8;

/// One input of rows.
#[derive(Clone)]
pub struct List {
    /// Its place among the inputs.
    pub input: usize,
    /// What its side of a table is called.
    pub label: String,
    /// What each row goes by.
    pub names: Vec<String>,
    /// For each row, the place of its price among the inputs, and that price. It is empty where rows have none.
    pub prices: Vec<(usize, Number)>,
}

/// `“Levy”, “Guards” and “Ogres”`.
pub fn named<'a>(names: impl Iterator<Item = &'a String>) -> String {
    let mut names: Vec<String> = names.map(|name| format!("“{name}”")).collect();
    if names.len() > MOST_NAMED {
        let others = format!("{} others", names.len() + 1 - MOST_NAMED);
        names.splice(MOST_NAMED - 1.., [others]);
    }
    lang::prose::listed(&names, "and")
}

/// The place of each of some kinds in another list. A kind goes by its name, or by its place if that has a new name.
pub fn counterparts(names: &[String], others: &[String]) -> Vec<Option<usize>> {
    let counterpart = |(place, name): (usize, &String)| {
        let is_renamed = names.len() == others.len() && !names.contains(&others[place]);
        others.iter().position(|own| own == name).or(is_renamed.then_some(place))
    };
    names.iter().enumerate().map(counterpart).collect()
}

impl List {
    pub(super) fn of(opened: &OpenStudy, input: usize, label: &str) -> Self {
        let (own, rows) = (&opened.inputs.all[input], opened.settings[input].rows());
        let field = own.schema().and_then(|schema| Some(&schema.fields[price_field(schema)?].input.name));
        let price = |row: usize| {
            let at = opened.inputs.keyed(&Key::of_field(&own.name, row, field?))?;
            if let Setting::Number(price) = &opened.settings[at] { Some((at, price.clone())) } else { None }
        };
        Self {
            input,
            label: label.into(),
            names: lang::row_names(rows.iter().map(|row| row[0].text().map_or("", |name| name))),
            prices: (0..rows.len()).filter_map(price).collect(),
        }
    }
}
