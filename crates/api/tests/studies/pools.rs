//! Pools that are redone twice, or read by what they show. The figures come from listing every roll apart from the engine.

use super::*;

fn mean_of(source: &str) -> String {
    mean(&Study::of_source(format!("show \"It\" = ({source})")), "It")
}

#[test]
fn a_reroll_takes_the_bare_die() {
    assert_eq!(mean_of("reroll(reroll(d6, 1), 1)"), "287/72");
    assert_eq!(mean_of("reroll(explode(d6, 6, 1), 1)"), "329/72");
}

#[test]
fn a_target_may_be_rolled_after_its_pool() {
    assert_eq!(mean_of("let p = 12d10; let t = d10; count(p, t+) - count(p, 1)"), "27/5");
}

#[test]
fn a_target_may_come_from_the_pool_itself() {
    assert_eq!(mean_of("let p = 15d10; count(p, max(p))"), "76822681772067/40000000000000");
}

#[test]
fn two_pools_may_set_each_others_targets() {
    let face_to_face = "let a = 4d20; let b = 2d20
        let best_a = max([0, keep(a, 13-)]); let best_b = max([0, keep(b, 11-)])
        count(keep(a, 13-), > best_b) - count(keep(b, 11-), > best_a)";
    assert_eq!(mean_of(face_to_face), "1063853/800000");
}

#[test]
fn a_die_can_have_a_fraction_of_a_face() {
    assert_eq!(agreed_mean("d{0: 0.7, 1: 0.3}"), "3/10");
    // Of 17/6 faces, 1/2 show 6, two show 1 and 2, and 1/3 show 3.
    assert_eq!(agreed_mean("sum(2d{6: 1/2, 1..2, 3: 1/3, 9: 0})"), "84/17");
    assert!(first_fault("d{0: 1, 1: -0.5}").1.contains("-0.5"));
}
