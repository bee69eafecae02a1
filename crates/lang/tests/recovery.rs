//! The parser reads on past a fault.

use hitcurve_lang::{Mechanic, Outline};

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
