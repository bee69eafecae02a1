//! One throw of a result's dice.

use super::Rolled;
use eval::Thrown;
use lang::notation::Shots;
use study::Key;
use views::prelude::*;

impl Finding for Rolled {
    fn card(&self, context: &Context) -> Card {
        let Self { subject, throw, seed } = self;
        let lines = throw.dice.iter().map(line).map(Text::from).collect();
        let key = Key::of_view(&context.spec.view.id, "seed");
        let change = Change::of(key, Some((seed % 1_000_000_000 + 1).to_string()));
        let outcome = counted(&throw.outcome, subject.unit.as_deref());
        Card {
            title: format!("One throw of “{}”", subject.name),
            sentences: vec![say![format!("This throw comes to: {outcome}.")]],
            sections: vec![Section { heading: "The dice".into(), lines, ..Section::default() }],
            actions: vec![Action { label: "Roll it again".into(), change }],
            ..Card::default()
        }
    }
}

fn line(thrown: &Thrown) -> String {
    let rolled = |dice: &str, faces: &[Outcome]| match faces {
        [] => format!("{dice}: no dice"),
        _ => format!("{dice}: {}", faces.iter().map(Outcome::to_string).collect::<Vec<_>>().join(", ")),
    };
    let named = |name: &str, outcome: &Outcome| format!("So “{name}” is {}.", without_blanks(outcome));
    match thrown {
        Thrown::Dice(dice, faces) => rolled(dice, faces),
        Thrown::Shots(Shots { count, sides, need }, faces) => {
            rolled(&format!("{count}d{sides}, hitting on {need}+"), faces)
        }
        Thrown::RolledAgain(faces) => rolled("the dice that are rolled again", faces),
        Thrown::Chosen { is_ours, name, taken } => {
            let who = if *is_ours { "You choose" } else { "The opponent chooses" };
            rolled(format!("{who} {}", name.replace('_', " ")).trim_end(), taken)
        }
        Thrown::Total(total) => named("So far", total),
        Thrown::State(state) => named("Now", state),
        Thrown::Named(name, outcome) => named(name, outcome),
        Thrown::Round(round) => format!("Round {round}"),
        Thrown::Again => "That is rolled again.".into(),
        Thrown::AndSoOn => "And so on.".into(),
    }
}

/// A row's empty cell has nothing to say.
fn without_blanks(outcome: &Outcome) -> Outcome {
    let Outcome::Record(fields) = outcome else { return outcome.clone() };
    let is_blank = |value: &Outcome| matches!(value, Outcome::Label(label) if label.text.is_empty());
    Outcome::Record(fields.iter().filter(|(_, value)| !is_blank(value)).cloned().collect())
}
