//! *How does it go?* and *What happens turn by turn?*, on rules whose figures can be worked out by hand.

use super::*;

const DUEL: &str =
    "let end = loop {a: 2, b: 1} until a == 0 or b == 0 next (if d2 == 1 then {a: a - 1} else {b: b - 1})\n";

fn added(study: Study, plot: &str) -> Card {
    card(&study.with("view1.plot", plot).with("page.numbers", "fraction"), "view1")
}

fn rows(card: &Card) -> Vec<String> {
    let row = |cells: &Vec<card::Cell>| cells.iter().map(|cell| cell.run.text.as_str()).collect::<Vec<_>>().join(" | ");
    card.table.as_ref().unwrap_or_else(|| panic!("{:?}", card.fault)).rows.iter().map(row).collect()
}

fn steps(rows: &str) -> Study {
    Study::built_in("sequence").with("steps", rows)
}

fn faults(study: &Study) -> Vec<String> {
    api::engine().open(study).unwrap().page().faults.into_iter().map(|fault| fault.message).collect()
}

#[test]
fn the_examples_end_as_they_were_worked_out_to() {
    let said =
        |example: &str| card(&Study::built_in("sequence").with("page.example", example), "flow").headline().to_string();
    assert_eq!(said("Fire and morale"), "The endings are “Stands” 64.3%, “No fire” 27.8% and “Routs” 7.92%");
    assert_eq!(
        said("Advance under fire"),
        "The endings are “Carries the position” 39.9%, “Falls back” 34.3% and “Repulsed” 25.9%"
    );
}

#[test]
fn a_picture_has_each_step_as_a_sentence_and_the_chance_on_each_branch() {
    let texts = texts_in(&svg(&card(&Study::built_in("sequence"), "flow")));
    // 2d6+1 fails on 10 rolls in 36, and 2d6 reaches 7 on 21.
    for text in ["2. Fire: Roll 6 dice, hitting on 5+.", "27.8%", "72.2%", "58.3%", "41.7%", "Routs (7.92% in all)"] {
        assert!(texts.iter().any(|own| own == text), "{text} in {texts:?}");
    }
}

#[test]
fn the_branches_of_any_rule_are_its_steps() {
    let source = "param easy = false\ndef morale(hits) = match hits { 0 => \"Stands\", 1..2 => \"Pinned\", _ => \"Routs\" }\n\
        let outcome = if easy then \"Stands\" else if d6 >= 3 then morale(d4 - 1) else \"No fire\"\nshow \"Outcome\" = outcome";
    assert_eq!(
        rows(&added(Study::of_source(source), "flow")),
        [
            "d6 ≥ 3? | Yes | hits | 2/3 | 2/3",
            "d6 ≥ 3? | No | No fire | 1/3 | 1/3",
            "hits | 0 | Stands | 1/4 | 1/6",
            "hits | 1 to 2 | Pinned | 1/2 | 1/3",
            "hits | Else | Routs | 1/4 | 1/6",
        ]
    );
    let offered = api::engine().open(&Study::of_source(source)).unwrap().views();
    assert!(offered.iter().any(|view| view.plot() == "flow"));
}

#[test]
fn a_branch_that_reads_an_earlier_roll_has_the_chance_given_the_way_there() {
    let source = "let r = d6; if r > 2 then (if r > 5 then \"Kill\" else \"Pin\") else \"Miss\"";
    assert_eq!(rows(&added(Study::of_source(source), "flow"))[2], "r > 5? | Yes | Kill | 1/4 | 1/6");
}

#[test]
fn a_step_that_is_repeated_is_counted() {
    let card = added(steps("kind,roll,total,failed\nTest,D6,5,1"), "flow");
    assert_eq!(rows(&card), ["Step 1 | Step 1 | 2/3 | 2", "Step 1 | Finished | 1/3 | 1"]);
    assert_eq!(card.headline().to_string(), "It ends with “Finished” after 3 steps on average");
}

#[test]
fn quick_figures_of_a_long_fight_agree_with_the_exact_ones() {
    let study = Study::built_in("sequence").with("page.example", "A firefight, turn after turn");
    let [exact, quick] = [api::engine(), api::engine().quick()].map(|engine| {
        let opened = engine.open(&study).unwrap();
        api::card(&opened, &opened.views().into_iter().find(|view| view.id == "flow").unwrap())
    });
    assert!(exact.precision.bound().is_none() && quick.precision.bound().is_some());
    assert_eq!(rows(&exact), rows(&quick));
}

#[test]
fn a_step_that_is_never_reached_gets_a_plain_message() {
    let passed_over = steps("kind,passed\nTest,3\nSave\nTest");
    assert_eq!(faults(&passed_over), ["Step 2 is never reached, since no other step leads to it."]);
    let out_of_reach = card(&steps("kind,total\nTest,13\nSave\nTest"), "flow");
    assert_eq!(out_of_reach.headline().to_string(), "Step 2 and step 3 are never reached");
}

#[test]
fn so_does_a_circle_with_no_way_out() {
    assert_eq!(
        faults(&steps("kind,after\nTest\nHandful of dice\nSave,2")),
        ["From step 2 the rule can go round in a circle with no way out. Check “Steps”."]
    );
}

#[test]
fn a_rule_with_no_steps_or_no_loop_says_what_the_view_needs() {
    let refusal = |plot| added(Study::of_source("2d6"), plot).fault.unwrap().message;
    assert!(refusal("flow").contains("no steps to draw") && refusal("turns").contains("needs a rule with a `loop`"));
}

#[test]
fn each_result_is_read_as_if_the_loop_had_ended_after_that_turn() {
    let source =
        format!("{DUEL}show \"Wins\" = end.b == 0\nshow \"Ours\" = 10 * end.a unit \"men\"\nshow \"Lost\" = 2 - end.a");
    let card = added(Study::of_source(source).with("view1.band", "range"), "turns");
    assert_eq!(rows(&card), ["0 | 20 | 20 | 20 | 0", "1 | 15 | 10 | 20 | 1/2", "2 | 25/2 | 0 | 20 | 1"]);
    assert_eq!(card.headline().to_string(), "The chance that it is over is 1/2 by turn 1, and it always is by turn 2");
    assert_eq!(card.charts().count(), 2);
}

#[test]
fn with_no_such_result_the_fields_are_shown() {
    let card = added(Study::of_source(format!("{DUEL}end.b == 0")).with("view1.band", "none"), "turns");
    assert_eq!(card.table.as_ref().unwrap().head, ["Turn", "A", "B", "Over"]);
    assert_eq!(rows(&card)[2], "2 | 5/4 | 1/4 | 1");
}

#[test]
fn a_loop_may_start_from_a_roll_be_cut_off_or_hold_a_choice() {
    let turns = |source: &str| rows(&added(Study::of_source(source).with("view1.band", "none"), "turns"));
    let from_a_roll = "let n = d2; let end = loop {left: n} until left == 0 next {left: left - 1}; end.left + n";
    assert_eq!(turns(from_a_roll), ["0 | 3 | 0", "1 | 2 | 1/2", "2 | 3/2 | 1"]);
    assert_eq!(turns("(loop {n: 5} until false next {n: n - 1} limit 2).n"), ["0 | 5 | 0", "1 | 4 | 0", "2 | 3 | 1"]);
    let best = "(loop {n: 4} until n <= 1 aim n next choose { \"One\" => {n: n - 4}, \"Other\" => {n: n - 3} }).n";
    assert_eq!(turns(best), ["0 | 4 | 0", "1 | 1 | 1"]);
}

#[test]
fn a_what_if_is_laid_over_both_charts() {
    let card = card(&linked("#/battle?turns.open=true&page.if1.attacker[1,count]=9"), "turns");
    let what_ifs = |chart: &card::chart::Chart| chart.series.iter().filter(|series| series.what_if.is_some()).count();
    assert_eq!(card.charts().map(what_ifs).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn the_loops_of_the_library_are_no_turns() {
    let opened = api::engine();
    let opened = opened.open(&Study::built_in("warhammer-40k")).unwrap();
    assert!(opened.views().iter().all(|view| view.plot() != "turns"));
}
