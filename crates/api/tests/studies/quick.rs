//! Quick figures against exact ones, on generated mechanics.

use super::*;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

fn results(engine: &Engine, source: &str) -> Vec<Result<Rc<Odds>, String>> {
    let entries = engine.open(&Study::of_source(source)).unwrap().results();
    entries.into_iter().map(|entry| entry.odds.map_err(|fault| fault.message)).collect()
}

/// Gives how many of the results were quick ones.
fn check(source: &str) -> usize {
    let mut quick_ones = 0;
    for pair in results(&api::engine(), source).into_iter().zip(results(&api::engine().quick(), source)) {
        let (Ok(exact), Ok(quick)) = pair else {
            assert_eq!(pair.0.err(), pair.1.err(), "{source}");
            continue;
        };
        assert_eq!((exact.precision.bound(), exact.endless.is_some()), (None, quick.endless.is_some()), "{source}");
        assert_eq!(exact.cutoffs, quick.cutoffs, "{source}");
        let Some(bound) = quick.precision.bound() else {
            assert_eq!((exact.mean(), exact.least()), (quick.mean(), quick.least()), "{source}");
            continue;
        };
        quick_ones += 1;
        let gap_in_means = (&exact.mean().unwrap() - &quick.mean().unwrap()).abs().to_f64();
        if exact.certain().is_some() {
            assert!(gap_in_means <= bound, "{source}");
            continue;
        }
        assert!(bound < 1e-9 && gap_in_means < 1e-6, "{bound}, {gap_in_means}: {source}");
        assert!(exact.dist.outcomes().eq(quick.dist.outcomes()), "{source}");
        // Each gap is found in whole numbers, since it is far too small for floats to give.
        let (total, quick_total) = (exact.dist.total(), quick.dist.total());
        let gap = |((_, ways), (_, quick_ways)): (&(_, dice::Weight), &(_, dice::Weight))| {
            let [a, b] = [ways * quick_total, quick_ways * total];
            dice::quick::share(&if a > b { &a - &b } else { &b - &a }, &(total * quick_total))
        };
        let gaps: f64 = exact.dist.entries().iter().zip(quick.dist.entries()).map(gap).sum();
        assert!(gaps <= bound, "{gaps} passes {bound}: {source}");
    }
    quick_ones
}

fn battle(random: &mut Pcg64) -> String {
    let [a, d] = [(); 2].map(|()| random.random_range(8..14));
    let mut fire = |side: &str| {
        let all = [
            "count((#)d6, 5+)",
            "count((min(#, 4))d8, 6+) + count((max(0, # - 4))d6, 6)",
            "# div 3 + (d3 <= # mod 3)",
            "count((# + 2 * (turn == 0))d6, 4+)",
            "2 * count((#)d6, 6)",
            "count(explode((min(#, 2))d6, 6, 2), 5+)",
            "d3 - 1",
        ];
        all.choose(random).unwrap().replace('#', side)
    };
    let (by_a, by_d) = (fire("a"), fire("d"));
    let next = [
        format!("{{a: max(0, a - ({by_d})), d: max(0, d - ({by_a})), turn: TURN}}"),
        format!("{{a: a - ({by_d}), d: d - ({by_a}), turn: TURN}}"),
        format!("(let h = {by_d}; {{a: a - min(a, h), d: clamp(d - ({by_a}), 0, 99), turn: TURN}})"),
        format!("{{a: max(0, a - min(2, {by_d})), d: max(0, d - ({by_a})), turn: TURN}}"),
        format!("(let left = max(0, d - ({by_a})); {{d: left, a: if left == 0 then a else max(0, a - ({by_d}))}})"),
    ];
    let next = next.choose(random).unwrap().replace("TURN", ["0", "min(turn + 1, 3)"].choose(random).unwrap());
    let also = ["false", "turn == 3", "a <= 2", "d >= 3 * a"].choose(random).unwrap();
    let start = ["", " + d2"].choose(random).unwrap();
    format!(
        "def fight = loop {{a: {a}{start}, d: {d}, turn: 0}} until a <= 0 or d <= 0 or {also} next {next}
        let end = fight
        end.a * 100 + end.d; rounds(fight); mean(end.a); chance(end.d <= 0) > 50%; count(repeat(3, fight.a), 0)
        (let last = fight; given last.a >= last.d; last.a)"
    )
}

/// Rounds with phases, a third track, a clock or a test of morale, and perhaps a choice of when to stop.
fn engagement(random: &mut Pcg64) -> String {
    let [a, d] = [(); 2].map(|()| random.random_range(7..11));
    let next = [
        "(let early = {a: a, d: max(0, d - count((min(a, 3))d6, 5+))}
          if early.d == 0 then early else {a: max(0, a - count((early.d)d6, 6)), d: max(0, early.d - count((a)d6, 6))})",
        "(let hits = count((a)d6, 4+); {d: max(0, d - count((hits)d6, 5+)), a: max(0, a - count((d)d6, 6))})",
        "(let hits = count((d)d6, 5+); {a: max(0, a - hits), x: min(2, x + (hits > 1)), d: max(0, d - count((a)d6, (5 + (x == 2))+))})",
        "{x: min(4, x + 1), a: max(0, a - count((if x > 1 then d else 1)d6, 5+)), d: max(0, d - count((a)d6, 6))}",
        "(let left = max(0, d - count((a)d6, 6)); {d: if left < d and 2d6 > left + 4 then 0 else left, a: max(0, a - count((d)d6, 6))})",
        "if x == 0 then {x: 1, d: max(0, d - count((a)d6, 5+))} else {x: 0, a: max(0, a - count((d)d6, 5+))}",
        "{a: max(0, a - count((d)d6, 6)), d: max(0, d - count((a)d6, 6) - (x > 0)), x: max(0, x + 1 - d3)}",
    ];
    let also =
        ["false", "x == 4", "(a < 4 and d6 > a)", "choose { \"On\" => false, \"Off\" => true } aim 3 * a - 2 * d"];
    let (next, also) = (next.choose(random).unwrap(), also.choose(random).unwrap());
    let x = ["0", "d3 - 1"].choose(random).unwrap();
    format!(
        "def fight = loop {{a: {a}, d: {d}, x: {x}}} until a == 0 or d == 0 or {also} next {next}
        let end = fight
        end.a * 100 + end.d * 10 + end.x; rounds(fight); mean(end.a)"
    )
}

/// One roll reads the whole state, and the runs are long.
fn attrition(random: &mut Pcg64) -> String {
    let [a, d] = [random.random_range(60..90), random.random_range(4..9)];
    let loss = ["d{0: 9998, 1: 3}", "d{0: 9000, 1: 6, 2: 1}"].choose(random).unwrap();
    format!(
        "def fight(from) = loop {{a: from, d: {d}}} until a <= 0 or d <= 0
          next (let lost = {loss}; {{a: a - (lost == 0 and d20 > min(a, d)), d: d - lost}})
        fight({a}).a; fight({a} + d3).d; fight({a} + 9).a; rounds(fight({a}))"
    )
}

fn sums(random: &mut Pcg64) -> String {
    let dice = random.random_range(400..900);
    let die = ["d6", "d{0, 0, 0, 1, 2}", "d{-1, 0, 0, 0, 0, 0, 1}", "d{0, 2, 3, 3, 3}", "d4 / 2 + d2"]
        .choose(random)
        .unwrap();
    format!(
        "def all = sum(repeat({dice}, {die}))
        all; all + d20 >= {dice}; mean(all); variance(all); most(all); if d2 == 1 then all else -all; floor(mean(all))
        (let total = all; given total mod 7 == 0; total)"
    )
}

#[test]
fn generated_mechanics_keep_within_their_bounds_and_have_the_same_outcomes() {
    for (write, seeds) in [(battle as fn(&mut Pcg64) -> String, 60), (engagement, 60), (attrition, 3), (sums, 12)] {
        let quick_ones: usize = (0..seeds).map(|seed| check(&write(&mut Pcg64::seed_from_u64(seed)))).sum();
        assert!(quick_ones as u64 > 2 * seeds, "{quick_ones} of {seeds} seeds");
    }
}

#[test]
fn what_would_make_much_of_a_small_error_is_worked_out_exactly() {
    for source in [
        "let total = 600d6; given total < 700; total",
        "2 ^ (600d6 div 20)",
        "chance(601d6 <= 2103) >= 50%",
        "1 / chance(600d6 == 3600)",
        "count(900d6, 6) >= 0",
    ] {
        assert_eq!(check(source), 0, "{source}");
    }
    assert_eq!(results(&api::engine().quick(), "601d6").remove(0).unwrap().median().unwrap().to_string(), "2103");
}

#[test]
fn a_statistic_of_a_count_with_no_end_has_a_true_bound() {
    let rounds = "rounds(loop {a: 12, d: 12} until a == 0 or d == 0 next {a: max(0, a - count((d)d6, 6)), d: max(0, d - count((a)d6, 6))})";
    assert_eq!(check(&format!("mean({rounds}); variance({rounds}); variance(rounds_to(500, d6 - 1))")), 3);
}

#[test]
fn a_battle_that_may_never_end_is_still_a_mistake() {
    let source = "loop {a: 12, d: 12} until a == 0 or d == 0 next {a: max(0, a - count((d - 1)d6, 6)), d: max(0, d - count((a - 1)d6, 6))}";
    assert!(results(&api::engine().quick(), source).remove(0).unwrap_err().contains("never"));
}

/// The chances are those of aacalc2 2.0.25.
#[test]
fn the_largest_battles() {
    for (k, wins) in [(2, 0.798308304), (5, 0.912153584), (10, 0.973298964)] {
        let [attacker, defender] = [
            format!("Infantry,{}\nArtillery,{}\nTank,{}\nFighter,{}\nBomber,{k}", 10 * k, 3 * k, 4 * k, 2 * k),
            format!("Infantry,{}\nTank,{}\nFighter,{}", 14 * k, 2 * k, 2 * k),
        ];
        let study = Study::built_in("axis-and-allies").with("attacker", attacker).with("defender", defender);
        let all: Vec<_> = api::engine()
            .quick()
            .open(&study)
            .unwrap()
            .results()
            .into_iter()
            .map(|entry| entry.odds.unwrap())
            .collect();
        assert!((all[0].mean().unwrap().to_f64() - wins).abs() < 1e-9);
        assert!(all.iter().all(|odds| odds.precision.bound().unwrap() < 1e-9));
    }
}

#[test]
fn a_rolled_number_of_dice_keeps_within_its_bound_and_keeps_its_gaps() {
    for die in ["d6", "d{0, 0, 1, 3}", "d{-2, 0, 5}", "2 * d3"] {
        assert_eq!(check(&format!("sum(repeat(d20 + 690, {die}))")), 1, "{die}");
    }
}
