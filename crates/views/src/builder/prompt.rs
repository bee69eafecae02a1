//! What a control is called.

/// A control's label, and a line of help where that is not enough.
#[derive(Clone, Copy)]
pub struct Prompt<'a> {
    pub(super) label: &'a str,
    pub(super) help: Option<&'a str>,
}

impl<'a> Prompt<'a> {
    /// That of the one result to show.
    pub const RESULT: Self = Self::new("Result");

    /// A label alone.
    pub const fn new(label: &'a str) -> Self {
        Self { label, help: None }
    }

    /// The same, with help.
    pub const fn with_help(self, help: &'a str) -> Self {
        Self { help: Some(help), ..self }
    }
}
