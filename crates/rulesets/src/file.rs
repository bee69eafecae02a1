//! The layout of a page's file: a header of comments, an empty line, and then the page's text. `build.rs` shares this.

const KEYS: [&str; 5] = ["name", "question", "shelf", "place", "words"];

/// Each key of the header with its value, and the text.
pub fn parted(file: &str) -> (Vec<(&str, &str)>, &str) {
    let Some((head, text)) = file.split_once("\n\n") else { return (Vec::new(), file) };
    let entry = |line| str::strip_prefix(line, "# ")?.split_once(": ").filter(|(key, _)| KEYS.contains(key));
    head.lines().map(entry).collect::<Option<_>>().map_or((Vec::new(), file), |header| (header, text))
}

/// Tells a text from any other that it is likely to be taken for (FNV-1a).
pub fn mark(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |mark, byte| (mark ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
