//! A rule of the user's own, laid over a page.

use super::*;
use card::chart::{Colour, Series};

/// A die for every 4 of Rommel's factor, which hits on 3+.
fn bucket() -> Study {
    let own = [("", "Mine"), (".page.rule", "dice-pool"), (".need", "3"), (".dice", "1 for every 4 of factor")];
    own.into_iter().fold(Study::built_in("rommel"), |study, (key, value)| study.with(format!("page.if1{key}"), value))
}

fn typed(page: &str, text: &str) -> Study {
    Study::built_in(page).with("page.if1.page.rule", "").with("page.if1.page.text", text)
}

fn series(card: &Card, name: &str) -> Series {
    let all = &card.chart.as_ref().unwrap_or_else(|| panic!("{:?}", card.fault)).series;
    all.iter().find(|series| series.result == name).unwrap_or_else(|| panic!("no {name} in {all:?}")).clone()
}

fn answer(study: &Study) -> String {
    said(&api::engine().open(study).unwrap().what_if_answers()[0].answer)
}

#[test]
fn it_follows_the_input_along_a_sweep_and_has_its_band() {
    for id in ["curve", "whatif"] {
        let mine = series(&card(&bucket(), id), "Mine");
        assert_eq!(mine.colour, Colour::WhatIf(1));
        for (factor, dot) in mine.points.iter().enumerate() {
            let (dice, dot) = ((factor / 4) as f64, dot.as_ref().unwrap());
            assert!((dot.y - dice * 2.0 / 3.0).abs() < 1e-12, "{factor}");
            assert_eq!(dot.band, Some([0.0, dice]));
        }
        assert_eq!(mine.points.len(), 41);
    }
}

#[test]
fn it_is_in_the_answer_the_odds_and_the_small_print() {
    assert_eq!(
        answer(&bucket()),
        "2 hits on average, from 0 to 3. For “Table” it is 2, from 1 to 3. A player might notice in time."
    );
    let odds = card(&bucket(), "odds");
    assert!((series(&odds, "Mine").at(0).unwrap().y - 1.0 / 27.0).abs() < 1e-12);
    assert!(odds.inputs.contains("Mine — Bucket of dice. Dice: 1 for every 4 of “Combat factor”."), "{}", odds.inputs);
}

#[test]
fn the_comparison_opens_and_says_how_many_tries_tell_the_two_apart() {
    let comparison = card(&bucket(), "whatif");
    assert!(
        comparison.is_open_as_written && said(&comparison.sentences).contains(" tries"),
        "{:?}",
        comparison.sentences
    );
    let against_sixes = bucket().with("page.if1.page.against", "Bucket of sixes");
    assert_eq!(series(&card(&against_sixes, "whatif"), "Bucket of sixes").at(40).unwrap().band, Some([0.0, 40.0]));
}

#[test]
fn it_may_round_up_and_add() {
    let mine =
        series(&card(&bucket().with("page.if1.dice", "3 for every 4 of factor rounded up plus -3"), "curve"), "Mine");
    assert_eq!([mine.at(0), mine.at(5)].map(|dot| dot.map(|dot| dot.y)), [None, Some(2.0)]);
}

#[test]
fn an_input_with_the_name_of_one_of_the_pages_stays_its_own() {
    let own = Study::built_in("dice-pool").with("page.if1.page.rule", "dice-pool").with("page.if1.dice", "3");
    let mine = series(&card(&own.with("curve.open", "true"), "curve"), "My rule");
    assert!(mine.points.iter().all(|dot| dot.as_ref().unwrap().y == 1.0));
}

#[test]
fn a_field_of_a_row_may_follow_one_of_the_pages() {
    let own = linked(
        "#/battle?page.if1.page.rule=sequence&view1.plot=sweep&view1.by=attacker[1,count]&view1.from=0&view1.to=2",
    )
    .with("page.if1.steps", "kind,target,side\nHandful of dice,4\nLoss,,They")
    .with("page.if1.steps[1,dice_count]", "2 for every 1 of attacker[1,count]")
    .with("page.if1.page.result", "They have left")
    .with("view1.of", "Attackers left");
    let mine = series(&card(&own, "view1"), "My rule");
    assert_eq!(mine.points.iter().map(|dot| dot.as_ref().unwrap().y).collect::<Vec<_>>(), [12.0, 11.0, 10.0]);
}

#[test]
fn it_stays_off_charts_of_other_things() {
    let study = typed("deck", "d6").with("first.open", "true");
    assert!(card(&study, "first").charts().flat_map(|chart| &chart.series).all(|series| series.result != "My rule"));
    assert_eq!(series(&card(&study, "drawn"), "My rule").points.iter().flatten().filter(|dot| dot.y > 0.0).count(), 7);
}

#[test]
fn named_outcomes_are_matched_by_their_names() {
    let study = typed("sequence", "if d6 > 3 then \"Stands\" else \"Routs\"");
    assert!(answer(&study).starts_with("“Routs” 50%, against 7.92% for “Outcome”."), "{}", answer(&study));
    assert_eq!(card(&study, "whatif").chart.unwrap().x.texts.len(), 3);
}

#[test]
fn one_that_cannot_join_says_why() {
    assert!(
        answer(&typed("rommel", "d{\"a\", \"b\"}")).ends_with("It has to give a number, as “4 dice hit on 4+” does.")
    );
    assert_eq!(
        answer(&bucket().with("page.if1.dice", "1 for every 4 of might")),
        "Dice: It follows “might”, which is not one of the page's numbers."
    );
    assert_eq!(answer(&bucket().with("page.if1.page.rule", "nothing")), "The form “nothing” could not be found.");
}

#[test]
fn it_outlasts_a_link_and_a_file() {
    assert_eq!(linked(&study::link::write(&bucket())), bucket());
    let file = api::engine().open(&bucket().with("factor", "20")).unwrap().as_file();
    assert!(answer(&Study::of_source(file)).starts_with("3.33 hits on average, from 0 to 5."));
}

#[test]
fn it_keeps_its_own_unit_and_is_still_compared() {
    let study = typed("rommel", "show \"Turns\" = 2d6 unit \"turns\"");
    assert!(
        answer(&study).starts_with("7 turns on average, from 2 to 12. For “Table” it is 2 hits,"),
        "{}",
        answer(&study)
    );
    assert!(card(&study, "whatif").fault.is_none());
}

#[test]
fn steps_are_set_against_a_table_by_their_hits() {
    let steps = Study::built_in("rommel").with("page.if1.page.rule", "sequence");
    // The order is passed 26 times in 36, and then each of 6 dice gets through once in 6.
    assert!(answer(&steps).starts_with("0.722 hits on average, from 0 to 6."), "{}", answer(&steps));
}

#[test]
fn a_heat_map_has_it_only_where_it_follows_an_axis() {
    let untied = typed("armies", "param n = 3 in 0..99; (n)d6 > 10").with("view1.plot", "grid");
    assert!(said(&card(&untied, "view1").notes).contains("none of its numbers is tied"));
    assert_eq!(card(&untied.with("page.if1.n", "1 for every 2 of attackers"), "view1").charts().count(), 2);
}

#[test]
fn no_view_of_any_page_holds_it_to_the_pages_own_names() {
    for ruleset in rulesets::all() {
        let study = Study::built_in(ruleset.id).with("page.if1.page.rule", "sequence");
        let engine = api::engine().quick();
        let opened = engine.open(&study).unwrap();
        for view in
            opened.views().iter().filter(|view| ["odds", "sweep", "stack", "rank", "same"].contains(&view.plot()))
        {
            let card = api::card(&opened, view);
            let lines: Vec<_> = card.sections.iter().map(|section| said(&section.lines)).collect();
            assert!(
                lines.iter().all(|line| !line.contains("is named") && !line.contains("There is no “")),
                "{} {lines:?}",
                ruleset.id
            );
        }
    }
}

#[test]
fn a_page_of_named_outcomes_says_what_would_fit() {
    let said = answer(&typed("contest", "2d6 + 1"));
    assert!(said.ends_with("an outcome such as “B wins”, “Draw” or “A wins”, as this page's own form does."), "{said}");
}

#[test]
fn its_loop_is_laid_over_the_pages_turn_by_turn() {
    let rule = "show \"Left\" = (loop {n: 2} until n == 0 next {n: n - d{0, 1}}).n unit \"units\"";
    let turns = card(&typed("battle", rule).with("turns.open", "true").with("turns.band", "range"), "turns");
    // It loses a unit in half of its turns, and needs two such.
    let left = series(&turns, "My rule");
    let first: Vec<_> = left.points.iter().flatten().take(3).map(|dot| (dot.y, dot.band)).collect();
    assert_eq!(first, [(2.0, Some([2.0, 2.0])), (1.5, Some([1.0, 2.0])), (1.0, Some([0.0, 2.0]))]);
    let over = turns.sections[0].chart.iter().flat_map(|chart| &chart.series).map(|own| (&*own.name, own.colour));
    assert_eq!(
        over.collect::<Vec<_>>(),
        [("Original", series(&turns, "Attackers left").colour), ("My rule", Colour::WhatIf(1))]
    );
    let sentences = said(&turns.sentences);
    assert!(sentences.starts_with("The chance that it is over is 56.1% by turn 3"), "{sentences}");
    assert!(sentences.contains("For “My rule”, the chance that it is over is 50% by turn 3"), "{sentences}");
    let without_a_loop =
        card(&typed("battle", "show \"Left\" = d6 unit \"units\"").with("turns.open", "true"), "turns");
    assert!(said(&without_a_loop.notes).contains("“My rule” is left out, since it has nothing to show in this view."));
}

#[test]
fn its_steps_are_drawn_beside_the_pages() {
    let flow = card(&typed("sequence", "if d6 == 1 then \"Routs\" else \"Stands\""), "flow");
    assert_eq!(flow.charts().count(), 2);
    assert_eq!(said(&flow.sections[0].lines), "The endings are “Stands” 83.3% and “Routs” 16.7%.");
}
