//! The compressed form of a whole study.

use super::digits::{self, DICTIONARY};
use super::{Fault, from_texts, pairs};
use crate::Study;

pub const MARK: &str = "z/";

pub fn write(study: &Study) -> String {
    let (id, pairs) = pairs(study);
    let texts = [id.into()].into_iter().chain(pairs.flat_map(|(key, value)| [key, value.into()]));
    format!("{MARK}{}", digits::write(texts, DICTIONARY))
}

pub fn read(body: &str) -> Result<Study, Fault> {
    from_texts(&digits::read(&body[MARK.len()..], DICTIONARY)?)
}
