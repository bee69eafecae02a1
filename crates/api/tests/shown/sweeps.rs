//! Sweeps in which the results themselves change, and the limits that they meet. Each figure is worked out by hand.

use super::*;
use dice::Limit;
use study::Key;

fn swept(source: &str, options: &[(&str, &str)]) -> Card {
    let study = Study::of_source(source).with("mine.plot", "sweep").with("mine.band", "none");
    card(&options.iter().fold(study, |study, (option, value)| study.with(format!("mine.{option}"), *value)), "mine")
}

/// Each column's head, and its figures as fractions.
fn columns(card: &Card) -> Vec<String> {
    let table = card.table.as_ref().unwrap();
    let column = |at: usize| {
        let cells = table.rows.iter().map(|row| row[at].run.exact.clone().unwrap_or(row[at].run.text.clone()));
        format!("{}: {}", table.head[at], cells.collect::<Vec<_>>().join(" "))
    };
    (1..table.head.len()).map(column).collect()
}

fn limit(engine: &Engine, study: &Study) -> Option<Limit> {
    let opened = engine.open(study).unwrap();
    let view = opened.views().into_iter().find(|view| view.id == "mine").unwrap();
    api::card(&opened, &view).fault?.limit_met()
}

#[test]
fn a_figure_in_a_name_is_not_taken_for_the_result() {
    let summary = card(&Study::of_source("let k = 3; show \"{k} dice\" = (k)d6"), "summary");
    assert_eq!(summary.table.as_ref().unwrap().rows[0][0].run.text, "3 dice");
    assert_eq!(columns(&summary)[..3], ["Average: 21/2", "Least: 3", "Most: 18"]);
}

#[test]
fn each_item_of_a_for_has_a_line_that_falls() {
    let card = swept("param t = 4 in 2..6; show \"{n} dice\" = count((n)d6, t+) for n in 1..3", &[]);
    assert_eq!(columns(&card), ["1 dice: 5/6 2/3 1/2 1/3 1/6", "2 dice: 5/3 4/3 1 2/3 1/3", "3 dice: 5/2 2 3/2 1 1/2"]);
}

#[test]
fn the_items_of_a_for_follow_the_input() {
    let card = swept("param n = 2 in 1..4; show \"Hit\" = count(3d6, k+) for k in [n]", &[]);
    assert_eq!(columns(&card), ["Hit: 3 5/2 2 3/2"]);
    let card = swept("param n = 1 in 1..3; show \"{k} dice\" = (k)d6 for k in 1..n", &[]);
    assert_eq!(columns(&card), ["1 dice: 7/2 7/2 7/2", "2 dice: — 7 7", "3 dice: — — 21/2"]);
    assert!(
        said(&card.notes).ends_with("No figure for “3 dice” at 1 and 2. The rule does not give this result there.")
    );
}

#[test]
fn of_two_results_with_one_name_the_one_that_applies_is_drawn() {
    let source =
        "param n = 1 in 1..4; show \"Hits\" = (n)d6 when n < 3; show \"Hits\" = (n)d2 when n >= 3; show \"Flat\" = n";
    assert_eq!(columns(&swept(source, &[("of", "Hits")])), ["Hits: 7/2 7 9/2 6"]);
    let compared = swept(source, &[("plot", "compare"), ("of", "Hits"), ("against", "Flat"), ("by", "n")]);
    assert_eq!(columns(&compared)[0], "Distance: 5/2 5 3/2 2");
}

#[test]
fn a_line_does_not_mix_a_chance_with_a_count() {
    let card = swept("param n = 1 in 1..4; show \"X\" = if n < 3 then d6 > n else d6", &[]);
    assert_eq!(columns(&card), ["X: 5/6 2/3 — —"]);
    assert!(said(&card.notes).contains("at 3 and 4. There the result is not yes or no"));
    let card = swept("param n = 1 in 1..2; show \"X\" = chance(d6 > n) when n < 2; show \"X\" = d6 when n >= 2", &[]);
    assert_eq!(columns(&card), ["X: 5/6 —"]);
    assert!(said(&card.notes).contains("another unit"));
}

#[test]
fn a_name_does_not_keep_the_present_value_of_an_input_that_follows() {
    let card = swept("param a = 1 in 1..2; param b like a; show \"{b} dice\" = (b)d6", &[("by", "a")]);
    assert_eq!(columns(&card), ["b dice: 7/2 7"]);
}

#[test]
fn a_long_stack_has_all_its_bars() {
    let stack = swept("param n = 2 in 1..250; (n)d6", &[("plot", "stack"), ("from", "1"), ("to", "250")]);
    assert_eq!(stack.fault, None);
    assert_eq!(stack.table.unwrap().rows.len(), 250);
}

#[test]
fn a_stack_that_is_too_big_to_hold_names_memory() {
    let study = Study::of_source("param n = 2 in 1..60; d100000 + n").with("mine.plot", "stack");
    assert_eq!(limit(&api::engine(), &study), Some(Limit::Memory));
}

#[test]
fn a_long_loop_gives_its_figure_or_names_the_limit_on_work() {
    let study = |rounds: u64| {
        let source = format!("(loop {{a: 0}} until false next {{a: 1 - a}} limit {rounds}).a");
        Study::of_source(source).with("mine.plot", "odds")
    };
    assert_eq!(card(&study(2_000_001), "mine").table.unwrap().rows[0][0].run.text, "1");
    assert_eq!(limit(&api::engine().with_budget(100_000_000), &study(2_000_000_000)), Some(Limit::Steps));
}

#[test]
fn a_loop_with_too_many_states_can_be_estimated() {
    let study = Study::of_source("(loop {x: 0} until d6 == 6 next {x: x + 1}).x").with("mine.plot", "summary");
    let engine = api::engine();
    assert_eq!(limit(&engine, &study), Some(Limit::LoopStates));
    assert_eq!(engine.open(&study).unwrap().results().remove(0).odds.unwrap_err().limit_met(), Some(Limit::LoopStates));
    assert!(Limit::LoopStates.allows_an_estimate());
    let estimate = engine.open(&study.with(Key::ESTIMATE, "true")).unwrap().results().remove(0).odds.unwrap();
    assert!((estimate.mean().unwrap().to_f64() - 5.0).abs() < 0.3);
}

#[test]
fn a_limit_falls_in_the_same_place_for_author_and_reader() {
    let study = Study::of_source("param n = 2 in 1..40; highest((n)d10, 3)").with("mine.plot", "sweep");
    let shown = |engine: &Engine, study: &Study| {
        let opened = engine.open(study).unwrap();
        let view = opened.views().into_iter().find(|view| view.id == "mine").unwrap();
        api::card(&opened, &view)
    };
    const BUDGET: u64 = 500_000;
    let author = api::engine().with_budget(BUDGET);
    for n in 1..=40 {
        shown(&author, &study.clone().with("n", n.to_string()).with("mine.from", n.to_string()));
    }
    let reader = shown(&api::engine().with_budget(BUDGET), &study);
    assert!(reader.table.is_some() && reader.fault.as_ref().unwrap().is_limit());
    assert_eq!(shown(&author, &study), reader);
}
