//! Charts as a blogger would post them. The figures are worked out by hand.

use super::*;
use card::chart::{Colour, Picture};

#[test]
fn the_heading_is_the_finding() {
    for (source, view, finding) in [
        // 4 to 10 leaves out 6 rolls of the 36.
        ("2d6", "odds", "Expect 4 to 10, 83.3% of the time"),
        ("count(2d6, 4+)", "odds", "The likeliest is 1, at 50%"),
        ("d{\"Miss\", \"Miss\", \"Pin\"}", "outcomes", "“Miss” is the likeliest, at 66.7%"),
        ("show \"A\" = d6; show \"B\" = d8", "odds", "“B” comes to 4.5 on average, and “A” to 3.5"),
        ("show \"A\" = 2d6; show \"B\" = d13", "odds", "Both come to 7 on average, but “B” varies most"),
        ("param dice = 2 in 1..6; count((dice)d6, 4+)", "sweep", "From 0.5 on average with dice at 1, to 3 at 6"),
    ] {
        let card = card(&Study::of_source(source), view);
        assert_eq!(card.headline().to_string(), finding);
        assert!(svg(&card).contains(finding), "{source}");
    }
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
