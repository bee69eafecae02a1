//! Comparing, matching, making a table and smoothing one.

use super::*;
use eval::distance::DistanceUnit;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tools::matching::Matches;
use views::plots::compare::Comparison;

fn compared(study: &Study) -> Comparison {
    let comparison: Comparison = finding(&study.clone().with("new.plot", "compare"), "new");
    comparison
}

fn matches(study: &Study, view: &str) -> Matches {
    let matches: Matches = finding(study, view);
    matches
}

#[test]
fn rommels_table_against_the_remainder_die() {
    let Comparison { distance, gaps, .. } = compared(&Study::built_in("rommel"));
    assert_eq!([distance.low, distance.high], [number("23/41"), number("23/41")]);
    let means = gaps.iter().flatten().map(|gap| (&gap.odds[0].mean().unwrap() - &gap.odds[1].mean().unwrap()).abs());
    assert_eq!(means.zip(0..).max(), Some((number("5/6"), 35)));
}

#[test]
fn each_kind_of_result_has_its_distance() {
    let distance = |source: &str| compared(&Study::of_source(source)).distance;
    assert_eq!(distance("d6; d6 + 2").low, 2.into());
    let labels = distance(r#"d{"a", "b"}; d{"a", "c", "c", "c"}"#);
    assert_eq!((labels.low, labels.unit), (number("3/4"), DistanceUnit::ShareOfChance));
    let steps = distance(r#"scale "a" < "b" < "c"; d{"a", "b"}; d{"c"}"#);
    assert_eq!((steps.low, steps.unit), (number("3/2"), DistanceUnit::StepsOnAScale));
    // One wait is always the longer, so the true distance is the gap between the means, 6 - 3.
    let endless = distance("rounds_to(1, d6 >= 6); rounds_to(1, d6 >= 5)");
    assert!(endless.low <= 3.into() && endless.high > 3.into() && endless.high < number("3.1"));
}

#[test]
fn a_result_is_compared_with_another_mechanics() {
    let other = study::link::write(&Study::of_source("param points = 1 in 0..40; points div 6 + (d6 <= points mod 6)"));
    let comparison = compared(&built_in("rommel", "cap=20&new.of=Remainder die").with("new.against_rule", other));
    assert_eq!((comparison.gaps.len(), comparison.distance.high), (41, Number::ZERO));
}

#[test]
fn the_search_does_as_well_as_the_best_known_rule_for_rommel() {
    let found = matches(&Study::built_in("rommel"), "simpler").candidates;
    assert!(
        found[0].distance.high <= number("517/2460") && found.is_sorted_by_key(|candidate| &candidate.distance.high)
    );
    assert_eq!(
        compared(&with(Study::of_source(&found[0].added), "new.against=Match 1")).distance.high,
        found[0].distance.high
    );
    assert!(
        found.iter().any(|candidate| candidate.distance.high == number("23/41")),
        "the simple remainder die is not buried"
    );
}

#[test]
fn fewer_hits_to_track() {
    let found = matches(&Study::built_in("one-hour-wargames"), "fewer");
    assert_eq!(found.candidates[0].words, ["Roll 3d6, count 5+.", "Roll 2d6, count 5+.", "Roll a d6, count 5+."]);
}

#[test]
fn other_dice() {
    let ways = |sides: i64, target: i64| {
        (0..sides * sides).filter(|roll| roll / sides + roll % sides + 2 >= target).count() as i64
    };
    let closest = (2..=12)
        .map(|target| (2..=20).min_by_key(|other| (ways(10, *other) * 36 - ways(6, target) * 100).abs()).unwrap());
    let found = matches(&Study::built_in("roll-and-add"), "other_dice");
    assert_eq!(
        found.candidates[0].words,
        closest.map(|target| format!("Roll 2d10: {target} or more passes.")).collect::<Vec<_>>()
    );
}

#[test]
fn the_search_recovers_rules_of_every_family_hidden_in_tables() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(6);
    for round in 0..36 {
        let sides = *[4i64, 6, 8, 10].choose(&mut random).unwrap();
        let [per, added, divisor, cap, target] =
            [2..=5, -6..=4, 2..=7, 4..=9, 2..=sides].map(|range| random.random_range(range));
        let rule = |x: i64, dice: [i64; 3]| match round % 6 {
            0 => dice[..(x / (per + 3)) as usize].iter().filter(|die| **die >= target).count() as i64,
            1 => (x / sides + i64::from(dice[0] <= x % sides)).min(cap),
            2 => (x + dice[0] + dice[1] * (round / 6 % 2) + added).div_euclid(divisor).clamp(0, cap),
            3 => dice[..(x / (per + 3)) as usize].iter().sum::<i64>() / divisor,
            4 => (dice[0] + x / (per - 1) + added).clamp(0, cap + 6),
            _ => {
                (if round / 6 % 2 == 0 { dice[0].max(dice[1]) } else { *dice.iter().min().unwrap() } + x + added).max(0)
            }
        };
        let line = |head: String, cell: &dyn Fn(i64) -> i64| {
            format!("{head},{}\n", (0..=18).map(|x| cell(x).to_string()).collect::<Vec<_>>().join(","))
        };
        let rolls = (0..sides.pow(3)).map(|roll| {
            line((roll + 1).to_string(), &|x| {
                rule(x, [roll, roll / sides, roll / sides / sides].map(|die| die % sides + 1))
            })
        });
        let table = line("Roll".into(), &|x| x) + &rolls.collect::<String>();
        let study =
            Study::of_source(format!("param x = 0 in 0..18\ntable t = \"\"\"\n{table}\"\"\"\nt[d{}, x]", sides.pow(3)));
        let closest = matches(&study.with("new.plot", "match"), "new").candidates.remove(0);
        assert_eq!(closest.distance.high, Number::ZERO, "round {round}: {}", closest.source);
    }
}

#[test]
fn a_table_is_exact_where_the_die_allows_and_otherwise_says_how_far_off_it_is() {
    let remainder: Made = finding(&Study::built_in("rommel"), "remainder");
    assert_eq!(
        (remainder.distance.high, &remainder.rows[14].cells[..]),
        (Number::ZERO, &[2, 2, 2, 2, 3, 3].map(Into::into)[..])
    );
    assert_eq!(
        mean(&with(Study::of_source(remainder.added.unwrap()), "factor=14"), "Remainder die as a d6 table"),
        "7/3"
    );
    let rough: Made = finding(&Study::of_source("d10 <= 3").with("new.plot", "table"), "new");
    assert_eq!(rough.distance.high, number("1/30"));
}

#[test]
fn the_smoothed_table_follows_the_line_in_rising_order() {
    let smoothed: Smoothed = finding(&Study::built_in("rommel"), "smooth");
    let cells = |rows: &[Vec<String>]| {
        rows[1..]
            .iter()
            .map(|row| row[1..].iter().map(|cell| cell.parse().unwrap()).collect())
            .collect::<Vec<Vec<i64>>>()
    };
    let before = cells(&smoothed.before);
    let after = cells(&smoothed.after);
    for (factor, row) in after.iter().enumerate() {
        assert_eq!(row.iter().sum::<i64>(), factor.min(36) as i64);
        assert!(
            row.is_sorted()
                && row[5] <= 6
                && (factor == 0 || after[factor - 1].iter().zip(row).all(|(above, cell)| above <= cell))
        );
    }
    // No row can reach its new total with less change than the gap between the totals.
    let least: u64 =
        before.iter().zip(&after).map(|(old, new)| old.iter().sum::<i64>().abs_diff(new.iter().sum())).sum();
    assert_eq!((smoothed.change, smoothed.is_smallest), (least, true));
}

#[test]
fn a_sweep_point_that_fails_is_a_gap() {
    let sweep: Sweep = finding(&Study::of_source("param n = 1 in -1..1; d6 / n"), "sweep");
    let points = &sweep.tracks[0].points;
    assert!(points[0].is_ok() && points[1].as_ref().unwrap_err().message.contains("zero") && points[2].is_ok());
}
