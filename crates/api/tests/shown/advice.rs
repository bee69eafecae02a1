//! What should I do?

use super::*;
use study::Key;

fn advice(study: &Study) -> Card {
    let engine = api::engine().quick();
    let opened = engine.open(study).unwrap();
    let view = opened.views().into_iter().find(|view| ["advice", "order"].contains(&&*view.id)).unwrap();
    api::card(&opened, &view)
}

#[test]
fn like_cases_are_merged_and_each_habit_is_priced() {
    let card = advice(&Study::of_source(r#"let roll = d6; choose { "Keep" => roll, "Reroll" => d6 }"#));
    assert_eq!(
        said(&card.sentences),
        "Reroll when roll is 3 or less. Otherwise keep. With best play, the result averages 4.25. \
         If you always keep, it is 3.5, which is 0.75 less. If you always reroll, it is 3.5, which is 0.75 less."
    );
    let row: Vec<_> = card.table.unwrap().rows.remove(2).into_iter().map(|cell| cell.run.text).collect();
    assert_eq!(row, ["3", "Reroll", "0.5", "3", "3.5"]);
}

#[test]
fn an_option_that_is_never_offered_lends_its_name_to_no_other() {
    let source = r#"let roll = d6; choose { "Cheat" when roll > 6 => 9, "Keep" => roll, "Reroll" => d6 }"#;
    let text = said(&advice(&Study::of_source(source)).sentences);
    assert!(text.starts_with("Reroll when roll is 3 or less. Otherwise keep.") && !text.contains("heat"), "{text}");
}

#[test]
fn like_fields_of_two_records_are_each_named_for_their_own() {
    let source = r#"let ours = {men: d2}; let theirs = {men: d2}
        choose { "Fight" => ours.men * 2 - theirs.men * 3, "Flee" => -2 }"#;
    let table = advice(&Study::of_source(source)).table.unwrap();
    assert_eq!(table.head[..2], ["Ours men", "Theirs men"]);
}

#[test]
fn a_choice_with_an_aim_is_judged_by_it() {
    let card = advice(&Study::of_source(r#"let x = d6; choose { "Keep" => x, "Again" => d6 } aim r => r == 6"#));
    assert!(
        said(&card.sentences)
            .contains("what is aimed at has a chance of 30.6%. If you always choose “Keep”, it is 16.7%")
    );
}

#[test]
fn points_so_far_are_left_out_and_the_table_says_so() {
    let card = advice(&Study::of_source(
        r#"(loop {left: 2, rerolls: 1, points: 100} until left == 0 aim points next (
          let die = d6
          if rerolls == 0 then {left: left - 1, points: points + die} else choose {
            "Keep" => {left: left - 1, points: points + die},
            "Reroll" => {left: left - 1, rerolls: 0, points: points + d6}
          }
        )).points"#,
    ));
    assert!(said(&card.sentences).contains("averages 108. If you always keep, it is 107, which is 1.17 less."));
    let mut table = card.table.unwrap();
    assert!(table.flat_head().last().unwrap().contains("Average score, without the points so far"));
    let row: Vec<_> = table.rows.remove(1).into_iter().map(|cell| cell.run.text).collect();
    assert_eq!(row, ["1", "2", "Reroll", "1.5", "2", "3.5"]);
}

#[test]
fn there_is_only_a_figure_where_best_play_is_too_much_work() {
    let study = Study::built_in("symbol-pools").with("spend", "Whatever pays best").with("rerolls", "12");
    let engine = api::engine().quick().estimating().with_budget(100_000_000);
    let opened = engine.open(&study.with("attack", "die,count\nRed,12\nGreen,12\nRed,12")).unwrap();
    let [chart, advice] = [0, 1].map(|place| api::card(&opened, &opened.views()[place]));
    assert!(chart.chart.is_some() && said(&chart.notes).contains("best play may differ"));
    let words = said(&advice.sentences);
    assert!(words.starts_with("With good play, “Net hits” averages ≈") && words.contains("too many cases"), "{words}");
    assert!(advice.fault.is_none() && advice.table.is_none());
}

/// It has far too many totals to list.
fn dice_of_unlike_worth() -> Study {
    Study::of_source(
        r#"title "Digits"
        show "Points" = (loop {left: 30, rerolls: 30, points: 0} until left == 0 aim points next (
          let die = d2
          if rerolls == 0 then {left: left - 1, points: points + die * (1000000 + 2 ^ left div 1000)} else choose {
            "Keep" => {left: left - 1, points: points + die * (1000000 + 2 ^ left div 1000)},
            "Reroll" => {left: left - 1, rerolls: rerolls - 1, points: points + d2 * (1000000 + 2 ^ left div 1000)}
          }
        )).points
        view advice { plot: advice }"#,
    )
}

#[test]
fn best_play_is_listed_whole_where_only_its_odds_are_estimates() {
    let engine = api::engine().quick().estimating().with_budget(200_000_000);
    let opened = engine.open(&dice_of_unlike_worth()).unwrap();
    let card = api::card(&opened, &opened.views()[0]);
    // With a reroll for every die, a 1 is always worth rolling again, and a die then averages 1.75.
    let worth: i64 = (1..=30).map(|left| 1_000_000 + (1 << left) / 1000).sum();
    let words = said(&card.sentences);
    assert!(words.starts_with("Reroll when die is 1. Otherwise keep. With best play"), "{words}");
    let mut figures = card.sentences.iter().flat_map(|text| &text.0).filter_map(|run| run.figure);
    let best = figures.find(|figure| figure.is_estimate).unwrap().value.unwrap();
    assert!((best / worth as f64 - 1.75).abs() < 0.02, "{best}");
    assert!(said(&card.notes).contains("is an estimate from"));
}

#[test]
fn ties_are_told() {
    let card =
        advice(&Study::of_source("choose dice in 1..8 => (let r = (dice)d6; if count(r, 1) > 0 then 0 else sum(r))"));
    assert_eq!(card.sentences[0].to_string(), "Choose 5 dice, though it is as good to choose 6 dice.");
}

#[test]
fn a_retreat_is_a_map_that_quick_and_exact_figures_agree_on() {
    let study = Study::built_in("axis-and-allies").with("retreat", "When it pays");
    let [quick, exact] = [&study, &study.clone().with(Key::EXACT, "true")].map(advice);
    assert_eq!(quick.sections, exact.sections);
    let map = quick.chart.unwrap();
    assert_eq!([&map.x.name, &map.y.labels[1].text], ["Attackers left", "Retreat"]);
    // The last attacker is a fighter, worth 10, against a fighter: a round wins 10 one time in 6, and loses it one in 3.
    assert_eq!(map.series[0].points[0].as_ref().unwrap().text, "Retreat, by 1.667");
}

#[test]
fn a_what_if_has_advice_of_its_own() {
    let source = r#"param sides = 6 in 2..20; let roll = d6; choose { "Keep" => roll, "Reroll" => d(sides) }"#;
    let card = advice(&Study::of_source(source).with("page.if1.sides", "10"));
    assert!(said(&card.sections[0].lines).contains("Keep when roll is 6."));
}

#[test]
fn rolls_of_one_name_are_told_apart_by_their_places() {
    let study = Study::built_in("one-roll-after-another").with("spend", "When it pays");
    let card = advice(&study.with("steps", "target,optional,worth\n4,true,5\n4,true,1\n4,true,9\n4,true,2"));
    assert_eq!(card.table.unwrap().flat_head()[0], "Step place");
}

#[test]
fn a_draft_does_not_say_that_there_are_too_many_cases() {
    let armies = "unit,count\nInfantry,150\nTank,100";
    let study = Study::built_in("axis-and-allies").with("retreat", "When it pays").with("attacker", armies);
    let engine = api::engine().quick().estimating().hurried().with_budget(100_000_000);
    let opened = engine.open(&study.with("defender", armies)).unwrap();
    let view = opened.views().into_iter().find(|view| view.id == "advice").unwrap();
    assert!(said(&api::card(&opened, &view).sentences).contains("still being worked out"));
}

#[test]
fn no_cases_are_listed_that_rest_on_the_luck_of_trials() {
    let game = r#"def game(sides) = (loop {left: 3, points: 0} until left == 0 aim points next (
      let die = d(sides)
      choose { "Keep" => {left: left - 1, points: points + die}, "Again" => {left: left - 1, points: points + d(sides)} }
    )).points"#;
    for result in [
        "if sum(highest(900d20, 450)) > 7400 then game(12) else game(4)",
        r#"let sure = mean(sum(highest(900d20, 450))) / 660; let die = d20; choose { "Sure" => sure, "Keep" => die }"#,
    ] {
        let study =
            Study::of_source(format!("title \"T\"\n{game}\nshow \"R\" = ({result})\nview advice {{ plot: advice }}"));
        let engine = api::engine().quick().estimating().with_budget(100_000_000);
        let opened = engine.open(&study).unwrap();
        let card = api::card(&opened, &opened.views()[0]);
        assert!(card.table.is_none() && said(&card.sentences).contains("averages ≈"), "{result}");
    }
}

#[test]
fn dice_are_rerolled_in_a_stated_order() {
    let legion = Study::built_in("symbol-pools").with(Key::EXAMPLE, "Star Wars: Legion");
    let card = advice(&legion.with("rerolls", "2").with("spend", "Whatever pays best"));
    // A red die scores on 7 faces of 8, and a white one on 3.
    assert_eq!(card.sentences[0].to_string(), "Reroll red blanks first, then white blanks.");
    assert!(said(&card.sentences).contains("If you never reroll, it is 1.13"));
}

#[test]
fn a_habit_is_kept_in_every_round_and_every_wave() {
    let legion = Study::built_in("symbol-pools").with(Key::EXAMPLE, "Star Wars: Legion");
    let card = advice(&legion.with("reroll_rounds", "2").with("spend", "Whatever pays best"));
    // As with one round.
    assert!(said(&card.sentences).contains("If you never reroll, it is 1.13"), "{}", said(&card.sentences));

    let waves = Study::built_in("axis-and-allies").with("second_wave", "unit,count\nInfantry,3").with("territory", "6");
    let engine = api::engine().quick();
    let answer = engine.open(&waves).unwrap().page().answer[0].to_string();
    let with_no_retreat = answer.rsplit(' ').next().unwrap().trim_end_matches('.');
    let card = advice(&waves.with("retreat", "When it pays"));
    let habit = format!("If you always fight on, it is {with_no_retreat},");
    assert!(said(&card.sentences).contains(&habit), "{answer} {}", said(&card.sentences));
}

#[test]
fn a_retreat_at_sea_counts_each_kind_of_unit_as_a_player_would() {
    let card = advice(&Study::built_in("axis-and-allies-sea").with("retreat", "When it pays"));
    let rules = said(&card.sections[0].lines);
    assert!(
        rules.contains("no attacking submarines, no attacking aircraft and 1 or more defending aircraft"),
        "{rules}"
    );
}

#[test]
fn a_game_that_starts_with_a_choice_names_its_first_move() {
    let fight = Study::built_in("kill-team").with("action", "Fight").with("is_rolled", "true");
    // 5 damage now and 3 next take all 8 wounds. After 3, the defender would block the critical hit.
    assert_eq!(advice(&fight).sentences[0].to_string(), "Strike with a critical hit first.");
    let chart = advice(&fight).chart.unwrap();
    assert_eq!(chart.x.texts[..2], ["Strike with a critical hit", "Strike with a normal hit"]);
    // The defender's critical hit does 3, so it has to be blocked.
    assert_eq!(advice(&fight.with("own_wounds", "3")).sentences[0].to_string(), "Block a critical hit first.");

    let game = |start: &str| {
        let rule = format!(
            r#"loop {{left: {start}, score: 0}} until left == 0 aim score next choose {{
              "Stay" => {{left: left - 1, score: score + 2}}, "Go" => {{left: left - 1, score: score + left}}
            }}"#
        );
        said(&advice(&Study::of_source(format!("show \"Score\" = ({rule}).score"))).sentences)
    };
    assert!(game("4").starts_with("Go first."), "{}", game("4"));
    assert!(!game("d4").contains("first"), "{}", game("d4"));
}
