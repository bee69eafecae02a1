//! Any text, through the parser, the evaluator and every open view, to a picture.
#![no_main]

use present::{Card, Page, Style};

const STEPS: u64 = 2_000_000;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let engine = engine::Engine::with_budget(STEPS);
    let plot = engine::PLOTS[source.len() % engine::PLOTS.len()].0;
    let case = match engine.open(&study::Study::of_source(source).with("added.plot", plot)) {
        Ok(case) => case,
        Err(fault) => {
            return assert!(
                source.get(fault.span.range()).is_some()
                    && fault.fix.is_none_or(|fix| source.get(fix.span.range()).is_some())
            );
        }
    };
    Page::of(&case);
    for odds in case.results().into_iter().filter_map(|entry| entry.odds.ok()) {
        assert_eq!(&odds.dist.chance(|_| true) + &odds.rest(), 1.into());
    }
    for view in case.views() {
        Card::of(&case.examine(&view, &mut |_| {}).report, Style::default())
            .chart
            .map(|chart| (chart.svg(), chart.description()));
    }
});
