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
    /// The place of the input's present value.
    pub marked: Option<usize>,
}
