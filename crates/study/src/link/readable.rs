//! The form that a person can read and write: `rommel?factor=15`.

use super::{Fault, from_pairs, pairs};
use crate::Study;
use percent_encoding::{percent_decode_str, percent_encode_byte};

pub fn write(study: &Study) -> String {
    let (id, pairs) = pairs(study);
    // Markdown eats underscores, and no name holds a hyphen.
    let key = |key: &str| key.split('_').map(|part| encoded(part).replace('-', "%2D")).collect::<Vec<_>>().join("-");
    let pairs: Vec<_> = pairs.map(|(name, value)| format!("{}={}", key(&name), encoded(value))).collect();
    if pairs.is_empty() { id.into() } else { format!("{id}?{}", pairs.join("&")) }
}

fn encoded(text: &str) -> String {
    let mut encoded = String::new();
    for byte in text.bytes() {
        match byte {
            b' ' => encoded.push('+'),
            // Blogs turn `--` and `...` into other marks.
            b'-' | b'.' if !encoded.ends_with(char::from(byte)) => encoded.push(byte.into()),
            _ if byte.is_ascii_alphanumeric() => encoded.push(byte.into()),
            _ => encoded.push_str(percent_encode_byte(byte)),
        }
    }
    encoded
}

/// In a hand-made link a plus is a plus, as in `src=d6+2`.
pub fn read(body: &str, plus_is_space: bool) -> Result<Study, Fault> {
    let decoded = |text: &str| {
        let spaced = if plus_is_space { text.replace('+', " ") } else { text.into() };
        percent_decode_str(&spaced).decode_utf8().map(String::from).map_err(|_| Fault::Damaged)
    };
    let (id, query) = body.split_once('?').unwrap_or((body, ""));
    let pairs = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        Ok((decoded(&key.replace('-', "_"))?, decoded(value)?))
    });
    from_pairs(&id.trim_end_matches('/').to_ascii_lowercase(), pairs.collect::<Result<_, _>>()?)
}

/// Drops the end of a sentence, and any closing bracket that the link did not open.
pub fn without_punctuation(mut body: &str) -> &str {
    let count = |body: &str, marks: [&str; 2]| marks.iter().map(|mark| body.matches(mark).count()).sum::<usize>();
    // `3d6!` is an attempt at exploding dice, and gets its own message.
    let marks: &[char] = if body.starts_with("new") {
        &['.', ',', ';', ':', '?']
    } else {
        &['.', ',', ';', ':', '?', '!', '*', '\'', '"', '>']
    };
    for _ in 0..4 {
        body = body.trim_end_matches(marks);
        for (opening, closing) in [(["(", "%28"], [")", "%29"]), (["[", "%5B"], ["]", "%5D"])] {
            if count(body, closing) > count(body, opening) {
                body = body.strip_suffix(closing[0]).unwrap_or(body);
            }
        }
    }
    body
}
