//! Bringing a rule of one's own to a page, and working on it there.

use crate::rig::Rig;
use logic::own_rule::Typed;
use logic::session::{Event, RowsEvent, WhatIfEvent};
use study::{Key, Study};

fn meanings(rig: &Rig, text: &str) -> Result<Vec<(String, Study)>, String> {
    let typed = Typed::read(text, rig.state.page.as_ref().unwrap().controls())?;
    typed.rules(dialects::read(&typed.text))
}

fn with_typed(address: &str, text: &str) -> Rig {
    let mut rig = Rig::page(address);
    let [(_, study)] = &meanings(&rig, text).unwrap()[..] else { panic!("{text} has several meanings") };
    rig.send(Event::WhatIf(WhatIfEvent::AddOwnRule("Mine".into(), study.clone()))).settle();
    rig
}

fn answer(rig: &Rig) -> String {
    rig.state.what_ifs[0].answer[0].to_string()
}

fn labels(rig: &Rig) -> Vec<&str> {
    rig.state.page.as_ref().unwrap().controls().map(|control| control.label.as_str()).collect()
}

#[test]
fn words_may_say_what_the_dice_follow() {
    for (words, dice) in [
        ("one die for every 3 of the combat factor, hit on 4+", "4"),
        ("Roll 2 dice for each 5 points of factor hit on 4+", "4"),
        ("1 die for every 5 of factor (rounded up), hit on 4+", "3"),
        ("a die per combat factor, hit on 4+", "12"),
    ] {
        let rig = with_typed("#/rommel", words);
        assert_eq!([&rig.control("dice").value, &rig.control("need").value], [dice, "4"], "{words}");
    }
    let stray = meanings(&Rig::page("#/rommel"), "one die for every 3 tanks").unwrap_err();
    assert!(stray.starts_with("Say which of the page's numbers the dice follow, such as “Combat factor”"), "{stray}");
}

#[test]
fn a_typed_roll_gets_a_form_and_a_doubt_gets_a_question() {
    let mut rig = with_typed("#/rommel", "2d6 + 1");
    assert_eq!(labels(&rig)[..2], ["Dice (d6)", "Added"]);
    assert_eq!(labels(&with_typed("#/rommel", "9 - d6 - 1"))[..3], ["Starting number", "Taken off", "Set it against"]);
    rig.set("added", "1 for every 4 of factor").settle();
    assert!(answer(&rig).starts_with("10 hits on average, from 5 to 15."), "{}", answer(&rig));
    let doubt: Vec<_> = meanings(&rig, "2d6 hit on 4+").unwrap().into_iter().map(|(name, _)| name).collect();
    assert_eq!(doubt, ["On each die", "On the total"]);
    assert!(meanings(&rig, "").unwrap_err().starts_with("Type a rule first") && meanings(&rig, "2d6 +").is_err());
}

#[test]
fn the_input_that_is_followed_stands_on_its_form_and_moves_both_rules() {
    let mut rig = with_typed("#/rommel", "one die for every 3 of the combat factor, hit on 4+");
    rig.set(Key::from("factor").of_the_original(), "30").settle();
    assert_eq!((rig.state.study.get("factor"), &*rig.control("dice").value), (Some("30"), "10"));
    rig.set("dice", "7").set(Key::AGAINST, "Bucket of sixes").settle();
    assert!(
        answer(&rig).starts_with("3.5 hits on average, from 0 to 7. For “Bucket of sixes” it is 5,"),
        "{}",
        answer(&rig)
    );
    assert!(!labels(&rig).contains(&"Combat factor"));
}

#[test]
fn an_edit_of_the_page_leaves_its_text_alone_and_removing_it_can_be_undone() {
    let mut rig = Rig::own("param n = 2 in 1..4\n(n)d6");
    let own = Study::of_source("param n = 2 in 1..4\n(n)d6\n");
    rig.send(Event::WhatIf(WhatIfEvent::AddOwnRule(String::new(), own.clone()))).settle();
    rig.send(Event::WhatIf(WhatIfEvent::Choose(None))).edit("param n = 2 in 1..4\n(n)d8").set("n", "4").settle();
    rig.send(Event::WhatIf(WhatIfEvent::Choose(Some(1)))).settle();
    assert_eq!(rig.state.shown_study(), own);
    rig.send(Event::WhatIf(WhatIfEvent::Remove)).settle();
    assert_eq!(rig.loss(), Some("Your rule was removed."));
    assert!(answer(rig.undo()).starts_with("7 on average"));
}

#[test]
fn it_goes_on_following_a_row_that_moves() {
    let mut rig =
        Rig::page("#/battle?page.if1.page.rule=dice-pool&page.if1.dice=1%20for%20every%201%20of%20attacker[1,count]");
    rig.send(Event::Rows("attacker".into(), RowsEvent::Swap(0, 1))).settle();
    assert_eq!(rig.state.study.get("page.if1.dice"), Some("1 for every 1 of attacker[2,count]"));
}

#[test]
fn its_examples_are_its_own() {
    let mut rig = Rig::page("#/sequence?page.if1.page.rule=sequence");
    rig.send(Event::WhatIf(WhatIfEvent::Choose(Some(1)))).settle().set(Key::EXAMPLE, "Advance under fire").settle();
    assert_eq!((rig.state.study.get(Key::EXAMPLE), rig.state.rows[0].lines.len()), (None, 13));
}

#[test]
fn the_numbers_of_a_chain_are_named_for_their_rolls() {
    let rig = with_typed("#/warhammer-40k", "10 attacks, hit on 3+, wound on 4+, save on 5+");
    assert_eq!(
        labels(&rig)[..4],
        ["Hits: dice (d6)", "Hits: counts on", "Wounds: counts on", "Unsaved wounds: counts below"]
    );
}

#[test]
fn a_typed_roll_may_name_one_of_the_pages_numbers() {
    for words in ["d6 + Combat factor", "d6+factor"] {
        let rig = with_typed("#/rommel?factor=7", words);
        assert!(answer(&rig).starts_with("10.5 hits on average, from 8 to 13."), "{}", answer(&rig));
    }
}

#[test]
fn a_new_tie_leaves_the_number_as_it_is() {
    let tie = |address: &str, number: &str| {
        let rig = with_typed(address, "3 dice hit on 5+");
        logic::own_rule::first_tie(number, &rig.state.what_ifs[0].followable).unwrap().to_string()
    };
    assert_eq!([tie("#/rommel", "4"), tie("#/rommel", "18")], ["1 for every 3 of factor", "3 for every 2 of factor"]);
    // It has no rifles to follow.
    assert!(tie("#/crossfire", "3").starts_with("3 for every 1 of "));
}

#[test]
fn a_saved_page_offers_the_rule_that_was_laid_over_it() {
    let saved = with_typed("#/rommel", "a die for every 3 of the combat factor, hit on 3+").state.study;
    let dice = |study: &Study, inputs: &[Key]| {
        logic::own_rule::rules_in("", study.clone(), inputs)[0].1.get("dice").map(String::from)
    };
    assert_eq!(dice(&saved, &["factor".into()]).unwrap(), "1 for every 3 of factor");
    assert_eq!([dice(&saved, &[]).unwrap(), dice(&saved.clone().with("factor", "30"), &[]).unwrap()], ["4", "10"]);
    let all = logic::own_rule::rules_in("Desert", saved, &[]);
    assert_eq!(all.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>(), ["Mine", "Desert"]);
    assert_eq!((&all[0].1.rule, all[0].1.get("need")), (&Study::built_in("dice-pool").rule, Some("3")));
}

#[test]
fn one_roll_against_another_is_an_opposed_roll() {
    let rig = with_typed("#/contest?bands=Not%20used", "d6+1 vs d6");
    assert_eq!(answer(&rig), "At these inputs every outcome has the same chance as for “Result”.");
}
