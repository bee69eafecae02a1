//! Any text as Crossfire's notation, alone and in a list.
#![no_main]

use lang::InputKind;

libfuzzer_sys::fuzz_target!(|typed: &str| {
    if let Ok(rolls) = lang::crossfire::read(typed) {
        assert!(!rolls.is_empty() && rolls.iter().all(|roll| !(roll.half && roll.sixes_only)));
    }
    _ = InputKind::List(Box::new(InputKind::Text { is_crossfire: true })).read(typed);
});
