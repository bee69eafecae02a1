//! Charts as a blogger would post them. The figures are worked out by hand.

use super::*;
use card::chart::{Colour, Picture};
use study::Key;

#[test]
fn the_heading_is_the_finding() {
    for (source, view, finding) in [
        // 4 to 10 leaves out 6 rolls of the 36.
        ("2d6", "odds", "Expect 4 to 10, 83.3% of the time"),
        ("count(2d6, 4+)", "odds", "The likeliest is 1, at 50%"),
        ("d{\"Miss\", \"Miss\", \"Pin\"}", "outcomes", "The likeliest outcome is “Miss”, at 66.7%"),
        ("d{\"A wins\", \"A wins\", \"B wins\", \"Draw\"}", "outcomes", "A wins 50% of the time, and B wins 25%"),
        // A wins more often than “A wins” comes up.
        (
            "d{\"A wins\", \"A wins\", \"B wins\", \"A wins big\"}",
            "outcomes",
            "The likeliest outcome is “A wins”, at 50%",
        ),
        ("show \"A\" = d6; show \"B\" = d8", "odds", "“B” averages 4.5, against 3.5 for “A”"),
        ("show \"A\" = d6; show \"B\" = d8; show \"C\" = d4", "odds", "“A” averages 3.5, “B” 4.5 and “C” 2.5"),
        ("show \"A\" = 2d6; show \"B\" = d13", "odds", "Both average 7, but “B” varies most"),
        ("param dice = 2 in 1..6; count((dice)d6, 4+)", "sweep", "The average rises from 0.5 with 1 die to 3 with 6"),
        ("param bonus = 0 in -1..1; d6 - bonus", "sweep", "The average falls from 4.5 with bonus −1 to 2.5 with 1"),
    ] {
        let card = card(&Study::of_source(source), view);
        assert_eq!(card.headline().to_string(), finding);
        assert!(svg(&card).contains(finding), "{source}");
    }
}

#[test]
fn a_ranking_with_long_names_gives_only_the_first() {
    let heading = |prefix: &str| {
        let show = |(name, most)| format!("show \"{prefix}{name}\" = chance(d4 <= {most}) unit \"%\"\n");
        let source = [("A", 1), ("B", 3), ("C", 2)].map(show).concat() + "view all { plot: rank }";
        card(&Study::of_source(source), "all").headline().to_string()
    };
    assert_eq!(heading(""), "“B” is highest at 75%, and “A” lowest at 25%");
    assert_eq!(heading("Breaks at the ford, "), "“Breaks at the ford, B” has the highest chance, at 75%");
}

#[test]
fn a_typed_title_takes_the_findings_place() {
    let card = card(&Study::of_source("2d6").with("odds.title", "Morale"), "odds");
    assert_eq!(card.headline().to_string(), "Morale");
}

#[test]
fn bars_carry_their_values_and_the_average_and_a_mark_are_drawn() {
    let svg = svg(&card(&Study::of_source("param score = 3; 2d4").with("odds.mark", "score"), "odds"));
    for text in ["6.25%", "12.5%", "18.8%", "25%", "Average 5", "Score 3"] {
        assert!(svg.contains(&format!("\n{text}\n")), "{text}");
    }
}

#[test]
fn a_result_keeps_its_colour_and_a_what_if_has_its_own() {
    let source = r#"param n = 2 in 1..4; show "A" = (n)d4; show "B" = (n)d6
        view both { plot: odds, of: ["A", "B"] }
        view alone { plot: sweep, by: n, of: "B" }"#;
    let colours = |study: &Study, view| {
        card(study, view).chart.unwrap().series.iter().map(|series| series.colour).collect::<Vec<_>>()
    };
    let study = Study::of_source(source);
    assert_eq!(colours(&study, "both"), [Colour::Plain(0), Colour::Plain(1)]);
    assert_eq!(colours(&study, "alone"), [Colour::Plain(1)]);
    let what_if = Study::of_source("param n = 2 in 1..4; (n)d4").with("page.if2.n", "3");
    assert_eq!(colours(&what_if, "odds"), [Colour::Plain(0), Colour::WhatIf(2)]);
}

#[test]
fn the_small_charts_of_a_search_have_two_colours_whatever_the_result_has() {
    let card = card(&linked("#/bucket-of-dice?simpler.of=House rule&simpler.to=3"), "simpler");
    let charts: Vec<_> = card.sections.iter().flat_map(|section| &section.chart).collect();
    assert!(!charts.is_empty() && charts.iter().all(|chart| chart.series[0].colour != chart.series[1].colour));
}

#[test]
fn no_words_on_a_built_ins_charts_are_cut_short() {
    let engine = api::engine().quick();
    for ruleset in rulesets::listed() {
        let opened = engine.open(&Study::built_in(ruleset.id)).unwrap();
        for view in opened.views().iter().filter(|view| view.is_open()) {
            for mut chart in api::card(&opened, view).charts().cloned() {
                for width in [320, 640] {
                    chart.export_width = width;
                    assert!(
                        !Picture::of(&chart, &Default::default()).svg().contains('…'),
                        "{}, {}",
                        ruleset.id,
                        view.id
                    );
                }
            }
        }
    }
}

#[test]
fn a_line_through_chances_that_are_added_up_gives_the_finding() {
    let study = linked("#/dice-pool?dice=8&need=4&odds.tally=at_least&odds.mark=5&page.if1=Mine&page.if1.dice=9");
    // 93 of the 256 ways to toss 8 coins, and half of those to toss 9.
    assert_eq!(card(&study, "odds").headline().to_string(), "Mine: 50% for 5+, up from 36.3%");
}

#[test]
fn a_heading_names_a_what_if_and_a_cell_as_a_player_would() {
    let source = r#"param n "Ships that fire" = 2 in 1..4; param m "Modifier" = 0 in -1..1
        show "A" = (n)d4 + m unit "hits"; show "B" = (n)d6 unit "hits"
        view odds { plot: odds }
        view map { plot: grid, of: "A", by: n, down: m }"#;
    let heading = |study: &Study, view| card(study, view).headline().to_string();
    let study = Study::of_source(source);
    assert_eq!(heading(&study, "map"), "With 2 ships that fire and modifier 0, the average is 5 hits");
    let fewer = study.with("page.if1.n", "1");
    assert_eq!(heading(&fewer, "odds"), "1 ship that fires: “A” falls from 5 to 2.5 hits on average");
}

/// Each text of a chart's picture at this width.
fn texts(card: &Card, width: u32) -> Vec<String> {
    let chart = card::chart::Chart { export_width: width, ..card.chart.clone().unwrap() };
    texts_in(&Picture::of(&chart, &Default::default()).svg())
}

#[test]
fn results_that_have_what_ifs_get_a_panel_of_bars_each() {
    let card = card(&linked("#/rommel?page.if1.factor=15"), "odds");
    let chart = card.chart.as_ref().unwrap();
    assert_eq!(chart.kind, card::chart::ChartKind::Bars);
    assert!(chart.series.iter().all(|series| (series.colour == Colour::WhatIf(1)) == series.what_if.is_some()));
    for width in [355, 900] {
        let texts = texts(&card, width);
        let count = |wanted: &str| texts.iter().filter(|text| *text == wanted).count();
        for result in ["Table", "Remainder die", "Bucket of sixes", "Bucket of thirds"] {
            assert_eq!(count(&format!("{result}, average 2")), 1, "{result}");
        }
        assert_eq!(count("combat factor 15, average 2.5"), 4);
    }
}

#[test]
fn paired_bars_keep_every_value_on_a_phone() {
    let study = linked("#/dice-pool?dice=9&need=4&odds.tally=at_least&page.if1.dice=10");
    let texts = texts(&card(&study, "odds"), 355);
    // So many heads or more, from 9 coins and from 10.
    let [nine, ten] = [["98", "91", "75", "50", "25", "9", "2", "<1"], ["99", "95", "83", "62", "38", "17", "5", "1"]];
    for value in ["100", ">99"].iter().chain(&nine).chain(&ten) {
        assert!(texts.iter().any(|text| text == value), "{value} in {texts:?}");
    }
}

#[test]
fn bars_that_would_be_too_narrow_for_their_values_go_one_above_another() {
    let texts = texts(&card(&Study::of_source("param n = 2 in 2..3; (n)d6").with("page.if1.n", "3"), "odds"), 360);
    // 4 ways of 36 make 5 or 9 on two dice, and 27 of 216 make 10 or 11 on three.
    let count = |wanted: &str| texts.iter().filter(|text| *text == wanted).count();
    assert_eq!([count("11"), count("13"), count("17")], [2, 2, 1], "{texts:?}");
}

#[test]
fn a_stack_of_results_is_headed_by_what_the_what_if_does() {
    let source =
        "param n = 2 in 2..4; show 'Ours' = if d(n) == 1 then 'Miss' else 'Hit'; show 'Theirs' = d{'Miss', 'Hit'}";
    let study = Study::of_source(source).with("view1.plot", "stack").with("view1.by", "none").with("page.if1.n", "4");
    assert_eq!(card(&study, "view1").headline().to_string(), "N 4: “Miss” falls from 50% to 25% for “Ours”");
}

#[test]
fn bars_give_up_their_scale_only_where_they_carry_their_values() {
    let card = card(&linked("#/rommel?page.if1.modifier=1&page.if2.sides=8"), "odds");
    for width in 340..420 {
        let texts = texts(&card, width);
        // No sixes on 12 dice is 11%, and is no peak.
        assert!(texts.iter().any(|text| text == "0%" || text == "11"), "{width}");
    }
}

#[test]
fn a_large_map_has_a_figure_in_each_cell_that_is_in_doubt() {
    let source = "param a = 1 in 1..30; param b = 1 in 1..30; show \"Wins\" = d4 + a > b + 2
        view map { plot: grid, by: a, from: 1, to: 30, down: b, down_from: 1, down_to: 30 }";
    let card = card(&Study::of_source(source), "map");
    let texts = texts(&card, 900);
    let count = |wanted: &str| texts.iter().filter(|text| *text == wanted).count();
    // It is an even chance all along the diagonal, and 3 in 4 beside that.
    assert_eq!([count("50"), count("75"), count("100"), count("0")], [30, 29, 0, 0]);
    assert!(said(&card.notes).contains("left blank"));
}

#[test]
fn a_what_if_that_only_moves_along_a_views_axis_does_not_repeat_it() {
    let card = card(&linked("#/bucket-of-dice?page.if1.figures=10"), "same");
    assert_eq!(card.charts().count(), 1);
    assert!(said(&card.notes).contains("The chart is the same with “10 figures attacking”. With 10 figures"));
    let stack = super::card(&linked("#/contest?page.if1.modifier_a=5"), "curve");
    assert!(
        stack.sections.is_empty() && said(&stack.notes).contains("This view is the same with “Side A's modifier +5”.")
    );
}

#[test]
fn a_what_if_has_its_own_colour_at_a_glance() {
    let chart = card(&linked("#/opposed-roll?page.if2=Mine&page.if2.modifier_a=5"), "odds").chart.unwrap();
    let colours: Vec<_> = chart.at_a_glance(Some(("Mine", 2))).series.iter().map(|series| series.colour).collect();
    assert_eq!(colours, [Colour::Plain(0), Colour::WhatIf(2)]);
}

#[test]
fn a_heading_over_an_input_claims_no_more_than_its_lines_show() {
    let inputs = r#"param n "Dice" = 2 in 1..4; param w "Swing" = 0 in 0..5; param b "Bonus" = 0 in 0..50
        view v { plot: sweep, by: n }"#;
    let swung = r#"show "A" = (n)d6 + b + w * (d3 - 2)"#;
    for (results, what_ifs, heading) in [
        (swung, &[("page.if1.w", "2")][..], "Swing 2: the average stays the same, but “A (swing 2)” varies most"),
        (
            swung,
            &[("page.if1.w", "2"), ("page.if2.b", "50")],
            "Bonus +50: the average changes by the same amount throughout, from 7 to 57 with 2 dice",
        ),
        (
            r#"show "A" = (n)d6; show "B" = (n)d6 + 1"#,
            &[],
            "“B” keeps the same lead throughout: 8 on average with 2 dice, against 7 for “A”",
        ),
        (r#"show "A" = (n)d6 when n < 3; show "B" = (n)d20 when n >= 3"#, &[], "Average by dice"),
        (r#"show "A" = (n)d6 when n == 2"#, &[], "The average is 7 wherever there is a figure"),
        (
            r#"show "A" = if n == 2 then 3 else if n == 3 then 2 else n"#,
            &[],
            "The average is highest with 4 dice, at 4, and lowest with 1, at 1",
        ),
    ] {
        let study = Study::of_source(format!("{inputs}\n{results}"));
        let study = what_ifs.iter().fold(study, |study, (key, value)| study.with(*key, *value));
        assert_eq!(card(&study, "v").headline().to_string(), heading);
    }
}

#[test]
fn a_roll_to_reach_is_not_taken_for_a_count() {
    let source = r#"param n "Hits" = 4 in 2..6 as target or none; count(3d6, n+); view v { plot: sweep, by: n }"#;
    let heading = card(&Study::of_source(source), "v").headline().to_string();
    assert_eq!(heading, "The average falls from 2.5 with hits 2+ to 0 with “None”");
}

#[test]
fn a_what_if_that_is_another_cell_of_a_map_has_its_figure_said() {
    let source = r#"param a "Dice" = 1 in 1..3; param b "Bonus" = 0 in 0..1; (a)d6 + b
        view map { plot: grid, by: a, down: b }"#;
    let card = card(&Study::of_source(source).with("page.if1.a", "2"), "map");
    assert!(card.sections.is_empty());
    assert_eq!(said(&card.notes), "“2 dice” is another cell of this map. With 2 dice and bonus 0, the average is 7.");
}

#[test]
fn a_ranking_keeps_each_what_if_after_its_original() {
    let source = "param bonus = 0 in 0..9; show \"A\" = d6 + bonus; show \"B\" = d4 + bonus; view all { plot: rank }";
    let chart =
        card(&Study::of_source(source).with("page.if1.bonus", "5").with("page.if1", "Bonus"), "all").chart.unwrap();
    assert_eq!(chart.x.texts, ["A", "A (Bonus)", "B", "B (Bonus)"]);
}

#[test]
fn a_chart_of_one_pair_names_it_and_the_table_of_all_does_not() {
    let army = Study::built_in("warhammer-army").with("us", "Battle tank").with("them", "Horde");
    assert!(said(&card(&army, "attack").notes).contains("This is Battle tank against Horde."));
    assert!(!said(&card(&army, "matchups").notes).contains("This is"));
}

#[test]
fn what_matters_most_steps_a_typed_roll() {
    let source = "param damage = \"2D6\" as roll; param extra = \"0\" as roll; roll(damage) + 3 * roll(extra)";
    let table = card(&Study::of_source(source), "matters").table.unwrap();
    let rows: Vec<Vec<&str>> =
        table.rows.iter().map(|row| row.iter().map(|cell| cell.run.text.as_str()).collect()).collect();
    assert_eq!(rows, [["extra", "0", "—", "—", "1", "+3"], ["damage", "2D6", "2D6-1", "−1", "2D6+1", "+1"]]);
}

#[test]
fn a_row_says_what_its_top_face_does() {
    let sigmar = Study::built_in("chain-of-rolls").with(Key::EXAMPLE, "Age of Sigmar");
    let engine = api::engine();
    assert_eq!(engine.open(&sigmar).unwrap().rows_forms()[0].lines[0], "Hit: 3+ · 6+ counts twice");
}
