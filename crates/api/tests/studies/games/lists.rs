//! Whole lists on the clash page: its tables and its prices, against a fight that is written apart from the engine.

use super::harness::seeds;
use super::models::clash::{Kind, Rules};
use super::*;
use crate::quick_finding;
use tools::flips::Flips;
use tools::prices::{FairPoints, Prices};
use views::pairs::Scores;
use views::plots::matchups::Matchups;

const BUDGET: i32 = 30;
const DISTANCE: i32 = 12;

fn scores(study: &Study) -> Scores {
    quick_finding::<Matchups>(study, "matchups").scores
}

fn prices(study: &Study) -> Prices {
    quick_finding::<FairPoints>(study, "prices").prices.unwrap()
}

fn list(form: &mut Form, name: &str, may_be_idle: bool) -> Vec<Kind> {
    form.set("budget", BUDGET);
    form.set("distance", DISTANCE);
    form.rows(name, 3..=4, |row, place| {
        Kind::drawn(row, format!("{name} {place}"), &[5.0, 6.5, 8.0, 11.0], may_be_idle)
    })
}

fn assert_agrees(scores: &Scores, rules: &Rules, [rows, columns]: [&[Kind]; 2]) {
    for (row, ours) in rows.iter().enumerate() {
        for (column, theirs) in columns.iter().enumerate() {
            let (found, wanted) = (scores.at([row, column]).unwrap().to_f64(), rules.score([ours, theirs]));
            assert!((found - wanted).abs() < 1e-9, "{} against {}: {found}, not {wanted}", ours.name, theirs.name);
        }
    }
}

#[test]
fn the_eight_units_have_their_published_scores_and_prices() {
    let study = built_in("clash", "");
    let averages: Vec<String> =
        scores(&study).averages(0).into_iter().map(|average| average.unwrap().decimals(3)).collect();
    assert_eq!(averages, ["0.736", "0.650", "0.622", "0.806", "0.259", "0.121", "0.594", "0.213"]);
    let fair = prices(&study).fair;
    let in_brief: Vec<String> = fair.iter().map(|price| format!("{price:.2}")).collect();
    assert_eq!(in_brief, ["5.20", "8.65", "12.11", "11.12", "8.88", "8.06", "23.31", "23.66"]);

    let at_those = (1..)
        .zip(fair)
        .fold(study, |study, (row, price)| study.with(format!("units[{row},points]"), price.to_string()));
    let (scores, [spearmen, archers, knights]) = (scores(&at_those), [1, 3, 6]);
    for pair in [[archers, spearmen], [knights, archers], [spearmen, knights]] {
        assert!(scores.at(pair).unwrap().to_f64() > 0.5, "{pair:?}");
    }
}

#[test]
fn twenty_five_levy_meet_fourteen_spearmen() {
    let study = built_in("clash", "budget=700&units[1,points]=28&units[2,points]=50");
    let engine = api::engine().quick();
    let odds = engine.open(&study).unwrap().results().remove(0).odds.unwrap();
    let chance = |name: &str| odds.dist.chance(|outcome| outcome.to_string() == name).decimals(9);
    assert_eq!([chance("We win"), chance("They win")], ["0.576237800", "0.284803420"]);
}

#[test]
fn generated_lists_have_the_tables_of_the_model() {
    for seed in seeds(6) {
        let mut form = Form::new(seed);
        let (units, enemies) = (list(&mut form, "units", true), list(&mut form, "enemies", true));
        let columns = if form.set("two_lists", seed % 2 == 1) { &enemies } else { &units };
        assert_agrees(&scores(&form.study("clash")), &Rules::plain(BUDGET, DISTANCE), [&units, columns]);
    }
}

/// Whatever the order of fire, and with a pin or with two lists.
#[test]
fn at_the_prices_of_generated_lists_the_model_scores_a_half() {
    for seed in seeds(12) {
        let mut form = Form::new(seed);
        let (units, enemies) = (list(&mut form, "units", false), list(&mut form, "enemies", false));
        let rules = Rules {
            order: form.set("order", if seed % 4 == 1 { "We do" } else { "Both at once" }),
            ..Rules::plain(BUDGET, DISTANCE)
        };
        let are_two = form.set("two_lists", seed % 4 == 2);
        let is_pinned = !form.set("prices.pin", if seed % 4 == 3 { "units 2" } else { "" }).is_empty();
        let fair = prices(&form.study("clash")).fair;
        let typed = if are_two { [&units[..], &enemies].concat() } else { units.clone() };
        let priced: Vec<Kind> =
            typed.iter().zip(&fair).map(|(kind, fair)| Kind { points: *fair, ..kind.clone() }).collect();
        for (at, kind) in priced.iter().enumerate() {
            let is_met = |other: &(usize, &Kind)| {
                if are_two { (other.0 < units.len()) != (at < units.len()) } else { other.0 != at }
            };
            let both_ways = |(_, other)| (rules.score([kind, other]) + 1.0 - rules.score([other, kind])) / 2.0;
            let all: Vec<f64> = priced.iter().enumerate().filter(is_met).map(both_ways).collect();
            let average = all.iter().sum::<f64>() / all.len() as f64;
            assert!((average - 0.5).abs() < 1e-5, "seed {seed}, {}: {average}", kind.name);
        }
        let kept = if is_pinned {
            fair[1] - typed[1].points
        } else {
            fair.iter().zip(&typed).map(|(fair, kind)| fair - kind.points).sum()
        };
        assert!(kept.abs() < 1e-9, "seed {seed}: {fair:?}");
    }
}

#[test]
fn a_house_rule_flips_the_matchups_that_the_model_does() {
    let mut flipped = 0;
    for seed in seeds(6) {
        let mut form = Form::new(seed);
        let units = list(&mut form, "units", false);
        form.set("page.if1.charge", "+1 attack");
        form.set("page.if1.test", "Never");
        form.set("flips.priced", false);
        let flips: Flips = quick_finding(&form.study("clash"), "flips");
        let rules = [
            Rules::plain(BUDGET, DISTANCE),
            Rules { charge: "+1 attack", test: "Never", ..Rules::plain(BUDGET, DISTANCE) },
        ];
        assert_agrees(&flips.scores[1], &rules[1], [&units, &units]);
        for moved in flips.cells() {
            let [before, after] = rules.each_ref().map(|rules| rules.score(moved.cell.map(|kind| &units[kind])) - 0.5);
            let is_a_flip = before * after < 0.0 && before.abs().min(after.abs()) > 1e-9;
            assert_eq!(moved.flips_to_the_row, is_a_flip.then_some(after > 0.0), "seed {seed}, {:?}", moved.names);
            flipped += usize::from(is_a_flip);
        }
    }
    assert!(flipped > 0);
}
