//! Any text as a link. What opens must survive being written again.
#![no_main]

use study::link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // With its right check, a damaged body gets past the check to the unpacker.
    for text in [text.to_string(), format!("#/v1-{}/z/{text}", link::check(&format!("z/{text}")))] {
        if let Ok(opened) = link::read(&text) {
            assert_eq!(link::read(&link::write(&opened.study)), Ok(link::Opened { is_altered: false, ..opened }));
        }
    }
});
