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

impl Axis {
    /// One of the input's values, as a player writes it.
    pub fn spelt(&self, typed: &str) -> String {
        match self.is_a_target {
            true if self.no_target.as_deref() == Some(typed) => "None".into(),
            true => format!("{typed}+"),
            false => typed.into(),
        }
    }
}
