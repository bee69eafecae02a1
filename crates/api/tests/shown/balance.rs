//! *Balance it* makes up for a change, and never takes it away.

use super::*;

fn balance(study: Study) -> Card {
    let engine = api::engine().quick();
    let opened = engine.open(&study).unwrap();
    let view = opened.views().into_iter().find(|view| view.id == "balance").unwrap();
    api::card(&opened, &view)
}

fn offered(card: &Card) -> Vec<&str> {
    let control = card.controls.iter().find(|control| control.key == "balance.by".into()).unwrap();
    let card::Widget::One(choices) = &control.widget else { panic!("{control:?}") };
    choices.iter().map(|choice| choice.value.as_str()).collect()
}

#[test]
fn a_row_that_the_what_if_changes_is_not_offered() {
    let battle = linked("#/battle?attacker=name,count%0ASpearmen,4&defender=name,count%0ALevy,4");
    for (key, value) in [("attacker[1,count]", "6"), ("attacker", "name,count\nSpearmen,6")] {
        let card = balance(battle.clone().with(format!("page.if1.{key}"), value));
        let offered = offered(&card);
        assert!(offered.contains(&"defender[1,count]") && !offered.contains(&"attacker[1,count]"), "{offered:?}");
        // What a unit costs has no part in who wins.
        assert!(!offered.contains(&"attacker[1,cost]"), "{offered:?}");
        // Like armies are level again.
        assert!(said(&card.sentences).contains("with count 6 for “Levy” in place of 4"), "{}", said(&card.sentences));
    }
}

#[test]
fn an_input_that_only_cancels_the_change_or_moves_nothing_is_not_offered() {
    let rule = "param flank = false; param times = 2 in 1..3; param idle = 1 in 0..5; param dice = 6 in 1..12
        count((dice * (if flank then times else 1))d6, 5+) + 0 * idle";
    let card = balance(Study::of_source(rule).with("page.if1.flank", "true"));
    assert_eq!(offered(&card), ["dice"]);
    assert!(said(&card.sentences).contains("with 3 dice in place of 6. Every outcome then has the same chance"));
}

#[test]
fn a_match_that_is_many_steps_away_is_found() {
    let rule = "param bonus = 0; param near = 0 in 0..1; param far = 0\nd6 + bonus - 3 * near - far";
    let sentences = said(&balance(Study::of_source(rule).with("page.if1.bonus", "17")).sentences);
    assert!(sentences.contains("with far 17 in place of 0. Every outcome then has the same chance"), "{sentences}");
}

#[test]
fn it_says_so_where_nothing_else_can_help() {
    let card = balance(Study::of_source("param n = 1; param idle = 1\nd6 + n + 0 * idle").with("page.if1.n", "2"));
    assert_eq!(card.fault.unwrap().message, "No other input can make up for this change.");
}
