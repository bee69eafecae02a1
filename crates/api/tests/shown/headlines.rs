//! General views and what-ifs start from the figures of the page's own answer.

use super::*;
use card::spreadsheet::{self, Value};
use card::{Origin, Page};
use study::Key;

fn quick_card(address: &str, plot: &str) -> Card {
    let engine = api::engine().quick();
    let opened = engine.open(&linked(address).with("view1.plot", plot)).unwrap();
    let view = opened.views().into_iter().find(|view| view.id == "view1").unwrap();
    api::card(&opened, &view)
}

fn option<'a>(card: &'a Card, name: &str) -> &'a str {
    &card.controls.iter().find(|control| control.key == Key::of_view("view1", name)).unwrap().value
}

fn page(address: &str) -> Page {
    api::engine().quick().open(&linked(address)).unwrap().page()
}

fn what_if(address: &str) -> Vec<String> {
    let all = api::engine().quick().open(&linked(address)).unwrap().what_if_answers();
    all[0].answer.iter().map(ToString::to_string).collect()
}

#[test]
fn a_general_view_starts_from_the_answers_figure() {
    let battle = "#/battle?attacker=name,count%0ASpearmen,3&defender=name,count%0ALevy,2&view1.to=3&view1.down_to=3";
    for plot in ["matters", "grid"] {
        assert_eq!(option(&quick_card(battle, plot), "of"), "Attacker wins");
        let crossfire = quick_card("#/crossfire?rolls=7d6", plot);
        assert_eq!(
            ["of", "outcome", "tally"].map(|name| option(&crossfire, name)),
            ["The fire group", "Pin", "at_least"]
        );
    }
    let grid = quick_card(battle, "grid");
    assert_eq!([option(&grid, "by"), option(&grid, "down")], ["attacker[1,count]", "defender[1,count]"]);
}

#[test]
fn so_does_that_of_a_page_that_is_not_built_in() {
    let rule = "param idle = 1 in 0..3; param n = 2 in 1..4; scale \"Lost\" < \"Drawn\" < \"Won\"
        let hits = count((n)d6, 4+) + 0 * idle
        let result = match hits { 0 => \"Lost\", 1 => \"Drawn\", _ => \"Won\" }
        show \"Other\" = d6 + n; show \"Result\" = result
        answer \"You draw {chance(result == 'Drawn'):%} of games.\"";
    let address = study::link::write(&Study::of_source(rule));
    let matters = quick_card(&address, "matters");
    assert_eq!(["of", "outcome", "tally"].map(|name| option(&matters, name)), ["Result", "Drawn", "exactly"]);
    assert_eq!(option(&quick_card(&address, "sweep"), "by"), "n");
}

#[test]
fn a_what_if_speaks_of_the_figures_that_the_answer_does() {
    let dearer = what_if("#/warhammer-40k?page.if1.weapons[1,models]=16&page.if1.points=400");
    assert!(dearer[0].starts_with("Models slain: ") && dearer[0].contains(", up "), "{dearer:?}");
    assert!(dearer[2].starts_with("Models slain per 100 points: ") && dearer[2].contains(", down "), "{dearer:?}");
    // 12 dice pass 2/3, 1/2 and 2/3 of the time.
    assert!(what_if("#/chain-of-rolls?page.if1.dice=18")[0].starts_with("Dice that get through: 2.67 → 4 dice"));
    // No result gives the chance that at least one hit gets through.
    let own = what_if("#/symbol-pools?page.if1.attack[1,count]=5").pop().unwrap();
    assert!(own.starts_with("With the change — On average") && own.contains("at least one"), "{own}");
}

#[test]
fn every_roll_that_is_typed_into_a_list_is_answered() {
    let rolls = |typed: &str| -> Vec<String> {
        let answer = page(&study::link::write(&Study::built_in("crossfire").with("rolls", typed))).answer;
        answer[1..].iter().map(|text| text.to_string().split(':').next().unwrap().into()).collect()
    };
    let usual = page("#/crossfire").controls().find(|control| control.key == "rolls".into()).unwrap().value.clone();
    assert_eq!(rolls(&format!("{usual}\n5d6")), ["5d6"]);
    let own = ["7d6", "2d6", "3d6", "4d6", "8d6", "9d6"];
    assert_eq!(rolls(&own.join("\n")), own);
}

#[test]
fn a_figure_that_the_rule_rounds_has_no_fraction() {
    let rule = "def one_in(share) = round(10 / share) / 10\nd8\nanswer \"1 game of {one_in(chance(d8 > 3))}, or {1 / chance(d8 > 3)}.\"";
    let answer = page(&study::link::write(&Study::of_source(rule))).answer.remove(0);
    assert_eq!(answer.0.iter().map(|run| run.with_fraction()).collect::<String>(), "1 game of 1.6, or 1.6 (8/5).");
}

#[test]
fn the_originals_picture_is_not_captioned_as_the_what_ifs() {
    let study = linked("#/contest?page.if1.ties=To%20A");
    let card = card(&study, "grid");
    let speaks_of_it: Vec<bool> = card.charts().map(|chart| chart.footnotes.concat().contains("What if")).collect();
    assert_eq!(speaks_of_it, [false, true]);
    assert!(card.inputs.contains("What if"));
}

#[test]
fn a_workbook_names_the_game_and_its_edits() {
    let table = page("#/rommel")
        .controls()
        .find(|control| control.key == "crt".into())
        .unwrap()
        .value
        .replace("\n12,1,", "\n12,2,");
    let study = Study::built_in("rommel").with("crt", table);
    let rows = spreadsheet::of_a_card(&card(&study, "odds"), &Origin::of(&study, None));
    let has = |words: &str| rows.iter().flatten().any(|cell| matches!(cell, Value::Text(text) if text.contains(words)));
    assert!(has("Rommel") && has("was edited — Factor 12, column 1: 1 → 2"));
}

#[test]
fn a_link_whose_rows_have_no_header_says_how_they_were_read() {
    let page = page("#/battle?attacker=Spearmen,4");
    assert!(page.faults[0].message.starts_with("The link does not name the columns of “Attacker"));
}

#[test]
fn the_note_under_quick_figures_claims_no_more_than_their_bound() {
    let note = |source: &str| said(&page(&study::link::write(&Study::of_source(source))).notes);
    assert!(note("500d20").ends_with("Each chance is right to within one in a billion."));
    assert!(note("variance(500d20)").ends_with("one in a billion, and each other figure to within 0.001."));
}
