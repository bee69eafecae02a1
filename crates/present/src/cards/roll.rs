//! One throw of a result's dice.

use super::Context;
use crate::{Action, Card, Change, Section, Text};
use lang::Outcome;
use lang::prose::counted;
use study::report::Subject;
use study::{Throw, Thrown};

pub fn card(subject: &Subject, throw: &Throw, seed: u64, context: &Context) -> Card {
    let face = |outcome: &Outcome| outcome.to_string();
    let lines = throw.dice.iter().map(|thrown| match thrown {
        Thrown::Dice(dice, faces) if faces.is_empty() => format!("{dice}: no dice"),
        Thrown::Dice(dice, faces) => format!("{dice}: {}", faces.iter().map(face).collect::<Vec<_>>().join(", ")),
        Thrown::Named(name, outcome) => format!("So “{name}” is {}.", without_blanks(outcome)),
        Thrown::Round(round) => format!("Round {round}"),
        Thrown::Again => "That is rolled again.".into(),
        Thrown::AndSoOn => "And so on.".into(),
    });
    Card {
        title: format!("One throw of “{}”", subject.name),
        sentences: vec![say![format!("This throw comes to: {}.", counted(&throw.outcome, subject.unit.as_deref()))]],
        sections: vec![Section {
            heading: "The dice".into(),
            lines: lines.map(Text::from).collect(),
            ..Section::default()
        }],
        actions: vec![Action {
            label: "Roll it again".into(),
            change: Change::Set(format!("{}.seed", context.spec.id), Some((seed % 1_000_000_000 + 1).to_string())),
        }],
        ..Card::default()
    }
}

/// A row's empty cell has nothing to say.
fn without_blanks(outcome: &Outcome) -> Outcome {
    let Outcome::Record(fields) = outcome else { return outcome.clone() };
    Outcome::Record(fields.iter().filter(|(_, value)| !value.to_string().is_empty()).cloned().collect())
}
