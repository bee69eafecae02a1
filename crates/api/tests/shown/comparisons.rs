//! Two results set against each other. The figures are worked out by hand, or by listing every run of tries.

use super::*;
use card::chart::{Chart, Colour};

fn compared(source: &str, by: &str) -> Card {
    card(&Study::of_source(source).with("view1.plot", "compare").with("view1.by", by), "view1")
}

/// Each series, with the labels of its figures.
fn drawn(chart: &Chart) -> Vec<String> {
    let labels = |series| chart.dots_of(series).map(|(_, dot)| dot.label.as_str()).collect::<Vec<_>>().join(" ");
    chart.series.iter().map(|series| format!("{}: {}", series.name, labels(series))).collect()
}

fn gap(card: &Card) -> Vec<String> {
    drawn(card.sections[0].chart.as_ref().unwrap())
}

#[test]
fn both_results_come_first_with_their_bands_and_then_the_gap() {
    let card = compared("param n = 2 in 1..3; show 'A' = count((n)d4, 3+); show 'B' = count((n)d4, 2+)", "n");
    let chart = card.chart.as_ref().unwrap();
    assert_eq!(drawn(chart), ["A: 0.5 1 1.5", "B: 0.75 1.5 2.25"]);
    assert_eq!(chart.series[1].at(2).unwrap().band, Some([0.0, 3.0]));
    assert_eq!(gap(&card), ["Gap: 0.25 0.5 0.75"]);
    assert_eq!(card.sections[0].chart.as_ref().unwrap().series[0].colour, chart.series[1].colour);
}

#[test]
fn rommels_table_and_the_remainder_die_are_as_far_apart_as_the_article_has_it() {
    let card = card(&Study::built_in("rommel"), "same");
    let gap = said(&card.notes) + &said(&card.sections[0].lines);
    assert!(gap.contains("0.561 hits apart") && gap.contains("combat factor 35, at 0.833 hits"), "{gap}");
}

#[test]
fn the_verdict_says_how_they_part() {
    let scale = "scale 'Lose' < 'Draw' < 'Win'; def end(x) = match x { <= 2 => 'Lose', 3 => 'Draw', _ => 'Win' };";
    for (source, by, verdict) in [
        ("show 'A' = d6; show 'B' = 7 - d6", "none", "The same game: “A” and “B” give every outcome the same chance"),
        (
            "show 'A' = 2d6; show 'B' = d12",
            "none",
            "Noticeably different: “A” averages 0.5 more than “B”, and varies less",
        ),
        (
            "show 'A' = 2d6; show 'B' = d13",
            "none",
            "Noticeably different: the average is the same for both, but “B” varies more",
        ),
        (
            "show 'A' = d10 > 5; show 'B' = d10 > 4",
            "none",
            "Noticeably different: the chance is 10 percentage points higher for “B”",
        ),
        (
            "param n = 1 in 1..4; show 'A' = d6 + n unit 'hits'; show 'B' = d6 + 3 unit 'hits'",
            "n",
            "Noticeably different: “B” averages up to 2 more hits than “A”, and at times less",
        ),
        (
            "param n = 1 in 1..10; show 'A' = d4 > 2; show 'B' = d4 > 2 - (n == 10)",
            "n",
            "Mostly close, but the chance is up to 25 percentage points higher for “B”",
        ),
        (
            "param n = 1 in 1..10; show 'A' = if n == 10 then d100 else d2; show 'B' = if n == 10 then d100 else d2 + 1",
            "n",
            "Noticeably different: “B” averages up to 1 more than “A”",
        ),
        (
            "param n = 1 in 1..2; show 'A' = if n == 1 then d2 else 2 * d6 - 5; show 'B' = if n == 1 then 2 * d2 - 1.5 else d3",
            "n",
            "Noticeably different: the average is the same for both, but their chances differ",
        ),
        (
            "show 'A' = d6 / 10 unit '%'; show 'B' = (d2 + 2) / 10 unit '%'",
            "none",
            "Noticeably different: the average is the same for both, but “A” varies more",
        ),
        (
            &format!("{scale} show 'A' = end(d4); show 'B' = end(d8)"),
            "none",
            "Far apart: the chance of “Win” is 37.5 percentage points higher for “B”",
        ),
    ] {
        assert_eq!(compared(source, by).headline().to_string(), verdict);
    }
}

#[test]
fn a_simulation_that_shows_no_difference_does_not_say_that_there_is_none() {
    let study = Study::of_source("show 'A' = (loop {x: 0} until d6 == 6 next {x: x + 1}).x > 300; show 'B' = false");
    let card = card(&study.with("page.estimate", "true").with("view1.plot", "compare"), "view1");
    assert_eq!(said(&card.sentences), "Very close: the chance is the same for both in these trials.");
}

#[test]
fn the_widest_gap_is_named_only_where_no_unlisted_outcome_could_have_a_wider() {
    let lines = |source| said(&compared(source, "none").sections[0].lines);
    assert!(
        lines("show 'A' = 2d6; show 'B' = d11 + 1")
            .contains("widest for 7, which is 7.58 percentage points likelier for “A”")
    );
    assert!(!lines("show 'A' = rounds_to(1, d6 == 6); show 'B' = 100").contains("widest"));
    assert!(!lines("show 'A' = d12000; show 'B' = if d2 == 1 then 12000 else d12000").contains("widest"));
}

#[test]
fn labels_of_another_rule_are_matched_by_their_text() {
    let other = study::link::write(&Study::of_source("show 'B' = d{'Hit', 'Hit', 'Graze', 'Miss'}"));
    let study = Study::of_source("show 'A' = d{'Miss', 'Miss', 'Miss', 'Hit'}").with("view1.plot", "compare");
    let card = card(&study.with("view1.against_rule", other), "view1");
    let chart = card.chart.as_ref().unwrap();
    let place = |label: &str| chart.x.texts.iter().position(|text| text == label).unwrap();
    let chances = |label| [0, 1].map(|side| chart.series[side].at(place(label)).unwrap().y);
    assert_eq!(
        (chart.x.texts.len(), ["Miss", "Graze", "Hit"].map(chances)),
        (3, [[0.75, 0.25], [0.0, 0.25], [0.25, 0.5]])
    );
    assert!(card.headline().to_string().ends_with("the chance of “Miss” is 50 percentage points higher for “A”"));
}

#[test]
fn a_what_if_has_its_own_look_and_a_new_name_in_the_legend_is_followed() {
    let what_if = card(&linked("#/dice-pool?page.if1.dice=8&view1.plot=same"), "view1");
    assert_eq!(what_if.chart.unwrap().series[1].colour, Colour::WhatIf(1));
    let renamed = card(&linked("#/bucket-of-dice?same.names=Old|New"), "same");
    assert!(renamed.headline().to_string().contains("“New” averages"));
    assert!(said(&renamed.sections[0].lines).starts_with("This is “New” less “Old”."));
}

#[test]
fn a_what_if_beside_a_comparison_has_no_gap_of_its_own() {
    let card = card(&linked("#/bucket-of-dice?page.if1.house_need=4"), "same");
    let lines = &card.sections[1].lines;
    // 20 dice hit half the time, or three times in four with a reroll.
    assert!(lines[0].to_string().starts_with("Far apart: “House rule” averages up to 5 more casualties"));
    assert!(!said(lines).contains("gap") && !said(lines).contains("The distance is"), "{}", said(lines));
}

/// Half the sum, over every run of so many tries, of the lesser of its two chances.
fn chance_of_a_wrong_guess(tries: usize, [first, second]: [[f64; 3]; 2]) -> f64 {
    let mut log_factorials = vec![0.0];
    for n in 1..=tries {
        log_factorials.push(log_factorials[n - 1] + (n as f64).ln());
    }
    let chance = |counts: [usize; 3], chances: [f64; 3]| {
        let seen = counts.into_iter().zip(chances).filter(|(count, _)| *count > 0);
        (log_factorials[tries] + seen.map(|(count, p)| count as f64 * p.ln() - log_factorials[count]).sum::<f64>())
            .exp()
    };
    let runs = (0..=tries).flat_map(|a| (0..=tries - a).map(move |b| [a, b, tries - a - b]));
    runs.map(|counts| chance(counts, first).min(chance(counts, second))).sum::<f64>() / 2.0
}

fn true_tries(chances: [[f64; 3]; 2]) -> f64 {
    (1..).find(|tries| chance_of_a_wrong_guess(*tries, chances) <= 0.05 + 1e-12).unwrap() as f64
}

fn tries_said(source: &str) -> f64 {
    let said = said(&compared(source, "none").sentences);
    let count = regex_lite::Regex::new(r"need (?:about (\d+) tries|just one try) to tell").unwrap();
    count.captures(&said).expect(&said).get(1).map_or(1.0, |count| count.as_str().parse().unwrap())
}

#[test]
fn the_tries_to_tell_two_apart_are_within_a_fifth_of_the_true_count() {
    let all = [
        [50, 50, 0],
        [40, 60, 0],
        [25, 50, 25],
        [33, 34, 33],
        [0, 50, 50],
        [99, 1, 0],
        [96, 3, 1],
        [90, 0, 10],
        [10, 80, 10],
        [3, 0, 97],
    ];
    let rule = |[a, b, _]: [u32; 3]| format!("match d100 {{ <= {a} => 0, <= {} => 1, _ => 2 }}", a + b);
    for (at, first) in all.into_iter().enumerate() {
        for second in all.into_iter().skip(at + 1) {
            let tries = tries_said(&format!("show 'A' = {}; show 'B' = {}", rule(first), rule(second)));
            let truth = true_tries([first, second].map(|ways| ways.map(|ways| f64::from(ways) / 100.0)));
            assert!((tries - truth).abs() <= (truth / 5.0).max(1.0), "{first:?} {second:?}: {tries}, not {truth}");
        }
    }
}

#[test]
fn the_tries_are_at_most_two_fifths_too_many_where_one_rule_gives_an_outcome_very_rarely() {
    for ways in [100, 200, 300] {
        let tries = tries_said(&format!("show 'A' = d1000 <= {ways}; show 'B' = d1000 <= 1"));
        let truth = true_tries([ways, 1].map(|ways| [f64::from(ways) / 1000.0, 1.0 - f64::from(ways) / 1000.0, 0.0]));
        assert!((truth..=1.4 * truth).contains(&tries), "{ways}: {tries}, not {truth}");
    }
}

#[test]
fn tries_are_counted_only_where_there_is_a_known_difference_to_see() {
    let tries = |card: Card| said(card.further());
    assert_eq!(tries(compared("show 'A' = d6; show 'B' = 7 - d6", "none")), "");
    assert_eq!(tries(compared("show 'A' = chance(d6 > 3); show 'B' = d6 > 3", "none")), "");
    assert_eq!(
        tries(compared("show 'A' = rounds_to(1, d5000 == 1); show 'B' = rounds_to(1, d10000 == 1)", "none")),
        ""
    );
    assert_eq!(tries(compared("show 'A' = mean(d6); show 'B' = mean(d8)", "none")), "");
    assert!(
        tries(compared("show 'A' = d10000 > 5000; show 'B' = d10000 > 5001", "none")).contains("over 1,000,000 tries")
    );
    // A quarter of the rolls of a d8 give it away, and 0.75 to the 9th is the first power under a tenth.
    assert_eq!(
        tries(compared("param n = 6 in 6..8; show 'A' = d6; show 'B' = d(n)", "n")),
        "With n 8, a player who kept count would need about 9 tries to tell the two apart."
    );
}
