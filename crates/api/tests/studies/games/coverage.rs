//! What the drawn inputs have left untried, so that nothing can be added to a page and go untested.

use super::*;
use card::Widget;
use lang::{InputKind, Piece};
use views::open::OpenStudy;

#[derive(Default)]
pub struct Coverage {
    /// The values that each input has been given while it was on the form. A field of rows counts as one input.
    values: BTreeMap<String, BTreeSet<String>>,
    choices: BTreeSet<(String, String)>,
    /// For each `show`, by the fixed words of its name, whether it has given a result.
    shows: BTreeMap<String, bool>,
}

impl Coverage {
    pub fn note(&mut self, opened: &OpenStudy) {
        for input in &opened.mechanic().inputs {
            self.values.entry(input.name.clone()).or_default();
        }
        for rows in opened.rows_forms() {
            for field in &rows.fields {
                self.values.entry(format!("{}[{}]", rows.input, field.name)).or_default();
            }
        }
        for control in opened.form().into_iter().flat_map(|group| group.controls) {
            let Some(input) = opened.input(&control.key.to_string()) else { continue };
            let name = match control.key.field() {
                Some(field) => format!("{}[{}]", field.input, field.name),
                // It may only be following the input that it is `like`.
                None if control.follows && opened.study.get(&control.key).is_none() => continue,
                None => control.key.to_string(),
            };
            if let (InputKind::Choice(_), Widget::One(choices)) = (&input.kind, control.widget) {
                self.choices.extend(choices.into_iter().map(|choice| (name.clone(), choice.value)));
            }
            self.values.entry(name).or_default().insert(control.value);
        }
        let names: Vec<String> = opened.results().into_iter().map(|entry| entry.subject.name).collect();
        for show in &opened.mechanic().shows {
            let words = |piece: &Piece| if let Piece::Text(text) = piece { text.to_string() } else { "*".into() };
            let pattern: String = show.pieces.iter().map(words).collect();
            let fits = |name: &String| {
                *name == pattern || (pattern.contains('*') && pattern.split('*').all(|words| name.contains(words)))
            };
            *self.shows.entry(pattern.clone()).or_default() |= names.iter().any(fits);
        }
    }

    pub fn gaps(&self) -> Vec<String> {
        let inputs = self.values.iter().filter(|(_, values)| values.len() < 2);
        let choices = self.choices.iter().filter(|(name, choice)| !self.values[name].contains(choice));
        let shows = self.shows.iter().filter(|(_, was_given)| !**was_given);
        (inputs.map(|(name, _)| format!("{name} is never varied")))
            .chain(choices.map(|(name, choice)| format!("{name} is never {choice}")))
            .chain(shows.map(|(name, _)| format!("{name} is never shown")))
            .collect()
    }
}
