//! What a mechanic's paragraphs, and the lines of its rows, say at one setting of the inputs.

use super::mechanic_at::{Counter, MechanicAt, Part, plain};
use card::difference::RowLine;
use dice::Number;
use eval::{Found, Item, Job};
use lang::{Kind, Note, Outcome, Piece, Setting};

impl MechanicAt<'_> {
    /// A paragraph with its figures worked out. `None` if it does not apply.
    pub fn paragraph(self, note: &Note, counter: Counter) -> Option<Found<Vec<Part>>> {
        match self.holds(note.when.as_ref(), counter) {
            Ok(true) => Some(self.agreeing_parts(note, counter)),
            Ok(false) => None,
            Err(fault) => Some(Err(fault)),
        }
    }

    /// A row's lines that apply, as one plain text. Its name ends at the first colon that the rule wrote.
    pub fn line(self, lines: &[Note], row: &Item) -> RowLine {
        let lines: Vec<_> = lines.iter().filter_map(|line| self.paragraph(line, Some(row))?.ok()).collect();
        let (mut name, mut text) = (None, String::new());
        for part in lines.join(&Part::Text(" ".into())) {
            if let Part::Text(written) = &part
                && let Some((last, _)) = written.split_once(':')
            {
                name.get_or_insert_with(|| text.clone() + last);
            }
            text += &match part {
                Part::Figure { value: Outcome::Number(number), .. } => number.typed(),
                part => plain(part),
            };
        }
        RowLine { name: name.unwrap_or_else(|| text.clone()), text }
    }

    fn agreeing_parts(self, note: &Note, counter: Counter) -> Found<Vec<Part>> {
        let mut parts = Vec::new();
        let mut is_one = false;
        for piece in &note.pieces {
            parts.push(match piece {
                Piece::Text(text) => Part::Text(after_a_figure(text, is_one)),
                Piece::Figure { is_chance, .. } => {
                    let part = self.part(piece, counter, Job::odds)?;
                    is_one = !is_chance && self.is_one(piece, &part);
                    part
                }
            });
        }
        Ok(parts)
    }

    /// An input is shown as it is typed, so a text or a percentage is not one.
    fn is_one(self, piece: &Piece, part: &Part) -> bool {
        match (piece.figure().map(|figure| &figure.kind), part) {
            (_, Part::Figure { value, .. }) => *value == Outcome::from(1),
            (Some(Kind::Input(input)), _) => {
                let is_percent =
                    matches!(&self.mechanic().inputs[*input].kind, lang::InputKind::Number(range) if range.is_percent);
                !is_percent
                    && (self.settings[*input] == Setting::Number(Number::ONE)
                        || self.settings[*input] == Setting::Text("1".into()))
            }
            _ => false,
        }
    }
}

/// The text that follows a figure, with the right half of each `{one|many}`. All else stays as its author wrote it.
fn after_a_figure(text: &str, is_one: bool) -> String {
    let mut pieces = text.split('{');
    let mut agreed = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (forms, rest) = piece.split_once('}').unwrap_or(("", piece));
        let (one, many) = forms.split_once('|').unwrap_or_default();
        agreed += if is_one { one } else { many };
        agreed += rest;
    }
    agreed
}
