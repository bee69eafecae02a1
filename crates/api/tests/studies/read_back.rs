use super::*;

const PRELUDE: &str = "param n = 3\nscale \"Miss\" < \"Pin\" < \"Kill\"\ntable t \"Fire\" = \"\"\"\nRoll,1,2\n1-3,0,1\n4-6,1,2\n\"\"\"\ndef twice(x) = x + x\ndef red = d{0, 0, 1}\n";

#[rustfmt::skip]
const CONSTRUCTS: [&str; 52] = [
    "n > 2 or d6 > 3", "n > 2 and d6 > 3",
    "d6", "3d6", "(n)d8 + 2", "(d3)d6", "2d(d4)", "d%", "2dAv", "d66", "d{0..9}", "red + red", "[d8, d10, 2d6]", "d6 - d6", "-d6", "d6 * 2 / 3", "d10 div 3", "d10 mod 3",
    "count(3d6, 5+)", "count(3d10, 2..7 or 9)", "keep(4d6, > n)", "size(keep(4d6, 4+))", "reroll(3d6, 1)", "explode(2d6, 6, 3)", "largest_set(5d6)",
    "highest(4d6, 3)", "lowest(2d20)", "drop_highest(3d6)", "drop_lowest(5d6, 2)", "max(d6, d8)", "min(3d6)", "max(0, d6 - 2)", "clamp(2d6, 4, 9)",
    "floor(d6 / 2) + ceil(d6 / 2)", "abs(round(d6 / 4) - 1)", "repeat(3, d6 + 1)", "each(3d6, r => r >= 4)", "count(pair_off(3d6, 2d6), > 0)", "draw(2, [1, 1, 2, 3])",
    "twice(d6)", "(let a = d6; let b = d6; given a != b; {high: max(a, b), wins: a > b}).high", "if d6 >= 5 or not (d4 < 2 and d8 == 1) then d6 else 0",
    "match 2d6 { 2..6 => \"Miss\", 7 or 8 => \"Pin\", _ => \"Kill\" }", "t[d6, shift(t, d2, 1)]", "count(row(t, d6), 1+)", "crossfire(\"2.5d6+1P+3d6(6)\")",
    "rounds_to(15, d6)", "rounds(loop {h: 0} until h >= 3 next {h: h + count(2d6, 5+)} limit 9)", "loop {a: 2, b: 2} until a == 0 or b == 0 next if d6 > 3 then {a: a - 1} else {b: b - 1}",
    "mean(2d6) + variance(d6)", "most(2d6) - least(d4)", "chance(2d6 >= 7)",
];

#[test]
fn every_construct_is_put_into_words() {
    let said = CONSTRUCTS.map(|construct| {
        let study = Study::of_source(format!("{PRELUDE}show \"It\" = {construct}"));
        assert!(api::engine().open(&study).unwrap().results()[0].odds.is_ok(), "{construct}");
        let ReadBack(results) = finding(&study, "words");
        format!("{construct}\n    {}", results[0].lines[0])
    });
    insta::assert_snapshot!(said.join("\n"));
}

#[test]
fn a_face_that_a_die_has_several_of_is_named_with_its_count() {
    let ReadBack(results) = finding(&Study::of_source("d{0: 7, 2: 1}"), "words");
    assert_eq!(results[0].lines[0].to_string(), "Roll a die marked 0 on 7 faces, 2 on 1 face.");
    let ReadBack(results) = finding(&Study::of_source("d{0: 0.7, 2: 0.3}"), "words");
    assert_eq!(results[0].lines[0].to_string(), "Roll a die marked 0 with a weight of 0.7, 2 with a weight of 0.3.");
}
