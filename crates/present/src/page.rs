//! The top of a page: its title, its form and the answer in a sentence.

use crate::{Style, Text, notices};
use dice::Limit;
use engine::Case;
use lang::{Diagnostic, Span};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use study::report::{Entry, Part};
use study::{FormGroup, Odds, Outcome};

const RESULTS_IN_AN_ANSWER: usize = 4;

/// All of a page but its views.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    /// The rule's `title`.
    pub title: Option<String>,
    /// Its `about` paragraphs.
    pub about: Vec<String>,
    /// Its `credit`.
    pub credit: Option<String>,
    /// Its inputs.
    pub form: Vec<FormGroup>,
    /// The sentences at the top.
    pub answer: Vec<Text>,
    /// The remarks at the foot.
    pub notes: Vec<Text>,
    /// The settings that name no input of the rule.
    pub strays: Vec<String>,
    /// The faults of its results, then its warnings.
    pub diagnostics: Vec<Diagnostic>,
    /// At least one result was worked out.
    pub has_results: bool,
    /// The names that the rule defines, for the editor to offer.
    pub names: BTreeSet<String>,
}

impl Page {
    /// Works out every result, the answer and the notes.
    pub fn of(case: &Case) -> Self {
        let mechanic = case.mechanic();
        let style = Style::of(&case.study);
        let results = case.results();
        let answer = case.answer();
        let notes = case.notes();
        let of_results = results.iter().filter_map(|entry| entry.odds.as_ref().err());
        let of_paragraphs = answer.iter().chain(&notes).filter_map(|note| note.as_ref().err());
        let mut diagnostics: Vec<Diagnostic> = Vec::new();
        for diagnostic in of_results.chain(of_paragraphs).chain(&mechanic.warnings) {
            if !diagnostics.contains(diagnostic) {
                diagnostics.push(diagnostic.clone());
            }
        }
        if case.has_too_many_views() {
            diagnostics.push(Diagnostic::warning(Span::default(), Limit::Views.to_string()));
        }
        diagnostics.extend(notices(case));
        let inputs = mechanic.inputs.iter().map(|input| input.name.clone());
        let defs = mechanic.defs.iter().map(|def| def.name.to_string());
        let names = mechanic.names.iter().map(|name| name.text.to_string());
        Self {
            about: mechanic.about.clone(),
            credit: mechanic.credit.clone(),
            answer: match &answer {
                Some(Ok(parts)) => vec![paragraph(parts, style)],
                _ => results.iter().filter_map(|entry| in_brief(entry, style)).take(RESULTS_IN_AN_ANSWER).collect(),
            },
            notes: notes.iter().flatten().map(|parts| paragraph(parts, style)).collect(),
            diagnostics,
            has_results: results.iter().any(|entry| entry.odds.is_ok()),
            names: inputs.chain(defs).chain(names).collect(),
            ..Self::form_only(case)
        }
    }

    /// Works out no result.
    pub fn form_only(case: &Case) -> Self {
        let strays = case.stray_settings().into_iter().map(String::from).collect();
        Self { title: case.mechanic().title.clone(), form: case.form(), strays, has_results: true, ..Self::default() }
    }

    /// Every control of the form.
    pub fn controls(&self) -> impl Iterator<Item = &study::Control> {
        self.form.iter().flat_map(|group| &group.controls)
    }

    /// Whether any of them cannot be read.
    pub fn has_bad_input(&self) -> bool {
        self.controls().any(|control| control.fault.is_some())
    }
}

fn paragraph(parts: &[Part], style: Style) -> Text {
    let runs = parts.iter().map(|part| match part {
        Part::Text(text) => text.into(),
        Part::Figure { value, is_chance } => style.outcome(value, *is_chance),
    });
    Text(runs.collect())
}

fn in_brief(Entry { subject, odds }: &Entry, style: Style) -> Option<Text> {
    let odds = odds.as_ref().ok()?;
    let style = style.estimated(odds.trials.is_some());
    let ranged = |odds: &Odds, subject| {
        let mean = odds.mean()?;
        let least = style.outcome(odds.least()?, false);
        Some(match odds.most() {
            _ if style.is_estimate => say![style.counted(&mean, subject), " on average"],
            Some(most) => {
                say![style.counted(&mean, subject), " on average, from ", least, " to ", style.outcome(most, false)]
            }
            None => say![style.counted(&mean, subject), " on average, from ", least, " with no limit"],
        })
    };
    let fields: Option<Vec<_>> = odds
        .fields()
        .iter()
        .map(|name| {
            Some(say![
                format!("{} ", name.replace('_', " ")),
                style.figure(&odds.field(name)?.mean()?, subject.is_chance)
            ])
        })
        .collect();
    let said = match (odds.certain().filter(|_| !style.is_estimate), fields) {
        _ if odds.is_yes_or_no() => say!["a chance of ", style.chance(&odds.mean()?)],
        (Some(Outcome::Number(number)), _) => style.counted(number, subject),
        (certain, Some(fields)) if !fields.is_empty() => {
            say![if certain.is_some() { "" } else { "on average, " }, Text::join(fields, ", ")]
        }
        (Some(outcome), _) => say![format!("always {outcome}")],
        _ if odds.is_numeric() => ranged(odds, subject)?,
        _ => {
            let most = odds.dist.entries().iter().map(|(_, ways)| ways).max()?;
            let likeliest: Vec<_> = odds
                .dist
                .entries()
                .iter()
                .filter(|(_, ways)| ways == most)
                .map(|(outcome, _)| format!("“{outcome}”"))
                .collect();
            let chance = style.chance(&dice::Number::share(most, odds.dist.total()));
            match likeliest.len() {
                1 => say![format!("the likeliest is {}, at ", likeliest[0]), chance],
                2..=4 => {
                    say![format!("the likeliest are {}, at ", study::prose::listed(&likeliest, "and")), chance, " each"]
                }
                many => say![format!("{many} outcomes are the likeliest, at "), chance, " each"],
            }
        }
    };
    Some(say![
        format!("{}: ", subject.name),
        said,
        if style.is_estimate { " (an estimate, by simulation)." } else { "." }
    ])
}
