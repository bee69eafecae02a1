//! The values that an input runs through.

use dice::Number;

/// The values that an input runs through.
#[derive(Clone, Debug, Default)]
pub struct Axis {
    /// The input's name on the form.
    pub label: String,
    /// Each value, as it is typed.
    pub texts: Vec<String>,
    /// Empty unless the values are numbers.
    pub numbers: Vec<Number>,
    /// The numbers are shown in hundredths.
    pub is_percent: bool,
    /// The numbers are rolls to reach, as in `3+`.
    pub is_a_target: bool,
    /// The text that stands for no such roll.
    pub no_target: Option<String>,
    /// The place of the input's present value.
    pub marked: Option<usize>,
}

/// A roll to reach, as a player writes it: `3+`, unless it stands for no roll at all.
pub fn as_a_target(typed: &str, is_none: bool) -> String {
    if is_none { "None".into() } else { format!("{typed}+") }
}

impl Axis {
    /// One of the input's values, as a player writes it.
    pub fn spelt(&self, typed: &str) -> String {
        if self.is_a_target { as_a_target(typed, self.no_target.as_deref() == Some(typed)) } else { typed.into() }
    }

    /// The same for the value at a place.
    pub fn spelt_at(&self, place: usize) -> String {
        self.spelt(&self.texts[place])
    }
}
