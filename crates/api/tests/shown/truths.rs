//! The words round a figure are true of it.

use super::*;
use card::Change;
use study::Key;

fn answer(study: &Study) -> String {
    said(&api::engine().open(study).unwrap().page().answer)
}

#[test]
fn a_scale_is_called_worse_or_better_only_if_it_says_so() {
    let table = card(&linked("#/multiplied-melee"), "split").table.unwrap();
    let column = table.head.iter().position(|head| head == "Any but “A is routed”").unwrap();
    assert_eq!(table.rows[0][column].run.text, "83.67%");
    assert!(table.head.contains(&"A wins or A routs B".to_string()));
    for (direction, above, below) in [
        ("", "B or C", "A or B"),
        ("getting worse", "B or worse", "B or milder"),
        ("getting better", "B or better", "B or worse"),
    ] {
        let source = format!(
            "param scale \"X\" = 1\nscale \"Y\" < \"Z\"\nscale \"A\" < \"B\" < \"C\" {direction}\nd{{\"A\", \"B\", \"C\"}}"
        );
        let study = Study::of_source(source).with("outcomes.tally", "at_least");
        let heading = |study: &Study| card(study, "outcomes").table.unwrap().rows[1][0].run.text.clone();
        assert_eq!([heading(&study), heading(&study.clone().with("outcomes.tally", "at_most"))], [above, below]);
        let working: Vec<_> = card(&study, "working").sections.into_iter().flat_map(|section| section.lines).collect();
        assert!(said(&working).contains(&format!("{above}: one minus A")));
    }
}

#[test]
fn first_reaches_is_found_over_the_whole_range() {
    let reaching = |address: &str| said(&card(&linked(address), "view1").sentences);
    let risk = "#/risk?attackers=50&view1.plot=sweep&view1.target=80%25";
    // A separate program that lists every roll has 13 against 10 at 78.7%, and 14 at 83.5%.
    for ends in ["", "&view1.from=2&view1.to=5", "&view1.of=As written|Attackers left, as written"] {
        let said = reaching(&format!("{risk}{ends}"));
        assert!(said.starts_with("“As written” first reaches 80% with 14 attacking armies, where it is 83."), "{said}");
        assert!(!said.contains("Attackers left"));
    }
    let own = "#/new?view1.plot=sweep&view1.target=7&view1.from=4&view1.to=5&src=";
    assert!(reaching(&format!("{own}param n = 4 in 1..6; show 'A' = n")).ends_with("with n anywhere from 1 to 6."));
    assert!(
        reaching(&format!("{own}param n = 4; show 'A' = 2 * n")).starts_with("Of the values from 4 to 5, “A” first")
    );
    let of_a_target = reaching(&format!("{own}param n = 4 in 2..6 as target; show 'A' = n"));
    assert!(of_a_target.ends_with("anywhere from 2+ to 6+."), "{of_a_target}");
    let fault = card(&linked("#/rommel?curve.target=80%25"), "curve").fault.unwrap();
    assert!(fault.message.starts_with("First to reach: These figures are not chances."));
}

#[test]
fn bands_side_by_side_are_of_one_kind() {
    let study = linked("#/one-hour-wargames?view1.plot=summary");
    let bands = |id: &str| {
        let chart = card(&study, id).chart.unwrap();
        assert!(chart.y.name.ends_with("with the 10th to the 90th percentile"));
        chart.series.into_iter().map(|series| series.points).collect::<Vec<_>>()
    };
    let band = |dot: &Option<card::chart::Dot>| dot.as_ref().unwrap().band.unwrap();
    assert_eq!(bands("troops").iter().map(|points| band(&points[1])).collect::<Vec<_>>(), [[4.0, 6.0], [2.0, 8.0]]);
    assert_eq!(band(&bands("view1")[0][0]), [3.0, 4.0]);
}

#[test]
fn a_chart_takes_in_the_users_own_value_unless_they_chose_its_ends() {
    let across = |address: &str, id: &str| {
        let x = card(&linked(address), id).chart.unwrap().x;
        (x.texts[0].clone(), x.texts.last().cloned().unwrap(), x.marked.map(|place| x.texts[place].clone()))
    };
    let text = String::from;
    assert_eq!(across("#/fantasy-warlord?figures=50", "curve"), (text("1"), text("50"), Some(text("50"))));
    assert_eq!(across("#/fantasy-warlord?figures=50&curve.to=9", "curve"), (text("1"), text("9"), None));
    let far = "#/new?src=param n = 500 in 1..900; n; view v { by: n, from: 1, to: 10 }";
    assert_eq!(across(far, "v"), (text("491"), text("500"), Some(text("500"))));
    assert_eq!(across("#/new?src=param n = 1.25 in 1..2 step 0.5; n", "sweep").2, Some(text("1.25")));
    let map = card(&linked("#/risk?attackers=40&defenders=35"), "map").table.unwrap();
    assert_eq!([map.head.last().unwrap(), &map.rows[map.marked.unwrap()][0].run.text], ["40", "35"]);
}

#[test]
fn a_heat_map_says_which_result_it_shows() {
    assert!(card(&linked("#/multiplied-melee"), "values").title.contains("Simon"));
    let own = "param a = 1 in 1..2; param b = 1 in 1..2; show 'Ours' = a; show 'Theirs' = b; view v 'Map' { plot: grid, of: 'Theirs' }";
    assert_eq!(said(&card(&Study::of_source(own), "v").notes), "The result shown is “Theirs”.");
}

#[test]
fn a_title_lapses_with_any_option_that_it_may_speak_of() {
    assert_eq!(card(&linked("#/rommel?curve.band=none"), "curve").title, "Average hits by combat factor");
    assert!(!card(&linked("#/viktory-ii?certain.target=50"), "certain").title.contains("certain"));
    assert_eq!(card(&linked("#/multiplied-melee?curve.outcome=false"), "curve").chart.unwrap().y.name, "Chance of No");
}

#[test]
fn a_verdict_says_what_it_holds_for() {
    let verdict = |source: &str| {
        let study = Study::of_source(source).with("view1.plot", "compare").with("view1.by", "none");
        said(&card(&study, "view1").sentences)
    };
    assert!(verdict("param n = 6; show 'A' = d6; show 'B' = d(n)").starts_with("The same game at these inputs: "));
    assert!(verdict("show 'A' = d6; show 'B' = 7 - d6").starts_with("The same game: "));
    assert!(
        verdict("show 'A' = rounds_to(2, d6 >= 5); show 'B' = rounds_to(2, d3 == 1)").starts_with("The same game: ")
    );
    assert!(!verdict("show 'A' = rounds_to(2, d6 >= 5); show 'B' = rounds_to(1, d6 == 1)").contains("same game"));
}

#[test]
fn an_answer_is_english_at_1_and_in_every_format() {
    let risk = |format: &str| answer(&linked(&format!("#/risk?attackers=1&defenders=1&page.numbers={format}")));
    assert!(risk("percent").starts_with("1 army beats 1 in 41.7% of attacks"));
    assert!(risk("count").starts_with("1 army beats 1 in 5 of every 12 attacks"));
    let own = |chance: &str, format: &str| {
        answer(&Study::of_source(format!("answer 'It hits {{{chance}:%}} of the time.'")).with(Key::NUMBERS, format))
    };
    assert_eq!(own("5/36", "count"), "It hits 5 times in 36.");
    assert_eq!(own("5/36", "one_in"), "It hits 1 time in 7.2.");
    assert_eq!([own("0", "one_in"), own("1", "fraction")], ["It hits 0% of the time.", "It hits 100% of the time."]);
}

#[test]
fn crossfire_answers_for_a_typed_roll_and_can_kill_on_a_second_suppress() {
    let typed = linked("#/crossfire?rolls=3d6%2B1P");
    assert!(answer(&typed).ends_with("3d6+1P: Pin or worse 40.74%, Suppress or worse 11.11%, Kill 1.23%."));
    assert_eq!(card(&typed, "working").title, "The working for “3d6+1P”");
    // A stand of 3d6 kills on 1 roll in 27 and suppresses on 6. So three kill but for (20³ + 3 × 6 × 20²) in 27³.
    let rifles = linked("#/crossfire?rifles=3&guns=0").with(Key::NUMBERS, "fraction");
    assert!(answer(&rifles).contains("kills 2107/19683."));
    assert!(answer(&rifles.with("two_suppress", "true")).contains("kills 4483/19683."));
}

#[test]
fn a_made_table_has_the_present_row_and_keeps_yes_and_no() {
    let study = linked("#/new?src=param n = 5 in 1..9; show 'Pass' = d6 <= n&view1.plot=table&view1.to=3");
    let Change::Source(source) = card(&study, "view1").actions.remove(0).change else { panic!() };
    let added = Study::of_source(source);
    assert_eq!(answer(&added), "Pass: a chance of 83.33%. Pass as a d6 table: a chance of 83.33%.");
    let off_the_table = api::engine().open(&added.with("n", "4")).unwrap().page();
    assert_eq!((off_the_table.faults, off_the_table.answer.len()), (Vec::new(), 1));
}

#[test]
fn each_end_of_a_stretched_sweep_can_be_typed_by_itself() {
    let ends = |address: &str| {
        let texts = card(&linked(address), "map").chart.unwrap().x.texts;
        format!("{} to {}", texts[0], texts[texts.len() - 1])
    };
    let rows = "map.down_from=1&map.down_to=2";
    assert_eq!(ends(&format!("#/risk?attackers=100&{rows}")), "71 to 100");
    assert_eq!(ends(&format!("#/risk?attackers=100&map.from=80&{rows}")), "80 to 100");
    assert_eq!(ends(&format!("#/risk?attackers=40&map.to=30&{rows}")), "1 to 30");
}

#[test]
fn an_authors_own_words_stay_as_they_are_after_a_one() {
    let source =
        "param bonus = 1\nparam passes = 1\nd6 + bonus\nanswer \"A +{bonus} bonus, and a roll of {passes} passes.\"";
    assert_eq!(answer(&Study::of_source(source)), "A +1 bonus, and a roll of 1 passes.");
}

#[test]
fn a_heat_map_starts_on_a_result_that_its_axes_move() {
    assert!(card(&linked("#/crossfire?rolls=3d6+1P&view1.plot=grid"), "view1").title.starts_with("The fire group"));
}

#[test]
fn a_chart_does_not_pass_over_outcomes_that_cannot_come_up() {
    let drawn = |source: &str, tally: &str| {
        let chart = card(&Study::of_source(source).with("odds.tally", tally), "odds").chart.unwrap();
        let labels = chart.series[0].points.iter().map(|dot| dot.as_ref().unwrap().label.clone());
        chart.x.texts.iter().cloned().zip(labels).map(|(x, y)| format!("{x}: {y}")).collect::<Vec<_>>()
    };
    assert_eq!(drawn("d{0, 0, 3, 4}", "at_least"), ["0+: 100%", "1+: 50%", "2+: 50%", "3+: 50%", "4+: 25%"]);
    let lines = "show \"{n}\" = d{0, 0, 30, 31} for n in 1..7";
    assert_eq!(drawn(lines, "exactly"), ["0: 50%", "1: 0%", "29: 0%", "30: 25%", "31: 25%"]);
    assert_eq!(drawn("d2 * 10", "at_least"), ["10+: 100%", "20+: 50%"]);
}
