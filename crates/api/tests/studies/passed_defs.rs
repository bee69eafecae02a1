//! A `def` that takes a `def`, a `for` over pairs, and options that are not always legal.

use crate::{agreed_mean, first_fault, mean};
use study::Study;

#[test]
fn a_def_that_is_passed_rolls_anew_and_reads_the_callers_names() {
    for (source, mean) in [
        ("def alike(def die) = die == die; alike(d6)", "1/6"),
        ("def alike(die) = die == die; alike(d6)", "1"),
        ("def lucky(def die) = reroll(die, 1); lucky(d4)", "23/8"),
        (
            "def twice(n, def step(x)) = step(step(n)); def grow(by) = twice(1, x => x * by); grow(2) + grow(3) + grow(d2)",
            "31/2",
        ),
        ("def twice(n, def step(x)) = step(step(n)); twice(1, x => twice(x, y => y + x))", "9"),
        ("def both(def join(a, b)) = join(d2, 10); both((a, b) => b - a)", "17/2"),
        ("def keen(def die) = (let a = die; given a > 1; a); keen(d3) + keen(d4)", "11/2"),
        (
            "def again(seen, def worth(x)) = choose { \"Keep\" => seen, \"Roll\" => d4 } aim x => worth(x)
          (let goal = d4; again(d4, x => x == goal) == goal)",
            "7/16",
        ),
        ("def average(def die) = mean(die); total(1..3, n => average((n)d3))", "12"),
    ] {
        assert_eq!(agreed_mean(source), mean, "{source}");
    }
}

#[test]
fn its_faults_are_found_and_its_growth_is_limited() {
    assert_eq!(first_fault("def f(def die) = dye + 1; 3").0, "dye");
    assert!(first_fault("def f(def die) = f(die)").1.contains("cannot use itself"));
    let doubling: String = (1..60).map(|n| format!("def f{n}(def x) = f{0}(x) + f{0}(x)\n", n - 1)).collect();
    assert!(first_fault(&format!("def f0(def x) = x\n{doubling}f59(d6)")).1.contains("limit"));
}

#[test]
fn a_for_runs_over_pairs() {
    let study = Study::of_source(
        "rows units { param name = \"\"; param dice = 1 } = \"\"\"\nname, dice\nFoot, 1\nHorse, 2\n\"\"\"
        show \"{a.name} beats {b.name}\" = (a.dice)d2 > (b.dice)d2 for a in units, b in units when a != b
        show \"{n} then {m}\" = 10 * n + m for n in 1..3, m in n..2",
    );
    let names: Vec<_> =
        api::engine().open(&study).unwrap().picks.iter().map(|pick| pick.subject.name.clone()).collect();
    assert_eq!(names, ["Foot beats Horse", "Horse beats Foot", "1 then 1", "1 then 2", "2 then 2"]);
    assert_eq!(["Foot beats Horse", "Horse beats Foot", "1 then 2"].map(|name| mean(&study, name)), ["0", "7/8", "12"]);
    assert!(first_fault("show \"x\" = a for a in 1..2, a in 1..3").1.contains("twice"));
    assert!(first_fault("show \"x\" = a for a in 1..100, b in 1..100").1.contains("200 results"));
}

#[test]
fn an_option_is_offered_only_when_it_is_legal() {
    for (source, mean) in [
        ("let r = d6; choose { \"Charge\" when r >= 5 => 10, \"Hold\" => 1 }", "4"),
        ("let gold = d3; choose n in 0..3 when n <= gold => 2 * n", "4"),
        ("let gold = d3; oppose n in 0..3 when n >= gold => 2 * n", "4"),
        ("let r = 2d2; choose some in up_to(2, r) when size(some) == 1 => sum(some)", "7/4"),
        (
            "(loop {left: 3, shots: 1, hits: 0} until left == 0 aim hits next choose {
            \"Shoot\" when shots > 0 => {left: left - 1, shots: 0, hits: hits + d6},
            \"Stab\" => {left: left - 1, hits: hits + 1} }).hits",
            "11/2",
        ),
    ] {
        assert_eq!(agreed_mean(source), mean, "{source}");
    }
    assert!(first_fault("choose { \"A\" when d6 > 3 => 1 }").1.contains("name this roll"));
    assert!(first_fault("let r = d6; choose { \"A\" when r > 3 => 1 }").1.contains("no options"));
}
