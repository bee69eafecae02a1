//! Hostile mechanics are refused by name. The benchmark times the same list.

use super::*;
use study::Key;

#[test]
fn each_hostile_mechanic_meets_its_limit() {
    let cases: Vec<serde_json::Value> = serde_json::from_str(&shared_file("tests/cases/hostile.json")).unwrap();
    let check = move || {
        for case in cases {
            let part = |part: &serde_json::Value| {
                part.as_str()
                    .map(String::from)
                    .unwrap_or_else(|| part[0].as_str().unwrap().repeat(part[1].as_u64().unwrap() as usize))
            };
            let source: String = case["parts"].as_array().unwrap().iter().map(part).collect();
            // A small budget reaches the limit on work sooner, and changes no other.
            let engine = api::engine().with_budget(dice::limits::STEPS / 4);
            let fault = engine
                .open(&Study::of_source(source))
                .and_then(|case| case.results().remove(0).odds)
                .map(drop)
                .unwrap_err();
            assert!(fault.message.contains(case["says"].as_str().unwrap()), "{}: {}", case["name"], fault.message);
        }
    };
    std::thread::Builder::new().stack_size(64 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn what_is_too_dear_to_be_exact_can_be_estimated() {
    let study =
        Study::of_source("show \"Wins\" = count(pair_off(300d20, 300d20), 0+) + count(pair_off(300d20, 300d20), < 0)");
    let engine = api::engine().with_budget(dice::limits::STEPS / 4);
    assert!(engine.open(&study).unwrap().results()[0].odds.as_ref().unwrap_err().is_limit());
    let estimate = engine.open(&study.with(Key::ESTIMATE, "true")).unwrap().results().remove(0).odds.unwrap();
    assert!(estimate.precision.trials().unwrap() >= 100 && (estimate.mean().unwrap().to_f64() - 300.0).abs() < 25.0);
}

#[test]
fn the_docs_give_each_limit_as_its_message_does() {
    use dice::Limit::*;
    let docs = shared_file("docs/limits.md");
    for limit in [
        SourceSize,
        Nesting,
        Dice,
        Sides,
        NumberSize,
        Outcomes,
        LoopStates,
        ExplosionDepth,
        Results,
        SweepPoints,
        Trials,
        Memory,
        LinkSize,
        Views,
        TableSize,
        TableCells,
    ] {
        let message = limit.to_string();
        assert!(
            docs.contains(message.trim_start_matches("This passes the limit of ").trim_end_matches('.')),
            "{message}"
        );
    }
}
