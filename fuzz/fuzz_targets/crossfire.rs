//! Any text as Crossfire's notation, alone and in a list.
#![no_main]

libfuzzer_sys::fuzz_target!(|typed: &str| {
    if let Ok(rolls) = lang::crossfire::read(typed) {
        assert!(!rolls.is_empty() && rolls.iter().all(|roll| !(roll.half && roll.sixes_only)));
    }
    let list = lang::Mechanic::read("param rolls = [\"3d6\"] as crossfire").expect("it is sound");
    _ = list.inputs[0].read(typed);
});
