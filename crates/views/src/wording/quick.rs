//! How quick figures are marked. They are shown as percentages, with no fractions.

use super::style::Style;
use card::{Card, Text};
use dice::Precision;

/// A figure that is no chance, such as a large average, may have a wider bound than a chance has.
pub fn note(within: f64) -> Text {
    let places = (-within.log10()).floor().max(0.0) as usize;
    let others = match within > dice::limits::QUICK_BOUND {
        true => format!(", and each other figure to within {:.places$}", 0.1f64.powi(places as i32)),
        false => String::new(),
    };
    format!("Quick figures, worked out in decimals. Each chance is right to within one in a billion{others}.").into()
}

/// A text whose figures have this precision.
pub fn written(precision: Precision, style: Style, write: impl FnOnce(Style) -> Option<Text>) -> Option<Text> {
    let within = precision.bound();
    let mut text = write(if within.is_some() { style.as_a_share() } else { style })?;
    if within.is_some() {
        text.drop_fractions();
    }
    Some(text)
}

/// Takes the fractions from a card whose figures have this bound, and says so.
pub fn mark(card: &mut Card, within: f64) {
    let lines = card.sections.iter_mut().flat_map(|section| &mut section.lines);
    card.sentences.iter_mut().chain(&mut card.notes).chain(lines).for_each(Text::drop_fractions);
    card.table.iter_mut().flat_map(|table| &mut table.rows).flatten().for_each(|cell| cell.run.exact = None);
    card.notes.push(note(within));
}
