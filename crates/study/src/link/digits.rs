//! Texts as letters and digits: each with its length, all deflated, in base 62.

use super::Fault;
use dice::limits::LINK_BYTES;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

/// Deflate's preset dictionary. Every link that was packed with it needs these very bytes.
pub const DICTIONARY: &[u8] = include_bytes!("dictionary-v1.txt");

/// Base 64 needs two more characters, and forums eat all the candidates.
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BYTES_IN_A_GROUP: usize = 8;
const DIGITS_IN_A_GROUP: usize = 11;

pub fn write(texts: impl Iterator<Item = String>, dictionary: &[u8]) -> String {
    let plain: String = texts.map(|text| format!("{}:{text}", text.len())).collect();
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(9, -15, 0)));
    let mut deflated = Vec::new();
    compress_to_output(&mut compressor, dictionary, TDEFLFlush::Sync, |_| true);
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
    digits.collect()
}

pub fn read(digits: &str, dictionary: &[u8]) -> Result<Vec<String>, Fault> {
    // A stored block ahead of the stream stands in for a preset dictionary.
    let length = dictionary.len() as u16;
    let mut deflated = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), dictionary].concat();
    for group in digits.as_bytes().chunks(DIGITS_IN_A_GROUP) {
        let place = |digit: &u8| DIGITS.iter().position(|known| known == digit);
        let number =
            group.iter().try_fold(0u64, |number, digit| number.checked_mul(62)?.checked_add(place(digit)? as u64));
        deflated.extend(number.ok_or(Fault::Damaged)?.to_be_bytes());
    }
    let plain = decompress_to_vec_with_limit(&deflated, dictionary.len() + LINK_BYTES)
        .map_err(|fault| if fault.status == TINFLStatus::HasMoreOutput { Fault::TooLarge } else { Fault::Damaged })?;
    str::from_utf8(&plain[dictionary.len()..]).ok().and_then(texts).ok_or(Fault::Damaged)
}

fn texts(mut plain: &str) -> Option<Vec<String>> {
    let mut texts = Vec::new();
    while !plain.is_empty() {
        let (length, rest) = plain.split_once(':')?;
        let (text, rest) = rest.split_at_checked(length.parse().ok()?)?;
        texts.push(text.into());
        plain = rest;
    }
    Some(texts)
}
