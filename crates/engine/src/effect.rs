//! What one step of an input does to a figure.

use study::report::Measured;

/// One input, moved a step each way.
#[derive(Clone, Debug)]
pub struct Effect {
    /// The input's name on the form.
    pub label: String,
    /// Its present value.
    pub value: String,
    /// The value below and the value above, where it has them, each with the figure there.
    pub steps: [Option<(String, Measured)>; 2],
}
