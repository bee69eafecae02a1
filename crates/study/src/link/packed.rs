//! The compressed form: lengths and texts, deflated, in letters and digits.

use super::{Fault, from_pairs, pairs};
use crate::Study;
use dice::limits::LINK_BYTES;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

pub const MARK: &str = "z/";

/// Deflate's preset dictionary. Every link of version 1 needs these very bytes.
const DICTIONARY: &[u8] = include_bytes!("dictionary-v1.txt");

/// Base 64 needs two more characters, and forums eat all the candidates.
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BYTES_IN_A_GROUP: usize = 8;
const DIGITS_IN_A_GROUP: usize = 11;

pub fn write(study: &Study) -> String {
    let (id, pairs) = pairs(study);
    let plain: String = [id]
        .into_iter()
        .chain(pairs.flat_map(|(key, value)| [key, value]))
        .map(|text| format!("{}:{text}", text.len()))
        .collect();
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(9, -15, 0)));
    let mut deflated = Vec::new();
    compress_to_output(&mut compressor, DICTIONARY, TDEFLFlush::Sync, |_| true);
    compress_to_output(&mut compressor, plain.as_bytes(), TDEFLFlush::Finish, |bytes| {
        deflated.extend_from_slice(bytes);
        true
    });
    deflated.resize(deflated.len().next_multiple_of(BYTES_IN_A_GROUP), 0);
    let digits = deflated.chunks(BYTES_IN_A_GROUP).flat_map(|group| {
        let number = group.iter().fold(0, |number, byte| number << 8 | u64::from(*byte));
        (0..DIGITS_IN_A_GROUP as u32)
            .rev()
            .map(move |place| char::from(DIGITS[(number / 62u64.pow(place) % 62) as usize]))
    });
    MARK.chars().chain(digits).collect()
}

pub fn read(body: &str) -> Result<Study, Fault> {
    // A stored block ahead of the stream stands in for a preset dictionary.
    let length = DICTIONARY.len() as u16;
    let mut deflated = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), DICTIONARY].concat();
    for group in body.as_bytes()[MARK.len()..].chunks(DIGITS_IN_A_GROUP) {
        let place = |digit: &u8| DIGITS.iter().position(|known| known == digit);
        let number =
            group.iter().try_fold(0u64, |number, digit| number.checked_mul(62)?.checked_add(place(digit)? as u64));
        deflated.extend(number.ok_or(Fault::Damaged)?.to_be_bytes());
    }
    let plain = decompress_to_vec_with_limit(&deflated, DICTIONARY.len() + LINK_BYTES)
        .map_err(|fault| if fault.status == TINFLStatus::HasMoreOutput { Fault::TooLarge } else { Fault::Damaged })?;
    let texts = str::from_utf8(&plain[DICTIONARY.len()..])
        .ok()
        .and_then(texts)
        .filter(|texts| texts.len() % 2 == 1)
        .ok_or(Fault::Damaged)?;
    from_pairs(texts[0], texts[1..].chunks(2).map(|pair| (pair[0].into(), pair[1].into())).collect())
}

fn texts(mut plain: &str) -> Option<Vec<&str>> {
    let mut texts = Vec::new();
    while !plain.is_empty() {
        let (length, rest) = plain.split_once(':')?;
        let (text, rest) = rest.split_at_checked(length.parse().ok()?)?;
        texts.push(text);
        plain = rest;
    }
    Some(texts)
}
