//! Mechanics that are legal, but would give a figure that their writer did not mean.

use super::*;
use lang::{Diagnostic, Mechanic};

fn first_diagnostic(source: &str) -> Option<Diagnostic> {
    Mechanic::parse(source).map_or_else(Some, |mechanic| mechanic.warnings.first().cloned())
}

#[test]
fn each_fix_gives_the_figure_that_was_meant() {
    for (source, meant) in [
        ("if 2d6 == 12 then 0 else if 2d6 <= 9 then 1 else 0", "5/6"),
        ("if d6 == 1 then 0 else if d6 <= 3 then 1 else if d6 <= 5 then 2 else 3", "3/2"),
        ("d6 == 5 or d6 == 6", "1/3"),
        ("6d6 >= 5", "2"),
        ("6d6 5+", "2"),
        ("2d6 7+", "7/12"),
        ("count(6, 4+)", "3"),
        ("show d6 = 6", "1/6"),
        ("let roll = 2d6\nshow if roll = 12 then 1 else 0", "1/36"),
        ("let roll = 2d6", "7"),
        ("param p = 40%\nd% <= p", "2/5"),
        ("let r = d%\nr <= 40%", "2/5"),
        ("d{1-3, 6}", "3"),
        ("count(3d6 + d8 + d10, 5+)", "21/10"),
    ] {
        let fix = first_diagnostic(source).and_then(|slip| slip.fix).unwrap_or_else(|| panic!("no fix: {source}"));
        let mut fixed = source.to_string();
        fixed.replace_range(fix.span.range(), &fix.text);
        assert_eq!(first_diagnostic(&fixed), None, "{fixed}");
        let engine = Engine::default();
        let results = engine.open(&Study::of_source(&fixed)).unwrap().results();
        assert_eq!(results[0].odds.as_ref().unwrap().mean().unwrap().to_string(), meant, "{fixed}");
    }
}

const TARGETS: &str = "table t = \"\"\"\nSkill,Need\n3,4+\n4,3+\n\"\"\"\n";

#[test]
fn other_slips_are_named() {
    for (source, words) in [
        ("highest(3d6 + d8, 2)", "[3d6, d8]"),
        ("count(pair_off(3d6 + 1, 2d6), > 0)", "one total"),
        ("reroll(d6 + d8, 1)", "one total"),
        ("let p = 3d6 + 1; count(p, 5+)", "one total"),
        ("def p = 3d6 + 1; largest_set(p)", "one total"),
        ("def hits(p) = count(p, 5+); hits(3d6 + 1)", "one total"),
        ("count(3d{\"hit\", \"miss\"}, 5+)", "labels"),
        (&format!("{TARGETS}count(3d6, t[3])"), "label"),
        ("param mod \"Modifier\" = 0", "`modifier`"),
    ] {
        assert!(first_diagnostic(source).is_some_and(|slip| slip.message.contains(words)), "{source}");
    }
}

#[test]
fn what_is_meant_gets_no_warning() {
    for source in [
        "if d6 >= 4 then 2 else if d6 >= 4 then 1 else 0",
        "if d6 >= 3 then 0 else if d6 >= 5 then 0 else 1",
        "d6 >= 3 and d6 <= 4",
        "d6 == 6 or d6 == 6",
        "2d6 >= 5",
        "highest(sum(3d6 + 1))",
        "reroll(d6 + 1, 2)",
        "table t = \"\"\"\nDie,1:1,2:1\n1-6,0,1\n\"\"\"\nparam odds = \"1:1\" in t\nmatch odds { \"2:1\" => 1, _ => 0 }",
    ] {
        assert_eq!(first_diagnostic(source), None, "{source}");
    }
}

#[test]
fn a_label_as_a_target_is_an_error_however_it_gets_there() {
    let engine = Engine::default();
    let case = engine.open(&Study::of_source(format!("{TARGETS}let need = t[3]; count(10d6, need+)"))).unwrap();
    assert!(case.results()[0].odds.as_ref().unwrap_err().message.contains("“4+” is a label"));
}
