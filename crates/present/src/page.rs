//! The top of a page: its title, its form and the answer in a sentence.

use crate::answer::{in_brief, paragraph};
use crate::{Style, Text, notices, quick};
use dice::Limit;
use engine::Case;
use lang::{Fault, Span};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use study::FormGroup;
use study::report::{Entry, Part};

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
    pub faults: Vec<Fault>,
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
        let mut faults: Vec<Fault> = Vec::new();
        for fault in of_results.chain(of_paragraphs).chain(&mechanic.warnings) {
            // The reader of a finished page does not see the places that tell such faults apart.
            let is_said =
                |known: &Fault| mechanic.title().is_some() && !known.is_warning() && known.message == fault.message;
            if !faults.iter().any(|known| known == fault || is_said(known)) {
                faults.push(fault.clone());
            }
        }
        if case.has_too_many_views() {
            faults.push(Fault::warning(Span::default(), Limit::Views.to_string()));
        }
        faults.extend(notices(case));
        let inputs = mechanic.inputs.iter().map(|input| input.name.clone());
        let defs = mechanic.defs.iter().map(|def| def.name.to_string());
        let names = mechanic.names.iter().map(|name| name.text.to_string());
        let briefly = |entries: &[Entry], most: usize| -> Vec<Text> {
            entries.iter().filter_map(|entry| in_brief(entry, style)).take(most).collect()
        };
        let within = case.paragraphs_within();
        let write =
            |parts: &[Part], written| quick::written(within, style, |style| Some(paragraph(parts, style, written)));
        let answer = match &answer {
            Some(Ok(parts)) => [
                Vec::from_iter(write(parts, Style::headline)),
                differences(case),
                briefly(&case.typed_results(), usize::MAX),
            ]
            .concat(),
            _ => briefly(&results, RESULTS_IN_AN_ANSWER),
        };
        let mut notes: Vec<Text> = notes.iter().flatten().filter_map(|parts| write(parts, Style::said)).collect();
        let bounds = results.iter().filter_map(|entry| entry.odds.as_ref().ok()?.within());
        notes.extend(bounds.chain(within).reduce(f64::max).map(quick::note));
        Self {
            about: mechanic.about.clone(),
            credit: mechanic.credit.clone(),
            answer,
            notes,
            faults,
            has_results: results.iter().any(|entry| entry.odds.is_ok()),
            names: inputs.chain(defs).chain(names).collect(),
            ..Self::form_only(case)
        }
    }

    /// Works out no result.
    pub fn form_only(case: &Case) -> Self {
        let strays = case.stray_settings().into_iter().map(String::from).collect();
        Self {
            title: case.mechanic().title().map(String::from),
            form: case.form(),
            strays,
            has_results: true,
            ..Self::default()
        }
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

/// A form with two sides may fold one away, so its answer names all in which they differ.
fn differences(case: &Case) -> Vec<Text> {
    let sentence = |(heading, changes): (Option<String>, Vec<words::variants::Change>)| {
        let changes: Vec<String> = changes.iter().map(ToString::to_string).collect();
        let under = heading.map(|heading| format!(" under “{heading}”")).unwrap_or_default();
        Text::from(format!("What differs{under} — {}.", changes.join("; ")))
    };
    case.differences().into_iter().map(sentence).collect()
}
