//! What-ifs, in the answer and in the views. The figures are worked out by hand.

use super::*;
use card::{Change, WhatIfAnswer};

fn what_ifs(address: &str) -> Vec<WhatIfAnswer> {
    api::engine().open(&linked(address)).unwrap().what_if_answers()
}

fn answer(address: &str) -> String {
    what_ifs(address)[0].answer[0].to_string()
}

/// Bucket of dice, with a depth for its explosions.
fn three_deep() -> Study {
    Study::of_source(
        Study::built_in("dice-pool").source().replace("explode(thrown, sides)", "explode(thrown, sides, 3)"),
    )
}

fn series(card: &Card) -> Vec<&str> {
    card.chart.iter().flat_map(|chart| &chart.series).map(|series| series.name.as_str()).collect()
}

#[test]
fn the_answer_reads_before_after_and_by_how_much() {
    for (address, words) in [
        // A reroll of 1s is worth a sixth.
        (
            "#/dice-pool?page.if1.rerolls=Ones",
            "Hits: 2 → 2.33 hits on average, up 16.7%. A player might notice in time.",
        ),
        ("#/dice-pool?page.if1.dice=6", "No change at these inputs: every outcome has the same chance as before."),
        ("#/add-and-test?page.if1.target=9", "The test is passed: 41.7% → 27.8%. A player would notice."),
        (
            "#/crossfire?page.if1.need=4",
            "The fire group: Pin or worse 80.2% → 93.8%; Suppress or worse 40.7% → 68.8%; \
             Kill 11.1% → 31.3%. It plays like another game.",
        ),
        (
            "#/new?src=match d6 { 1 => \"Miss\", _ => \"Hit\" }&page.if1.page.text=match d2 { 1 => \"Miss\", _ => \"Hit\" }",
            "“Miss” 16.7% → 50%.",
        ),
        ("#/rommel?page.if1.with_sixes=false", "“Bucket of sixes” is no longer a result."),
        ("#/rommel?page.if1.factor=99", "Combat factor: 99 is out of range. Enter a whole number from 0 to 40."),
        ("#/new?src=2d6&page.if1.page.text=d13", "7 on average either way, but the spread goes from 2.42 to 3.74."),
    ] {
        assert!(answer(address).contains(words), "{}", answer(address));
    }
}

#[test]
fn a_what_if_follows_the_original_in_all_else() {
    assert!(answer("#/dice-pool?dice=12&page.if1.need=4").starts_with("Hits: 4 → 6 hits"));
    let table = "crt=Factor,1,2,3,4,5,6%0A12,0,0,0,0,0,6";
    assert!(answer(&format!("#/rommel?{table}&page.if1.crt[12,1]=6")).starts_with("Table: 1 → 2 hits"));
}

#[test]
fn each_has_a_name_of_its_own() {
    let all = what_ifs(
        "#/rommel?page.if1.crt[12,1]=2&page.if2.cap=3&page.if3.cap=3&page.if4=Mine&page.if4.cap=3\
         &page.if5.cap=3&page.if5.factor=1&page.if5.sides=8",
    );
    assert_eq!(
        all.iter().map(|what_if| what_if.name.as_str()).collect::<Vec<_>>(),
        [
            "Factor 12, column 1: 2",
            "at most 3 hits from the remainder die",
            "at most 3 hits from the remainder die, no. 3",
            "Mine",
            "combat factor 1 and 2 more changes"
        ]
    );
}

#[test]
fn a_chart_gains_only_the_results_that_differ() {
    let study = linked("#/rommel?with_sixes=false&with_thirds=false&page.if1=Mine&page.if1.crt[12,1]=2");
    for view in ["curve", "odds"] {
        let card = card(&study, view);
        assert_eq!(series(&card), ["Table", "Remainder die", "Table (Mine)"]);
        assert!(card.chart.unwrap().footnotes.concat().contains("1 → 2"));
    }
    let line = &card(&study, "curve").chart.unwrap().series[2];
    assert_eq!([11, 12].map(|factor| line.points[factor].clone().unwrap().label), ["1.83", "2.17"]);
    let swept = card(&linked("#/rommel?page.if1.factor=15"), "curve");
    assert!(said(&swept.notes).contains("This view is the same with “combat factor 15”."));
}

#[test]
fn a_what_if_keeps_the_originals_axes_and_its_own_cut_offs() {
    let card = card(
        &three_deep().with("page.if1", "Mine").with("page.if1.dice", "60").with("page.if1.explodes", "true"),
        "curve",
    );
    assert_eq!(card.chart.as_ref().unwrap().x.texts.len(), 20);
    assert!(said(&card.notes).contains("In “Hits (Mine)”, a die reaches its last allowed explosion"));
}

#[test]
fn a_heat_map_has_the_what_if_beside_it() {
    let card = card(&linked("#/contest?page.if1.ties=To%20A"), "grid");
    let corners: Vec<_> = card.charts().map(|chart| chart.series[0].points[0].clone().unwrap().label).collect();
    assert_eq!(corners, ["41.7%", "58.3%"]);
    assert_eq!(card.table.unwrap().rows.len(), 9 + 1 + 9);
}

#[test]
fn every_view_of_every_page_shows_a_what_if_or_says_why_not_at_length() {
    let engine = api::engine().with_budget(100_000_000);
    for ruleset in rulesets::listed() {
        let form = engine.open(&Study::built_in(ruleset.id)).unwrap().form_alone();
        let is_a_number = |control: &&card::Control| matches!(control.widget, card::Widget::Number { .. });
        let input = form.controls().find(is_a_number).unwrap();
        let more = (input.value.trim_end_matches('%').parse::<f64>().unwrap() + 1.0).to_string();
        let study = Study::built_in(ruleset.id).with("page.if1", "Mine").with(format!("page.if1.{}", input.key), more);
        let opened = engine.open(&study).unwrap();
        for mut view in opened.views() {
            view.options.remove("open");
            let card = api::card(&opened, &view);
            assert!(card.fault.is_some() || format!("{card:?}").contains("Mine"), "{} {}", ruleset.id, view.id);
        }
    }
}

#[test]
fn what_matters_most_ranks_one_step_of_each_input() {
    let card = card(&linked("#/dice-pool"), "matters");
    let rows = card.table.unwrap().rows;
    let row = |label: &str| {
        let row = rows.iter().find(|row| row[0].run.text == label).unwrap();
        row[1..].iter().map(|cell| cell.run.text.as_str()).collect::<Vec<_>>()
    };
    assert_eq!(row("Hit on"), ["5+", "4+", "+1", "6+", "−1"]);
    assert_eq!(row("Dice"), ["6", "5", "−0.333", "7", "+0.333"]);
    let place = |label: &str| rows.iter().position(|row| row[0].run.text == label);
    assert!(place("Hit on") < place("Dice"));
}

#[test]
fn balance_it_finds_the_nearest_value_and_offers_it() {
    let card = card(&linked("#/dice-pool?page.if1.need=4"), "balance");
    assert!(said(&card.sentences).contains("with 4 dice in place of 6. That gives 2 hits on average, against 2."));
    assert_eq!(card.actions[0].change, Change::of("page.if1.dice".into(), Some("4".into())));
}

#[test]
fn balance_it_writes_a_target_as_players_do() {
    // Four dice on 4+ and six on 5+ both average two hits.
    let card = card(&linked("#/dice-pool?page.if1.dice=4&balance.by=need"), "balance");
    assert_eq!(card.actions[0].label, "Use 4+ in the what-if");
    assert_eq!(card.actions[0].change, Change::of("page.if1.need".into(), Some("4".into())));
    assert!(said(&card.notes).contains("The values tried are 2+ to "), "{}", said(&card.notes));
}

#[test]
fn risk_says_how_many_armies_are_needed() {
    // A recursion over every throw, written apart from the engine, gives 78.68% for 13 against 10 and 83.46% for 14.
    let sentence = said(&card(&linked("#/armies"), "need").sentences);
    assert!(sentence.contains(" 14") && sentence.contains("83.5%"), "{sentence}");
}

#[test]
fn a_form_with_two_sides_names_every_difference() {
    let page = api::engine().open(&linked("#/bucket-of-dice?house_rerolls=Ones")).unwrap().page();
    assert!(said(&page.answer).ends_with("under the house rule: a hit needs at least 5; rerolling 1s."));
}

#[test]
fn balance_it_starts_with_the_input_that_comes_nearest() {
    let sentences = said(&card(&linked("#/add-and-test?page.if1.modifier=1"), "balance").sentences);
    assert!(sentences.contains("with target 9 in place of 8. Every outcome then has the same chance"), "{sentences}");
}

#[test]
fn another_die_keeps_the_target() {
    assert!(answer("#/dice-pool?need=3&page.if1.sides=10").starts_with("Hits: 4 → 4.8 hits on average, up 20%."));
}

#[test]
fn a_cut_off_that_only_one_step_meets_is_in_that_steps_name() {
    let notes = said(&card(&three_deep(), "matters").notes);
    assert!(
        notes.contains("In “Hits (The top face brings another die: Yes)”") && !notes.contains("In “Hits”"),
        "{notes}"
    );
}

#[test]
fn a_row_goes_by_its_whole_name() {
    let name = |rows: &str, more: &str| {
        let study =
            Study::of_source(format!("{rows} = \"\"\"\nname,need\nRifle,4\n\"\"\"\ntotal(guns, gun => gun.need)"));
        let study = study.with("page.if1.guns", format!("name,need\nRifle,4\n{more}"));
        api::engine().open(&study).unwrap().what_if_answers().remove(0).name
    };
    let fields = "param name = \"Gun\"\nparam need = 4 in 2..6";
    let with_a_line = format!("rows guns \"Guns\" {{\n{fields}\nline \"{{name}}: {{need}}+\"\n}}");
    assert_eq!(name(&with_a_line, "Plasma: hot,3"), "adding Plasma: hot");
    let with_a_lead = with_a_line.replace("line", "line \"Heavy\" when need < 4\nline");
    assert_eq!(name(&with_a_lead, "Mortar,3"), "adding Heavy Mortar");
    assert_eq!(name(&format!("rows guns \"Guns\" {{\n{fields}\n}}"), "Cannon,3"), "adding Cannon");
}

#[test]
fn outcomes_are_alike_by_what_they_are_and_not_by_how_they_read() {
    let swapped = |old: &str, new: &str| answer(&format!("#/new?src={old}&page.if1.page.text={new}"));
    assert!(swapped("d6 >= 4", "count(d6, 4..6)").starts_with("No change"));
    assert!(swapped("d{\"A\", \"B\": 2}", "d{\"B\": 2, \"A\"}").starts_with("No change"));
    assert!(!swapped("d2", "d{\"1\", \"2\"}").starts_with("No change"));
}

#[test]
fn a_cell_can_be_changed_in_a_table_with_curly_quotes() {
    let study = Study::of_source("table t = “””\nRoll,A\n1,1\n2,1\n“””\nshow \"Hits\" = t[d2, \"A\"]");
    let answers = api::engine().open(&study.with("page.if1.t[1,A]", "9")).unwrap().what_if_answers();
    assert!(said(&answers[0].answer).starts_with("Hits: 1 → 5"), "{}", said(&answers[0].answer));
}

#[test]
fn a_change_is_named_in_a_players_words() {
    for (address, name) in [
        ("#/battle?page.if1.attacker[1,count]=6", "6 Spearmen"),
        ("#/battle?page.if1.retreat=When it pays", "the attacker retreats when it pays"),
        ("#/dice-pool?page.if1.rerolls=Ones", "rerolling 1s"),
        ("#/dice-pool?page.if1.dice=8", "8 dice"),
        ("#/dice-pool?page.if1.dice=1", "1 die"),
        ("#/dice-pool?page.if1.need=4", "hit on 4+"),
        ("#/hit-wound-save?page.if1.house_hit_modifier=-1", "−1 to hit under the house rule"),
        ("#/fight-to-the-finish?page.if1.a1_need=5", "the first kind hits on 5+ for the attacker"),
        ("#/new?src=param n \"Bonus dice\" = 2; (n)d6&page.if1.n=3", "3 bonus dice"),
        ("#/risk?page.if1.attack_dice=1", "at most 1 die for the attacker"),
        ("#/multiplied-melee?page.if1.value_a=4", "A's combat value 4"),
        ("#/kill-team?page.if1.piercing_crits=1", "Piercing Crits 1"),
        ("#/symbol-pools?page.if1.pierce=1", "1 block that is pierced"),
        ("#/new?src=param a \"Always added\" = 0; d6 + a&page.if1.a=1", "always added 1"),
        ("#/new?src=param a \"Who wins ties\" = \"A\" in [\"A\", \"B\"]; a&page.if1.a=B", "who wins ties: B"),
        (
            "#/new?src=param a = false called [\"in the open\", \"dug in\"]; if a then d4 else d6&page.if1.a=true",
            "dug in",
        ),
    ] {
        assert_eq!(what_ifs(address)[0].name, name);
    }
}

#[test]
fn a_wrong_number_of_names_for_values_is_a_mistake() {
    for (input, says) in [
        ("\"A\" in [\"A\", \"B\"]", "a name for each of the 2 choices"),
        ("true", "two names here"),
        ("3", "the values of a choice or a tick box"),
    ] {
        let fault =
            api::engine().open(&Study::of_source(format!("param x = {input} called [\"one\"]; d6"))).err().unwrap();
        assert!(fault.message.contains(says), "{}", fault.message);
    }
}
