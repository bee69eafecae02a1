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

#[cfg(test)]
mod tests {
    use super::*;

    const AFTER: &str = "\ntitle \"Kept\"\ntable t = \"\"\"\nRoll,A\n1,2\n\"\"\"\nset t.open = \"false\"\n";

    #[test]
    fn the_outline_outlasts_a_fault_above_it() {
        for broken in
            ["let a = (d6 +", "show \"Hits = 3d6", "d6 § 2", "param x = 1 in 9..", "count(3d6 + 1, 5+)", "rows r {"]
        {
            let source = format!("{broken}{AFTER}");
            let outline = Outline::of(&source);
            assert!(Mechanic::read(&source).is_err(), "{broken}");
            assert_eq!(outline.title.map(|title| title.text).as_deref(), Some("Kept"), "{broken}");
            assert_eq!(&source[outline.tables[0].span.range()], "\"\"\"\nRoll,A\n1,2\n\"\"\"", "{broken}");
            assert_eq!(outline.presets[0].key, "t.open", "{broken}");
        }
    }

    #[test]
    fn the_first_fault_in_the_text_is_told_whichever_stage_finds_it() {
        let (lint, syntax) = ("count(3d6 + 1, 5+)", "d6 * * 2");
        for (first, second) in [(lint, syntax), (syntax, lint)] {
            assert_eq!(Mechanic::read(&format!("{first}\nshow {second}")).err(), Mechanic::read(first).err());
        }
    }
}
