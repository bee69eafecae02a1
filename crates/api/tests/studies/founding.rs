//! The figures of the six founding rulesets, each from the built-in page itself.

use super::*;
use lang::{Ends, InputKind};
use views::results::Part;

fn note_figures(id: &str) -> Vec<String> {
    let engine = api::engine();
    let parts = engine.open(&Study::built_in(id)).unwrap().notes().into_iter().flat_map(Result::unwrap);
    parts
        .filter_map(|part| if let Part::Figure { value, .. } = part { Some(value.number()?.to_string()) } else { None })
        .collect()
}

#[test]
fn rommels_table_has_all_41_rows_and_agrees_with_its_thresholds() {
    let thresholds: [&[i64]; 6] = [
        &[12, 16, 26, 33, 40],
        &[9, 14, 23, 28, 36, 40],
        &[7, 11, 19, 25, 31, 40],
        &[5, 9, 15, 21, 26, 36],
        &[3, 5, 11, 17, 22, 30],
        &[1, 4, 8, 14, 18, 26],
    ];
    let file = shared_file("tests/tables/rommel.csv");
    let made: Made = finding(&Study::built_in("rommel"), "rolls");
    let sweep: Sweep = finding(&Study::built_in("rommel"), "curve");
    assert_eq!(file.lines().count(), 42);
    for (factor, line) in file.lines().skip(1).enumerate() {
        let hits: Vec<i64> = line.split(',').skip(1).map(|cell| cell.parse().unwrap()).collect();
        assert_eq!(
            hits,
            thresholds.map(|row| row.iter().filter(|threshold| **threshold <= factor as i64).count() as i64)
        );
        assert_eq!(made.rows[factor].cells, hits.iter().map(|hits| (*hits).into()).collect::<Vec<_>>());
        let point = sweep.tracks[0].points[factor].as_ref().unwrap();
        let band = point.band.as_ref().unwrap();
        assert_eq!(
            [&point.value, &band.low, &band.high],
            [&Number::fraction(hits.iter().sum(), 6), &hits[0].into(), &hits[5].into()]
        );
    }
}

#[test]
fn rommels_replacements_and_cards() {
    let names = ["Table", "Remainder die", "Bucket of sixes", "Bucket of thirds"];
    assert_eq!(names.map(|name| mean(&built_in("rommel", "factor=15"), name)), ["5/2"; 4]);
    assert_eq!(names.map(|name| mean(&built_in("rommel", "factor=26"), name)), ["13/3", "13/3", "13/3", "4"]);
    assert_eq!(mean(&built_in("rommel", "factor=40"), "Remainder die"), "6");
    assert_eq!(mean(&built_in("rommel", "factor=15&sides=10"), "Remainder die"), "3/2");
    // The row for 15 is 1, 2, 2, 3, 3, 4.
    assert_eq!(mean(&built_in("rommel", "factor=15&modifier=-2"), "Table"), "2/3");
}

#[test]
fn rommels_trend_and_jumps() {
    let sweep: Sweep = finding(&Study::built_in("rommel"), "trend");
    let views::plots::sweep::Trend { slope, start } = sweep.tracks[0].trend.clone().unwrap();
    assert_eq!([slope.decimals(5), start.decimals(5)], ["0.14669", "0.13124"]);
    let steps: Vec<_> = sweep.tracks[0].steps.iter().map(|step| (step.size.clone(), step.places.clone())).collect();
    assert_eq!(steps[0].0, number("1/6"));
    assert_eq!(steps[1..3], [(number("1/3"), vec![5, 9, 11, 14, 36]), (number("1/2"), vec![26, 40])]);
    assert_eq!([1, 2].map(|line| sweep.tracks[line].points[10].as_ref().unwrap().value.to_string()), ["3/2", "5/3"]);
}

#[test]
fn fantasy_warlord() {
    let study = Study::built_in("fantasy-warlord");
    assert_eq!(["One roll for the unit", "A roll for each figure"].map(|name| mean(&study, name)), ["16/5"; 2]);
    assert_eq!(["3", "4"].map(|hits| chance(&study, "One roll for the unit", &[hits])), ["4/5", "1/5"]);
}

#[test]
fn multiplied_melee() {
    let study = Study::built_in("multiplied-melee");
    assert_eq!(swept(&study, "curve", 0), ["12/97", "30/97", "1/2", "9/14", "71/98", "15/19"]);
    assert_eq!(swept(&study, "curve", 1), ["7/23", "36/91", "1/2", "55/91", "16/23", "24/31"]);
    let routed = [0, 1].map(|method| swept(&study.clone().with("ties", "A draw"), "routed", method));
    assert_eq!([&routed[0][3], &routed[1][3], &routed[0][5], &routed[1][5]], ["4/25", "4/25", "1/10", "1/25"]);
    assert_eq!(note_figures("multiplied-melee"), ["12/97", "9/14", "27/98"]);
}

#[test]
fn crossfire() {
    let study = Study::built_in("crossfire");
    let worse = ["Pin", "Suppress", "Kill"];
    for name in ["The fire group", "4d6"] {
        assert_eq!([chance(&study, name, &worse), chance(&study, name, &worse[1..])], ["65/81", "11/27"]);
    }
    assert_eq!(chance(&study, "5d6", &worse[2..]), "17/81");
    assert_eq!(["3d6+1P", "4d6(6)"].map(|name| chance(&study, name, &worse[1..])), ["1/9", "19/144"]);
    let mid = |settings: &str| {
        let Ranking { items, .. } =
            finding(&built_in("crossfire", settings).with("ranked.of", "The fire group"), "ranked");
        items[0].figure.as_ref().unwrap().value.to_string()
    };
    assert_eq!(mid("rifles=1&guns=1&target=In cover"), "49/81");
    assert_eq!(
        ["rifles=3&guns=0&target=In cover", "rifles=3&guns=0", "rifles=1&guns=1"]
            .map(|settings| rounded(&mid(settings), 3)),
        ["0.605", "0.784", "0.751"]
    );
    assert_eq!(chance(&built_in("crossfire", "target=In a bunker"), "The fire group", &worse), "91/216");
    assert_eq!(note_figures("crossfire")[..3], ["17/81", "1/9", "19/144"]);
}

#[test]
fn crossfires_notation_as_players_type_it() {
    for typed in ["2.5d6", "2,5d6", "2½d6", " 2.5 D6 ", "2 1/2d6"] {
        let results = api::engine().open(&built_in("crossfire", "").with("rolls", typed)).unwrap().results();
        assert_eq!(
            results[2].odds.as_ref().unwrap().dist.chance(|outcome| outcome.to_string() == "No effect"),
            number("10/27"),
            "{typed}"
        );
    }
    for (slip, form) in [("3d6 1P", "4d6+3d6"), ("3d61P", "3d6+1P"), ("2.5d6(6)", "3d6(6)"), ("3d8", "3d6")] {
        assert!(
            api::engine().open(&built_in("crossfire", "").with("rolls", slip)).unwrap().input_faults[&"rolls".into()]
                .contains(form),
            "{slip}"
        );
    }
}

#[test]
fn one_hour_wargames() {
    let study = Study::built_in("one-hour-wargames");
    let figures = |track: usize, places| {
        swept(&study, "shortcut", track).iter().map(|figure| rounded(figure, places)).collect::<Vec<_>>()
    };
    assert_eq!([figures(0, 4), figures(2, 4)], [["3.1875", "4.7600", "9.5996"], ["3.3342", "4.7520", "9.0000"]]);
    assert_eq!([figures(1, 2), figures(3, 2)], [["2.73", "4.29", "9.00"], ["3.00", "4.50", "9.00"]]);
    assert_eq!([&swept(&study, "troops", 0)[0], &swept(&study, "troops", 1)[1]], ["51/16", "594/125"]);
    assert_eq!(mean(&study, "First-turn kill, variant"), "1/27");
    assert_eq!([chance(&study, "As written", &["3"]), note_figures("one-hour-wargames").remove(0)], ["71/108"; 2]);
    assert_eq!(mean(&study, "Duel, variant"), "329899072563/418227202051");
    let hits = |settings| {
        ["Hits a turn, as written", "Hits a turn, variant"]
            .map(|name| mean(&built_in("one-hour-wargames", settings), name))
    };
    assert_eq!(
        ["protected=true", "protected=true&rounding=Down", "flank=true", "flank=true&protected=true"].map(hits),
        [["3", "1/2"], ["5/2", "1/2"], ["11", "2"], ["11/2", "1"]]
    );
    let Chances { results, .. } = finding(&study, "simulated");
    let simulated = results[0].simulation.as_ref().unwrap();
    assert_eq!(simulated.precision.trials(), Some(5000));
    assert!((simulated.mean().unwrap().to_f64() - 3.1875).abs() < 0.04);
}

#[test]
fn viktory() {
    let study = Study::built_in("viktory-ii");
    assert_eq!(
        ["Variant", "Massed", "Split", "Share as published"].map(|name| mean(&study, name)),
        ["1555/648", "1555/648", "4/3", "1/3"]
    );
    assert_eq!([&swept(&study, "curve", 0)[1], &swept(&study, "curve", 1)[1]], ["1", "1"]);
    let shares = swept(&study, "share", 1);
    assert_eq!([1, 2, 3].map(|at| rounded(&shares[at], 3)), ["0.333", "0.294", "0.278"]);
    assert!(
        shares[1..].is_sorted_by(|a, b| number(a) > number(b))
            && (0.0..0.01).contains(&(&number(&shares[19]) - &number("5/21")).to_f64())
    );
    let certain: Sweep = finding(&study, "certain");
    assert_eq!(
        certain.tracks.iter().map(|track| Some(&*track.reach.as_ref()?.reached.as_ref()?.value)).collect::<Vec<_>>(),
        [None, Some("5")]
    );
    let totals: Made = finding(&study, "totals");
    assert_eq!(
        totals.rows[..3].iter().map(|row| format!("{} {}", row.header, row.cells[0])).collect::<Vec<_>>(),
        ["0-4 0", "5-9 1", "10-14 2"]
    );
    let small = built_in("viktory-ii", "attackers=2&defenders=2");
    assert_eq!(["Losses as published", "Losses in the variant"].map(|name| mean(&small, name)), ["184/63", "1023/350"]);
    assert_eq!(note_figures("viktory-ii"), ["1555/648"]);
}

#[test]
fn every_ruleset_works_at_both_ends_of_every_input() {
    for ruleset in rulesets::all() {
        let engine = api::engine().quick();
        let mechanic = lang::Mechanic::read(ruleset.source()).unwrap();
        assert_eq!(mechanic.warnings, [], "{}", ruleset.id);
        for input in &mechanic.inputs {
            let values = match &input.kind {
                InputKind::Number(range) => {
                    range.ends.iter().flat_map(|Ends { least, most }| [range.typed(least), range.typed(most)]).collect()
                }
                InputKind::Tick => vec!["true".into(), "false".into()],
                InputKind::Choice(options) => options.iter().map(|option| input.kind.typed(option)).collect(),
                _ => Vec::new(),
            };
            for value in values {
                let opened = engine.open(&Study::built_in(ruleset.id).with(&input.name, &value)).unwrap();
                let faults = opened
                    .results()
                    .into_iter()
                    .filter_map(|entry| entry.odds.err())
                    .chain(opened.answer().into_iter().chain(opened.notes()).filter_map(Result::err));
                assert_eq!(faults.collect::<Vec<_>>(), [], "{} with {} at {value}", ruleset.id, input.name);
            }
        }
    }
}
