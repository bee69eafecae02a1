//! A result, with its name and its odds.

use card::chart::{Dot, Series};
use eval::{Found, Odds};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What a result is called, and what it counts.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Subject {
    /// Its name, with any figures worked in.
    pub name: String,
    /// What it counts.
    pub unit: Option<String>,
    /// What sort of result it is, which gives its colour in a ranking.
    pub kind: Option<String>,
    /// Its value is itself a chance.
    pub is_chance: bool,
    /// It has no name but its own text.
    pub is_unnamed: bool,
    /// Where it is a what-if's, laid over the original.
    pub what_if: Option<UnderAWhatIf>,
}

/// One result of a page.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Which result.
    pub subject: Subject,
    /// Its odds, or why there are none.
    pub odds: Found<Rc<Odds>>,
}

/// The two parts of the name that a result has under a what-if.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UnderAWhatIf {
    /// The result's own.
    pub result: String,
    /// The what-if's.
    pub what_if: String,
}

/// What a result or a chart is called under a what-if.
pub fn name_under(name: &str, what_if: &str) -> String {
    if what_if.contains('(') { format!("{name} — {what_if}") } else { format!("{name} ({what_if})") }
}

impl Subject {
    /// The same result under the what-if of this name.
    pub fn under(&self, what_if: &str) -> Self {
        let both = UnderAWhatIf { result: self.name.clone(), what_if: what_if.into() };
        Self { name: name_under(&self.name, what_if), what_if: Some(both), ..self.clone() }
    }

    /// Its unit, with a space before it, as it reads after this number.
    pub fn unit_after(&self, number: &dice::Number) -> String {
        let Some(unit) = &self.unit else { return String::new() };
        format!(" {}", if *number == dice::Number::ONE { lang::prose::singular(unit) } else { unit.clone() })
    }

    /// Its line or its bars on a chart.
    pub fn series(&self, colour: usize, points: Vec<Option<Dot>>) -> Series {
        let series = Series::new(&self.name, colour, points);
        match self.what_if.clone() {
            Some(UnderAWhatIf { result, what_if }) => Series { result, what_if: Some(what_if), ..series },
            None => series,
        }
    }
}
