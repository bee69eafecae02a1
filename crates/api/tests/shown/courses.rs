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
    assert_eq!(faults(&passed_over), ["Step 2 is never reached, since no other step leads to it. Check “Steps”."]);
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

fn endings(source: &str) -> String {
    let card = added(Study::of_source(source), "flow");
    card.fault.as_ref().map_or_else(|| card.headline().to_string(), |fault| fault.message.clone())
}

const SHOT: &str =
    "let e = loop {step: \"Fire\"} until step != \"Fire\" next {step: d{\"Fire\", \"Won\", \"Lost\", \"Lost\"}}\n";

#[test]
fn the_endings_are_those_of_the_result() {
    // A's two hits come before B's one only if B misses between them: 1/2 × 2/3, then 1/2 × 2/3 over 1/2.
    let by_turns = "let e = loop {a: 1, b: 2, turn: \"A\"} until a == 0 or b == 0\n\
        next (if turn == \"A\" then {b: b - (d2 == 1), turn: \"B\"} else {a: a - (d2 == 1), turn: \"A\"})\n\
        if e.a > 0 then \"A wins\" else \"B wins\"";
    assert_eq!(endings(by_turns), "The endings are “B wins” 7/9 and “A wins” 2/9");
    let passed_on =
        "def save(x) = if d2 == 1 then \"Saved\" else x; if d3 == 1 then save(\"Killed\") else save(\"Pinned\")";
    assert_eq!(endings(passed_on), "The endings are “Saved” 1/2, “Pinned” 1/3 and “Killed” 1/6");
    assert_eq!(endings("if d3 == 1 then \"Miss\" else 2d6"), "The endings are “2 to 12” 2/3 and “Miss” 1/3");
    let sifted = "let r = d6; let out = if r >= 4 then \"Hit\" else \"Miss\"; given r != 1; out";
    assert_eq!(endings(sifted), "The endings are “Hit” 3/5 and “Miss” 2/5");
}

#[test]
fn a_loop_that_may_not_be_played_still_has_endings_that_add_up() {
    let skipped = format!("{SHOT}if d2 == 1 then e.step else \"No order\"");
    assert_eq!(endings(&skipped), "The endings are “No order” 1/2, “Lost” 1/3 and “Won” 1/6");
    let may_start_lost = format!("{}e.step", SHOT.replace("{step: \"Fire\"}", "{step: d{\"Fire\", \"Lost\"}}"));
    assert_eq!(endings(&may_start_lost), "The endings are “Lost” 5/6 and “Won” 1/6");
    assert!(endings(&format!("{SHOT}show \"x\" = e.step given e.step == \"Won\"")).contains("No `given` may read"));
}

#[test]
fn a_pattern_may_span_lines() {
    let source = "match d6 {\n1 => \"Miss\", # low\n2 or\n3 => \"Pin\",\n_ => \"Kill\"\n}";
    assert_eq!(rows(&added(Study::of_source(source), "flow"))[1], "d6 | 2 or 3 | Pin | 1/3 | 1/3");
}

#[test]
fn turns_are_shown_only_for_one_loop_whose_chances_are_its_own() {
    let refusal = |source: String| added(Study::of_source(source), "turns").fault.unwrap().message;
    let fight = "def fight(x) = (loop {a: x} until a == 0 next {a: a - d{0, 1}} limit 3).a\n";
    assert!(refusal(format!("{fight}fight(2) + fight(6)")).contains("more than one loop"));
    assert!(refusal(format!("{fight}{DUEL}if d2 == 1 then end.a else fight(2)")).contains("more than one loop"));
    assert!(refusal(format!("{DUEL}given end.b == 0\nend.a")).contains("`given`"));
    assert!(refusal(format!("{}fight(2)", fight.replace("limit 3", "limit d3"))).contains("`limit` is rolled"));
    let turns = |source: &str| rows(&added(Study::of_source(source).with("view1.band", "none"), "turns"));
    let countdown = "(loop {left: n} until left == 0 next {left: left - 1}).left";
    assert_eq!(turns(&format!("let n = d3; given n > 1; {countdown}"))[2], "2 | 1/2 | 1/2");
    assert_eq!(turns(&format!("let n = 2; if d4 == 1 then 0 else {countdown}"))[1], "1 | 3/4 | 1/4");
}

#[test]
fn a_result_that_has_a_value_only_at_the_end_is_left_out() {
    let source = DUEL.replace("a: 2, b: 1", "a: 3, b: 1")
        + "show \"A\" = match end.a * end.b { 0 => end.a, 3 => 3 }; show \"B\" = end.b";
    let card = added(Study::of_source(source).with("view1.band", "none"), "turns");
    assert_eq!(rows(&card)[1], "1 | 1/2 | 1/2");
    assert!(said(&card.notes).contains("“A” has a value only at the end"));
}

#[test]
fn a_turn_of_steps_is_a_lap_in_whatever_order_they_are_numbered() {
    let source =
        "(loop {step: 3, a: 3} until a == 0 next {step: if step == 1 then 3 else step - 1, a: a - (step == 1)}).a";
    let card = added(Study::of_source(source), "turns");
    assert_eq!(card.headline().to_string(), "It is always over by turn 3");
    assert!(said(&card.notes).contains("goes back to an earlier step"));
}

#[test]
fn an_ending_with_several_ways_to_it_has_the_share_of_each() {
    let texts = texts_in(&svg(&added(
        Study::of_source("if d2 == 1 then \"Hit\" else if d3 == 1 then \"Hit\" else \"Miss\""),
        "flow",
    )));
    for text in ["Hit (1/2 here, 2/3 in all)", "Hit (1/6 here, 2/3 in all)", "Miss (1/3 in all)"] {
        assert!(texts.iter().any(|own| own == text), "{text} in {texts:?}");
    }
}

#[test]
fn rows_of_a_deck_that_have_one_name_are_one_kind() {
    let deck = Study::built_in("deck").with("cards", "name,count,ends\nA,3,false\nA,2,false\nJ,1,true");
    assert_eq!(
        card(&deck.with("drawn.tally", "exactly"), "drawn").chart.unwrap().x.texts,
        ["0", "1", "2", "3", "4", "5"]
    );
}
