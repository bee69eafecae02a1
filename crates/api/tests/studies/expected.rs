//! The figures that a page states of itself.

use study::Study;

fn unmet(study: &Study) -> Vec<String> {
    let engine = api::engine();
    api::unmet_expectations(&engine.open(study).unwrap()).into_iter().map(|fault| fault.message).collect()
}

#[test]
fn every_built_in_gives_those_that_it_states() {
    for ruleset in rulesets::all() {
        assert_eq!(unmet(&Study::built_in(ruleset.id)), [""; 0], "{}", ruleset.id);
    }
}

#[test]
fn a_figure_must_agree_as_far_as_it_is_written() {
    for (expectation, fault) in [
        ("mean(hits) = 4/3", None),
        ("mean(hits) = 1.33", None),
        ("chance(hits == 0) = 19.8%", None),
        ("mean(hits) = 2 with { dice: 6 }", None),
        ("mean(hits) = 1.34", Some("This comes to 1.333333333, and not to the 1.34 that is expected.")),
        ("chance(hits == 0) = 19.7%", Some("0.1975")),
        ("mean(hits) = 1", Some("comes to 4/3")),
        ("mean(hits) = 2 with { dice: 60 }", Some("out of range")),
        ("hits = 2", Some("the same on every roll")),
    ] {
        let source = format!("param dice = 4 in 1..9\ndef hits = count((dice)d6, 5+)\nexpect {expectation}");
        let unmet = unmet(&Study::of_source(source).with("dice", "9"));
        assert_eq!(unmet.len(), usize::from(fault.is_some()), "{expectation}: {unmet:?}");
        assert!(unmet.iter().zip(fault).all(|(own, fault)| own.contains(fault)), "{unmet:?}");
    }
}
