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
