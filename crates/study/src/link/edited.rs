//! The form for an edited built-in, in which each value is spelt as stretches of the built-in's text and what is new.

use super::{Fault, digits, from_texts, pairs};
use crate::{Rule, Study};
use dice::limits::LINK_BYTES;
use rulesets::Original;
use rustc_hash::FxHashMap;

/// A shorter stretch is as well left to the compression.
const SHORTEST_COPY: usize = 24;
/// The most that deflate can look back.
const DICTIONARY_BYTES: usize = 32_768;

/// `None` if the study is no built-in, and no edit of one.
pub fn write(study: &Study) -> Option<String> {
    let Original { ruleset, check, text } = study.original()?;
    let base = base(text);
    let mut starts = FxHashMap::default();
    for (at, stretch) in base.as_bytes().windows(SHORTEST_COPY).enumerate().rev() {
        starts.entry(stretch).or_insert_with(Vec::new).push(at);
    }
    let (id, pairs) = pairs(study);
    let mut texts = vec![if id == ruleset.id { String::new() } else { id.into() }];
    for (key, value) in pairs {
        texts.extend([key, spelt(value, &base, &starts)]);
    }
    let digits = digits::write(texts.into_iter(), dictionary(text));
    Some(format!("{}/{check}/{digits}", ruleset.id))
}

pub fn read(body: &str) -> Result<Study, Fault> {
    let [id, edition, digits] = body.split('/').collect::<Vec<_>>()[..] else { return Err(Fault::Damaged) };
    // The link has passed its check, so a text that is not known here is one that came later.
    let editions = rulesets::find(id).ok_or(Fault::Newer)?.editions;
    let source =
        editions.iter().find(|own| own.check == edition).ok_or(Fault::Newer)?.text().ok_or(Fault::NotLoaded)?;
    let mut texts = digits::read(digits, dictionary(source))?;
    let base = base(source);
    let mut room = LINK_BYTES;
    for value in texts.iter_mut().skip(2).step_by(2) {
        *value = written_out(value, &base, &mut room)?;
    }
    if let Some(first) = texts.first_mut().filter(|first| first.is_empty()) {
        *first = id.into();
    }
    let study = from_texts(&texts)?;
    match study.rule == Rule::BuiltIn(id.into()) && editions[0].check != edition {
        true if study.is_at_hand() => Ok(study.renewed_from(source)),
        true => Err(Fault::NotLoaded),
        false => Ok(study),
    }
}

fn dictionary(source: &str) -> &[u8] {
    &source.as_bytes()[..source.len().min(DICTIONARY_BYTES)]
}

/// The text, and then the text again with no spaces round its commas, which is how the grid spells a table.
fn base(source: &str) -> String {
    let squeezed = |line: &str| line.split(',').map(|cell| cell.trim_matches(' ')).collect::<Vec<_>>().join(",") + "\n";
    source.split('\n').map(squeezed).fold(source.into(), |text, line| text + &line)
}

/// `LENGTH:TEXT` for what is new, and `START+LENGTH;` for a stretch of the base.
fn spelt(value: &str, base: &str, starts: &FxHashMap<&[u8], Vec<usize>>) -> String {
    let new = |text: &str| if text.is_empty() { String::new() } else { format!("{}:{text}", text.len()) };
    let mut spelt = String::new();
    let [mut done, mut at] = [0, 0];
    while let Some(next) = value[at..].chars().next() {
        let alike = |start: &usize| {
            let pairs = value[at..].chars().zip(base.get(*start..)?.chars());
            Some((pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum::<usize>(), *start))
        };
        let candidates = value.as_bytes().get(at..at + SHORTEST_COPY).and_then(|stretch| starts.get(stretch));
        match candidates.into_iter().flatten().filter_map(alike).max() {
            Some((length, start)) => {
                spelt += &format!("{}{start}+{length};", new(&value[done..at]));
                at += length;
                done = at;
            }
            None => at += next.len_utf8(),
        }
    }
    spelt + &new(&value[done..])
}

fn written_out<'a>(mut spelt: &'a str, base: &'a str, room: &mut usize) -> Result<String, Fault> {
    let mut value = String::new();
    while !spelt.is_empty() {
        let (text, rest) = first_piece(spelt, base).ok_or(Fault::Damaged)?;
        *room = room.checked_sub(text.len()).ok_or(Fault::TooLarge)?;
        value += text;
        spelt = rest;
    }
    Ok(value)
}

fn first_piece<'a>(spelt: &'a str, base: &'a str) -> Option<(&'a str, &'a str)> {
    let (number, rest) = spelt.split_at(spelt.find([':', '+'])?);
    let number: usize = number.parse().ok()?;
    if let Some(new) = rest.strip_prefix(':') {
        return new.split_at_checked(number);
    }
    let (length, rest) = rest[1..].split_once(';')?;
    Some((base.get(number..)?.get(..length.parse().ok()?)?, rest))
}
