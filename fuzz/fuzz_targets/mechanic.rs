//! Any text, through the parser, the evaluator and every plot, to a picture.
#![no_main]

use card::chart::Picture;
use study::Study;

const STEPS: u64 = 2_000_000;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let engine = api::engine().with_budget(STEPS);
    let plots = api::plots();
    let plot = plots[source.len() % plots.len()].declared;
    let mut study = Study::of_source(source).with("added.plot", plot.name);
    // Some plots have nothing to show without a what-if, and the rest lay one over their figures.
    if plot.needs_a_what_if || (source.len() / plots.len()).is_multiple_of(2) {
        study = study.with("page.if1.page.text", source.replace("d6", "d8").replace('3', "4"));
    }
    let opened = match engine.open(&study) {
        Ok(opened) => opened,
        Err(fault) => {
            assert!(source.get(fault.span.range()).is_some());
            return assert!(fault.fix.is_none_or(|fix| source.get(fix.span.range()).is_some()));
        }
    };
    opened.page();
    opened.what_if_answers();
    for odds in opened.results().into_iter().filter_map(|entry| entry.odds.ok()) {
        assert_eq!(&odds.dist.chance(|_| true) + &odds.rest(), 1.into());
    }
    for card in api::open_cards(&opened) {
        for picture in card.charts().map(|chart| Picture::of(chart, &Default::default())) {
            assert!(picture.svg().starts_with("<svg") && !picture.description().is_empty());
        }
    }
});
