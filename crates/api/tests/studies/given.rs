//! `given` after a whole result.

use super::*;

#[test]
fn it_covers_every_roll_that_the_result_or_the_condition_reads() {
    let study = Study::of_source(
        "let a = d6; let b = d6; let total = a + b
        show \"First\" = a given total >= 11 unit \"pips\"
        show \"Total\" = total
        show \"Above {n}\" = a given a > n for n in 4..5",
    );
    // 11 or more is 5-6, 6-5 or 6-6.
    assert_eq!(chance(&study, "First", &["6"]), "2/3");
    assert_eq!(["Total", "Above 4", "Above 5"].map(|name| mean(&study, name)), ["7", "11/2", "6"]);
}

#[test]
fn one_that_starts_a_line_still_governs_the_results_below() {
    let study = Study::of_source("let a = d6\nshow \"Before\" = a\ngiven a > 4\nshow \"After\" = a");
    assert_eq!(["Before", "After"].map(|name| mean(&study, name)), ["7/2", "11/2"]);
}

#[test]
fn a_block_that_cannot_roll_its_condition_again_is_pointed_out() {
    let warnings = |source: &str| lang::Mechanic::read(source).unwrap().warnings;
    let [warning] = &warnings("let shot = d6\n(let left = d6 + shot; given left > 6; left)")[..] else { panic!() };
    assert!(warning.message.starts_with("This `given` depends on `shot`"));
    assert_eq!(warnings("(let shot = d6; let left = d6 + shot; given left > 6; left)"), []);
}

#[test]
fn one_that_never_holds_is_a_mistake() {
    let engine = api::engine();
    let opened = engine.open(&Study::of_source("let a = d6\nshow \"x\" = a given a > 6")).unwrap();
    assert!(opened.results().remove(0).odds.unwrap_err().message.contains("can never hold"));
}
