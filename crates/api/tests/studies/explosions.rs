//! Explosions with no stated depth, against the closed forms of the real rule.

use super::*;

fn only(source: &str) -> Rc<Odds> {
    odds(&Study::of_source(format!("show \"x\" = {source}")), "x")
}

fn refusal(source: &str) -> String {
    let engine = api::engine();
    engine.open(&Study::of_source(source)).unwrap().results().remove(0).odds.unwrap_err().message
}

#[test]
fn the_average_is_that_of_the_rule_with_no_end() {
    // A die that explodes with a chance of p is rolled 1 / (1 - p) times.
    for (source, wanted) in [
        ("explode(d6, 2+)", 21.0),
        ("explode(3d6, 6)", 12.6),
        ("count(explode(10d6, 4+), 4+)", 10.0),
        ("explode(d20, 2+)", 210.0),
        ("explode(10d6, 2+)", 210.0),
        ("explode(100d6, 6)", 420.0),
        ("size(explode((d6)d6, 6))", 4.2),
        ("0 - explode(d2, 2)", -3.0),
        ("count(explode(reroll(5d6, 1), 6), 6)", 35.0 / 29.0),
        ("(let r = explode(2d6, 6); count(r, 5+) - count(r, 1))", 0.4),
        ("explode(d6, 6) >= 61", 6f64.powi(-10)),
        ("highest(explode(d2, 2))", 1.5),
    ] {
        let odds = only(source);
        let found = odds.mean().unwrap().to_f64();
        assert!((found - wanted).abs() < 1e-10 * wanted.abs().max(1.0), "{source}: {found}");
        assert!(odds.precision.bound().is_some_and(|bound| bound <= 1e-9) && odds.cutoffs.is_empty(), "{source}");
    }
}

#[test]
fn each_chance_is_within_its_bound_and_no_end_is_claimed() {
    let odds = only("count(explode(d6, 2+), 2+)");
    for run in 0..150 {
        let found = odds.dist.chance(|own| own.number() == Some(run.into())).to_f64();
        assert!((found - (5f64 / 6.0).powi(run as i32) / 6.0).abs() <= odds.precision.bound().unwrap());
    }
    assert_eq!((odds.least().unwrap().to_string(), odds.most()), ("0".into(), None));
    assert_eq!(only("explode(d6, 6) - explode(d6, 6)").least(), None);
    assert_eq!(only("min(explode(d6, 6), 20)").most().unwrap().to_string(), "20");
}

#[test]
fn a_stated_depth_stays_exact() {
    let odds = only("explode(d2, 2, 2)");
    assert_eq!((odds.mean().unwrap().to_string(), odds.precision.bound()), ("21/8".into(), None));
}

#[test]
fn an_explosion_that_cannot_end_is_refused() {
    for source in ["explode(d6, 1+)", "explode(d1, 1)"] {
        assert!(refusal(source).contains("for ever"), "{}", refusal(source));
    }
}

#[test]
fn the_forms_have_no_hidden_end() {
    let study = built_in("dice-pool", "dice=30&sides=4&need=3&explodes=true");
    let hits = odds(&study, "Hits");
    assert!((hits.mean().unwrap().to_f64() - 20.0).abs() < 1e-9 && hits.most().is_none());
}
