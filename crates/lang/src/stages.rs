//! From a text to a checked mechanic: the lexer, the parser, the lints, and then the labels.

use crate::parser::parse;
use crate::{Fault, Mechanic, Outline, lint};

impl Mechanic {
    /// Reads and checks a mechanic's text, or gives its first fault.
    pub fn read(source: &str) -> Result<Self, Fault> {
        let mut parsed = parse(source);
        let linted = lint::warnings(&parsed.mechanic);
        // What follows a statement that could not be read may have been misread.
        let comes_first = |own: &Fault| parsed.fault.as_ref().is_none_or(|fault| own.span.start < fault.span.start);
        parsed.mechanic.warnings = match (linted, &parsed.fault) {
            (Err(fault), _) if comes_first(&fault) => return Err(fault),
            (_, Some(fault)) => return Err(fault.clone()),
            (warnings, None) => warnings?,
        };
        parsed.labels.finish(&mut parsed.mechanic)?;
        Ok(parsed.mechanic)
    }
}

impl Outline {
    /// That of any text, sound or not.
    pub fn of(source: &str) -> Self {
        parse(source).mechanic.outline
    }
}
