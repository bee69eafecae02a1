//! Each result in plain words.

use crate::{Card, Section};
use study::report::Entry;

pub fn card(entries: &[(Entry, Vec<String>)]) -> Card {
    let section = |(entry, sentences): &(Entry, Vec<String>)| Section {
        heading: entry.subject.name.clone(),
        lines: vec![sentences.join(" ").into()],
        ..Section::default()
    };
    Card { sections: entries.iter().map(section).collect(), ..Card::default() }
}
