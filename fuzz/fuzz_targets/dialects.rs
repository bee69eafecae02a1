//! Any text, through the dialects. A translation must be in our language, and a fault must point into the text.
#![no_main]

const STEPS: u64 = 200_000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let points_into_it = |fault: &lang::Fault| text.get(fault.span.range()).is_some();
    let reading = dialects::read(text);
    for read in reading.taken.into_iter().chain(reading.other.map(Ok)) {
        let Ok(translation) = read.inspect_err(|fault| assert!(points_into_it(fault))) else { continue };
        let engine = api::engine().with_budget(STEPS);
        let opened = engine.open(&study::Study::of_source(&translation.source)).expect("it has been checked");
        for fault in opened.results().iter().filter_map(|entry| entry.odds.as_ref().err()) {
            assert!(points_into_it(&translation.as_typed(fault)));
        }
    }
});
