//! Bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A file's bytes as text, from UTF-8, UTF-16 with its mark, or an older encoding.
pub fn text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A table has few words to judge by, so the detector is told to lean towards Western Europe.
    let encoding = detector.guess(Some(b"uk"), Utf8Detection::Allow);
    // A byte order mark overrules the guess.
    encoding.decode(bytes).0.into()
}
