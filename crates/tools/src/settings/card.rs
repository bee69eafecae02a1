//! The best few settings, each a tap from being a what-if.

use super::{Candidate, Goal, Settings};
use dice::limits::{WHAT_IFS, with_commas};
use study::Key;
use views::prelude::*;

/// A goal is met to within 4 points of a chance, or a tenth of an amount.
const NEAR: f64 = 0.1;

/// The view that sets a what-if against the original.
const COMPARISON: &str = "whatif";

impl Goal {
    fn said(&self, figure: &Number, style: Style) -> Text {
        let (subject, is_a_chance) = (&self.figure.pick.subject, self.figure.is_a_chance());
        let unit = if is_a_chance { String::new() } else { subject.unit_after(figure) };
        say![format!("“{}” ", self.figure.name), style.as_a_share().headline(figure, is_a_chance), unit]
    }
}

impl Candidate {
    fn name(&self) -> String {
        if self.words.is_empty() { "the present settings".into() } else { listed(&self.words, "and") }
    }
}

impl Finding for Settings {
    fn card(&self, context: &Context) -> Card {
        let (goals, best) = (&self.goals, &self.best[0]);
        let wanted = Text::join(goals.iter().map(|goal| goal.said(&goal.aim, context.style)), "; ");
        let is_met = goals.iter().zip(&best.figures).all(|(goal, figure)| goal.miss(figure).abs() <= NEAR);
        let heading = match (is_met, self.has_tried_all) {
            (true, _) => format!("The nearest: {}.", best.name()),
            (false, true) => format!("No setting comes close. The nearest: {}.", best.name()),
            (false, false) => format!("No setting that was tried comes close. The nearest: {}.", best.name()),
        };
        let section = |candidate: &Candidate| {
            let figures = goals
                .iter()
                .zip(&candidate.figures)
                .map(|(goal, figure)| goal.said(figure, context.style(&goal.figure.pick.subject)));
            let action = self.what_if.as_ref().filter(|_| !candidate.changes.is_empty()).map(|what_if| {
                let changes = candidate.changes.iter().map(|(key, value)| (what_if.key(key), Some(value.clone())));
                let settings = changes.chain([(Key::of_view(COMPARISON, "open"), Some("true".into()))]).collect();
                Action {
                    label: "Make it a what-if".into(),
                    change: Change::Set { settings, leads_to: Some(COMPARISON.into()) },
                }
            });
            Section {
                heading: capital(&candidate.name()),
                lines: vec![say![Text::join(figures, "; "), "."]],
                action,
                ..Section::default()
            }
        };
        let (count, inputs) = (
            with_commas(&self.tried.to_string()),
            listed(&self.inputs.iter().map(|label| input(label)).collect::<Vec<_>>(), "and"),
        );
        let mut notes = vec![Text::from(match self.has_tried_all {
            true => format!("All {count} settings of {inputs} were tried."),
            false => format!(
                "{count} settings of {inputs} were tried, going on from the best so far. One far from the present settings may be nearer still."
            ),
        })];
        notes.extend(
            self.what_if
                .is_none()
                .then(|| say![format!("There are {WHAT_IFS} what-ifs already. Remove one to try any of these.")]),
        );
        let left_out = views::pairs::named(self.left_out.iter());
        notes.extend(
            (!left_out.is_empty()).then(|| say![format!("These start from the original, and not from {left_out}.")]),
        );
        let hint = if is_met { "" } else { " Try another input, or let it change one more." };
        Card {
            finding: Some((&heading).into()),
            sentences: vec![heading.into(), say!["Wanted: ", wanted, ".", hint]],
            sections: self.best.iter().map(section).collect(),
            notes,
            starts_with_its_options: true,
            ..Card::default()
        }
    }
}
