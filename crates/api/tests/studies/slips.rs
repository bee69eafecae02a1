//! Mechanics that are legal, but would give a figure that their writer did not mean.

use super::*;
use lang::Fault;

fn first_fault(source: &str) -> Option<Fault> {
    let engine = api::engine();
    match engine.open(&Study::of_source(source)) {
        Ok(opened) => opened.mechanic().warnings.first().cloned().or_else(|| opened.results().pop()?.odds.err()),
        Err(fault) => Some(fault),
    }
}

fn with_its_fix(source: &str) -> Option<String> {
    let fix = first_fault(source)?.fix?;
    Some([&source[..fix.span.start as usize], &fix.text, &source[fix.span.end as usize..]].concat())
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
        ("total(3d6)", "21/2"),
        ("param p = 50 % in 0..1; p", "1/2"),
        ("show d6 = 6", "1/6"),
        ("let roll = 2d6\nshow if roll = 12 then 1 else 0", "1/36"),
        ("let roll = 2d6", "7"),
        ("param p = 40%\nd% <= p", "2/5"),
        ("let r = d%\nr <= 40%", "2/5"),
        ("d{1-3, 6}", "3"),
        ("count(3d6 + d8 + d10, 5+)", "21/10"),
        ("count(3d6 + 1, 5+)", "3/2"),
        ("param dice = 6 in 1..20; count(dice x d6, 5+)", "2"),
        ("param dice = 6; count((dice - 3) x d6, 5+)", "1"),
        ("param dice = 6; count(dice * d6, 5+)", "2"),
        ("param dice = 6; count(dice d6, 5+)", "2"),
        ("param dice = 6; count(diced6, 5+)", "2"),
        ("param dice = 6; count(dice, 5+)", "2"),
        ("count(6 x d6, 5+)", "2"),
        ("param shots = 5; count(shots+1d6, 4+)", "3"),
        ("param shots = 5; count(2 * shots - 1d6, 5+)", "3"),
        ("let hits = count(2d6, 4+); count(hits + 1d6, 4+)", "1"),
        ("param shots = 1; highest(shots+1d6)", "161/36"),
        ("param shots Shots fired = 6\ncount((shots)d6, 4+)", "3"),
        ("param shots Shots fired = 6\nd6", "7/2"),
        ("param n dice (per model) = 6\n(n)d6", "21"),
        ("param n number of dice = 6\n(n)d6", "21"),
        ("param hit on = 4\ncount(6d6, hit on+) + hit on", "7"),
        ("param to-hit \"To hit\" = 4\ncount(6d6, to-hit+)", "3"),
        ("let my roll = 2d6\nmy roll + 1", "8"),
        ("def hits of(n) = count((n)d6, 4+)\nhits of(4)", "2"),
        ("// it's a test\nd6", "7/2"),
        ("d6 // one die", "7/2"),
        ("count(6xd6, 5+)", "2"),
        ("count(d3 x d6, 5+)", "2/3"),
        ("count(3d6, => 2)", "5/2"),
        ("count(6*d6, 5+)", "2"),
        ("count(d6 × 6, 5+)", "2"),
        ("highest(2 * d6)", "161/36"),
        ("def hits(roll) = count(roll, 5+); hits(6 * 1d6)", "2"),
        ("d6 x 10", "35"),
        ("d6 x10", "35"),
        ("d6x10", "35"),
        ("scale \"Miss\" < \"Pin\"; (if d6 >= 5 then \"pin\" else \"Miss\") >= \"Pin\"", "1/3"),
        ("scale \"Miss\" < \"Pin\"; d{\"Miss\", \"Pin\"} == \"Pni\"", "1/2"),
        ("d{\"Miss\", \"Kill\"} == \"Kil\"", "1/2"),
        ("scale \"C\" > \"B\" > \"A\"; d{\"A\", \"B\", \"C\"} > \"A\"", "2/3"),
        ("scale \"A\", \"B\", \"C\"; d{\"A\", \"B\", \"C\"} > \"A\"", "2/3"),
        ("show \"Hits\" count(6d6, 5+)", "2"),
        ("show \"Hits\": count(6d6, 5+)", "2"),
        ("show Hits = count(6d6, 5+)", "2"),
        ("show Hits scored = count(6d6, 5+)", "2"),
        ("show \"Hits\" = count(6d6, 5+) unit hits", "2"),
        ("title My rule for cover\nd6", "7/2"),
        ("count(4d6, 5+) => 2", "11/27"),
        ("if d6 => 5 then 3 else 0", "1"),
        ("d6 =< 2", "1/3"),
        ("param need = 4+\ncount(6d6, need)", "3"),
        ("param need = 4+ in 2..6\ncount(4d6, need+) + (d6 >= need)", "5/2"),
        ("param n = 2 in 6..1; n", "2"),
        ("count(6d6, 6..5)", "2"),
        ("count(6d6, +5)", "2"),
        ("count(6d6, 5-6)", "2"),
        ("count(6d6 >= 5)", "2"),
        ("count(6d6, 5+", "2"),
        ("count(6d6, 5+))", "2"),
        ("cuont(6d6, 5+)", "2"),
        ("average(2d6)", "7"),
        ("output 2d6", "7"),
        ("roll = 2d6\nroll", "7"),
        ("4d6kh3", "15869/1296"),
        ("4d6dl1", "15869/1296"),
        ("d6r1", "47/12"),
        ("4dF", "0"),
        ("2d", "7"),
        ("param s = 8; ds", "9/2"),
        ("param s = 8; 2ds", "9"),
        ("d6>3&&d6>3", "1/4"),
        ("d6>3||d6>3", "3/4"),
        ("!(d6 > 2)", "1/3"),
        ("d6 <> 1", "5/6"),
        ("let r = d6; r%2", "1/2"),
        ("d6 == 5 or 6", "1/3"),
        ("highest(d6, d6)", "161/36"),
        ("max(d6)", "6"),
        ("reroll(2d6, 6-)", "287/36"),
        ("reroll(highest(2d2, 1), 1)", "31/16"),
        ("match d6 { 1 -> 6, _ => 0 }", "1"),
        ("match d6 { 1 => 6, else => 0 }", "1"),
        ("{hits = d6}.hits", "7/2"),
        ("d6; view v { plto: odds }", "7/2"),
        ("2.5d6", "5/6"),
        ("3d6+1P", "43/81"),
        ("crossfire(3d6)", "1"),
        ("rounds_to(1, d{-1, 1})", "2"),
    ] {
        let fixed = with_its_fix(source).unwrap_or_else(|| panic!("no fix: {source}"));
        assert_eq!(first_fault(&fixed), None, "{fixed}");
        let engine = api::engine();
        let results = engine.open(&Study::of_source(&fixed)).unwrap().results();
        assert_eq!(results[0].odds.as_ref().unwrap().mean().unwrap().to_string(), meant, "{fixed}");
    }
    assert_eq!(with_its_fix("d2! >= 3").unwrap(), "explode(d2, 2) >= 3");
}

#[test]
fn each_fix_among_the_broken_files_gives_text_that_runs() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/broken")).unwrap();
    let fixed: Vec<_> =
        files.filter_map(|file| with_its_fix(&std::fs::read_to_string(file.unwrap().path()).unwrap())).collect();
    assert!(fixed.len() > 15);
    for source in fixed {
        assert_eq!(first_fault(&source), None, "{source}");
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
        ("let hits = count(6d6, 4+); count(hits, 5+)", "`(hits)d6`"),
        ("def wounds(hits) = count(hits, 5+); wounds(count(6d6, 4+))", "one number"),
        ("param dice = 6; let roll = dice * d6; count(roll, 5+)", "`(dice)d6`"),
        ("def roll = 6 * d6; count(roll, 5+)", "`6d6`"),
        ("let hits = if d6 > 3 then count(6d6, 4+) else 0; count(hits, 5+)", "one number"),
        ("param mod \"Modifier\" = 0", "`modifier`"),
        ("param shots = 5; count(shots+1d6, 4+)", "only the number just before it"),
        ("param shots = 5; count(shots+2d6, 4+)", "`(shots+2)d6`"),
        ("param shots Shots fired = 6", "`\"Shots fired\"`"),
        ("param hit on = 4", "`hit_on`"),
        ("d6 // 2", "`#`"),
        ("/* a die */ d6", "`#`"),
    ] {
        assert!(first_fault(source).is_some_and(|slip| slip.message.contains(words)), "{source}");
    }
}

#[test]
fn a_slip_with_two_readings_gets_no_fix() {
    for source in [
        "param value = 4; value x d10 > 3 * d10",
        "10 x d6",
        "d6 // 2",
        "param bonus = 1; count(bonus + 3d6, 4+)",
        "param need = 4+\ndef hits(n, t) = count((n)d6, t)\nhits(6, need)",
        "param need = 4+\nparam m = 1\ncount(3d6, need + m)",
    ] {
        assert_eq!(first_fault(source).map(|slip| slip.fix), Some(None), "{source}");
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
        "10 * d6",
        "param bonus = 1; count(bonus + d6, 4+) + count(1d6 + bonus, 4+)",
        "d{\"a // b\", \"c\"} # or // here",
        "count(sum(2d6), 7+)",
        "let r = d6; count(r, 5+)",
        "param set = 2; set + 1",
        "show \"Pin\" == d{\"Pin\", \"Kill\"}",
        "highest(sum(3d6 + 1))",
        "reroll(d6 + 1, 2)",
        "table t = \"\"\"\nDie,1:1,2:1\n1-6,0,1\n\"\"\"\nparam odds = \"1:1\" in t\nmatch odds { \"2:1\" => 1, _ => 0 }",
    ] {
        assert_eq!(first_fault(source), None, "{source}");
    }
}

#[test]
fn a_label_as_a_target_is_an_error_however_it_gets_there() {
    let engine = api::engine();
    let opened = engine.open(&Study::of_source(format!("{TARGETS}let need = t[3]; count(10d6, need+)"))).unwrap();
    assert!(opened.results()[0].odds.as_ref().unwrap_err().message.contains("“4+” is a label"));
}

#[test]
fn a_count_can_be_tested_for_having_no_limit() {
    assert_eq!(first_fault("most(explode(d6, 6)) == \"no limit\""), None);
}
