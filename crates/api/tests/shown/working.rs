//! The printed steps, added up again.

use super::*;
use dice::Number;

fn value(sum: &str) -> Number {
    let factor =
        |text: &str| match text.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
            Some((base, power)) => Number::parse(base).unwrap().pow(power.chars().fold(0, |power, digit| {
                power * 10 + "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|own| own == digit).unwrap() as u32
            })),
            None => Number::parse(&text.replace('−', "-")).unwrap(),
        };
    sum.replace(" − ", " + −")
        .split(" + ")
        .map(|term| term.split(" × ").fold(Number::ONE, |product, text| &product * &factor(text)))
        .sum()
}

fn lines(study: &Study) -> Vec<String> {
    card(study, "working").sections.iter().flat_map(|section| &section.lines).map(ToString::to_string).collect()
}

#[test]
fn a_kill_on_5d6() {
    let lines = lines(&Study::built_in("crossfire").with("working.of", "5d6"));
    assert!(
        lines.iter().any(|line| line.starts_with("Kill") && line.contains("40/243 + 10/243 + 1/243 = 17/81")),
        "{lines:#?}"
    );
    assert!(lines.iter().any(|line| line.contains("one minus") && line.contains("1 − 32/243 = 211/243")), "{lines:#?}");
}

#[test]
fn every_printed_step_adds_up() {
    let pages = [
        "rommel",
        "fantasy-warlord",
        "multiplied-melee",
        "crossfire",
        "one-hour-wargames",
        "viktory-ii",
        "opposed-roll",
        "roll-and-add",
    ]
    .map(Study::built_in);
    let rolls =
        ["2.5d6", "3d6+1P", "4d6+3d6", "3d6+3d6+3d6"].map(|roll| Study::built_in("crossfire").with("working.of", roll));
    let others = [
        Study::built_in("crossfire").with("rifles", "2"),
        Study::built_in("one-hour-wargames").with("troops", "Weak"),
        Study::built_in("one-hour-wargames").with("working.of", "Variant"),
        Study::built_in("rommel").with("factor", "15").with("working.of", "Remainder die"),
        Study::of_source("2d6 + 1 > 2d6"),
        Study::of_source("count(reroll(4d6, 1), 4+)"),
        Study::of_source("let h = count(4d6, 5+); chance(h >= 2)"),
        Study::of_source("table t = \"\"\"\nRoll,Result\n2-6,Miss\n7-12,Hit\n\"\"\"\nt[2d6]"),
    ];
    for study in pages.iter().chain(&rolls).chain(&others) {
        let lines = lines(study);
        let sums: Vec<_> = lines.iter().filter_map(|line| line.rsplit_once(": ")?.1.split_once(" = ")).collect();
        assert!(!sums.is_empty(), "{study:?}");
        for (sum, total) in &sums {
            assert_eq!(value(sum), value(total.split(" (").next().unwrap()), "{sum}");
        }
    }
}
