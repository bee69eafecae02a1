//! Each result in plain words.

use super::{ReadBack, Told};
use crate::prelude::*;

impl Finding for ReadBack {
    fn card(&self, _: &Context) -> Card {
        let section = |Told { entry, sentences }: &Told| Section {
            heading: entry.subject.name.clone(),
            lines: vec![sentences.join(" ").into()],
            ..Section::default()
        };
        Card { sections: self.0.iter().map(section).collect(), ..Card::default() }
    }
}
