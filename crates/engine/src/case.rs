//! A study that has been opened: its mechanic read, and its inputs set.

use crate::cache::{Bench, Engine};
use crate::pick::Pick;
use crate::{NOT_CONSTANT, Question};
use lang::{Diagnostic, Expr, Input, InputKind, Mechanic, NameId, Note, Piece, Setting, edit};
use std::collections::BTreeMap;
use std::rc::Rc;
use study::report::{Entry, Part};
use study::{Odds, Outcome, Rule, Study};

pub struct Case<'e> {
    pub study: Study,
    /// For each input, in order. One that cannot be read keeps its default.
    pub settings: Vec<Setting>,
    /// What is wrong with the inputs that cannot be read, by name.
    pub input_faults: BTreeMap<String, String>,
    /// The mechanic's inputs, with the choices that its tables now give.
    pub(crate) inputs: Vec<Input>,
    pub(crate) engine: &'e Engine,
    pub(crate) bench: Rc<Bench>,
    pub(crate) picks: Vec<Pick>,
}

impl Engine {
    pub fn open(&self, study: &Study) -> Result<Case<'_>, Diagnostic> {
        self.refill();
        self.open_within_budget(study)
    }

    pub(crate) fn open_within_budget(&self, study: &Study) -> Result<Case<'_>, Diagnostic> {
        let bench = self.bench(study.source())?;
        let mut input_faults = BTreeMap::new();
        let (mut inputs, mut settings) = (bench.mechanic.inputs.clone(), Vec::<Setting>::new());
        for input in &mut inputs {
            if let Some(table) = input.columns_of.and_then(|table| settings[table].table()) {
                input.kind = InputKind::columns(table);
                let read = input.kind.read(&input.kind.typed(&input.default));
                input.default = read.or(input.kind.read(&table.columns.texts[0])).unwrap_or(input.default.clone());
            }
            let read = study.get(&input.name).map(|typed| input.kind.read(typed)).transpose();
            settings.push(
                read.map_err(|fault| input_faults.insert(input.name.clone(), fault))
                    .ok()
                    .flatten()
                    .unwrap_or_else(|| input.usual(&settings).clone()),
            );
        }
        let mut case =
            Case { study: study.clone(), inputs, settings, input_faults, engine: self, bench, picks: Vec::new() };
        case.picks = case.all_picks()?;
        Ok(case)
    }
}

impl<'e> Case<'e> {
    pub fn mechanic(&self) -> &Mechanic {
        &self.bench.mechanic
    }

    /// Every result, at the present inputs.
    pub fn results(&self) -> Vec<Entry> {
        self.picks.iter().map(|pick| self.entry(pick)).collect()
    }

    /// Every result, with one input changed.
    pub fn results_with(&self, input: &str, typed: &str) -> Result<Vec<Entry>, Diagnostic> {
        Ok(self.engine.open_within_budget(&self.study.clone().with(input, typed))?.results())
    }

    /// Sets an input, and those that follow it and have no value of their own.
    pub(crate) fn change(&self, settings: &mut [Setting], input: usize, value: &Setting) {
        settings[input] = value.clone();
        for (at, other) in self.inputs.iter().enumerate().skip(input + 1) {
            if other.follows && other.like == Some(input) && self.study.get(&other.name).is_none() {
                self.change(settings, at, value);
            }
        }
    }

    /// The keys of the results that can share a chart, and whether they are labels.
    pub fn results_by_kind(&self) -> Vec<(Vec<String>, bool)> {
        let mut kinds: Vec<(_, Vec<String>)> = Vec::new();
        for pick in self.picks.iter().flat_map(|pick| self.split(pick)) {
            let odds = self.odds(&pick, &self.settings).ok();
            let shape = odds.map_or((false, false, false), |odds| {
                (
                    !odds.is_numeric(),
                    odds.is_yes_or_no(),
                    !self.mechanic().shows[pick.show].value.rolls && odds.certain().is_some(),
                )
            });
            let kind = (shape, pick.subject.unit, pick.subject.is_chance);
            match kinds.iter_mut().find(|(known, _)| *known == kind) {
                Some((_, keys)) => keys.push(pick.key),
                None => kinds.push((kind, vec![pick.key])),
            }
        }
        kinds.into_iter().map(|(((are_labels, ..), ..), keys)| (keys, are_labels)).collect()
    }

    /// The first `answer` that applies.
    pub fn answer(&self) -> Option<Result<Vec<Part>, Diagnostic>> {
        self.paragraphs(&self.mechanic().answers).next()
    }

    pub fn notes(&self) -> Vec<Result<Vec<Part>, Diagnostic>> {
        self.paragraphs(&self.mechanic().notes).collect()
    }

    /// The settings that name no input of the rule.
    pub fn stray_settings(&self) -> Vec<&str> {
        self.study
            .settings
            .keys()
            .map(String::as_str)
            .filter(|key| !key.contains('.') && self.mechanic().input(key).is_none())
            .collect()
    }

    /// The study as one `.dice` file, with its inputs and views written in.
    pub fn as_file(&self) -> String {
        let mut text = edit::with_defaults(self.mechanic(), &self.settings);
        let is_declared = !self.mechanic().views.is_empty();
        let views = self.all_views();
        if views.iter().any(|view| view.options != view.written) {
            for view in views {
                let is_written = is_declared && self.mechanic().views.iter().any(|written| written.id == view.id);
                let mut changed = view.options;
                changed.retain(|key, value| !is_written || view.written.get(key) != Some(value));
                if !changed.is_empty() {
                    text = edit::appended(&text, &edit::view(&view.id, &changed));
                }
            }
        }
        text
    }

    fn paragraphs<'a>(&'a self, notes: &'a [Note]) -> impl Iterator<Item = Result<Vec<Part>, Diagnostic>> {
        notes.iter().filter_map(|note| match self.holds(note.when.as_ref(), None) {
            Ok(false) => None,
            applies => Some(applies.and_then(|_| note.pieces.iter().map(|piece| self.part(piece, None)).collect())),
        })
    }

    pub(crate) fn part(&self, piece: &Piece, counter: Option<&(NameId, Outcome)>) -> Result<Part, Diagnostic> {
        Ok(match piece {
            Piece::Text(text) => Part::Text(text.clone()),
            Piece::Figure { value, is_chance } => match value.kind {
                lang::Kind::Input(input) if !is_chance => {
                    Part::Text(self.inputs[input].kind.typed(&self.settings[input]))
                }
                _ => Part::Figure { value: self.constant(value, counter)?, is_chance: *is_chance },
            },
        })
    }

    pub(crate) fn holds(&self, when: Option<&Expr>, counter: Option<&(NameId, Outcome)>) -> Result<bool, Diagnostic> {
        let Some(when) = when else { return Ok(true) };
        match self.constant(when, counter)? {
            Outcome::Bool(holds) => Ok(holds),
            other => {
                Err(Diagnostic::error(when.span, format!("What follows `when` must be true or false, not {other}.")))
            }
        }
    }

    pub(crate) fn constant(&self, expr: &Expr, counter: Option<&(NameId, Outcome)>) -> Result<Outcome, Diagnostic> {
        let odds = self.engine.odds(&self.bench, Question { expr, settings: &self.settings, counter }, false)?;
        odds.certain().cloned().ok_or_else(|| Diagnostic::error(expr.span, NOT_CONSTANT))
    }

    pub(crate) fn entry(&self, pick: &Pick) -> Entry {
        Entry { subject: pick.subject.clone(), odds: self.odds(pick, &self.settings) }
    }

    pub(crate) fn question<'a>(&'a self, pick: &'a Pick, settings: &'a [Setting]) -> Question<'a> {
        Question { expr: &self.mechanic().shows[pick.show].value, settings, counter: pick.counter.as_ref() }
    }

    pub(crate) fn odds(&self, pick: &Pick, settings: &[Setting]) -> Result<Rc<Odds>, Diagnostic> {
        let whole = self.engine.odds(
            &self.bench,
            self.question(pick, settings),
            self.study.get(Study::ESTIMATE) == Some("true"),
        )?;
        pick.narrowed(whole)
    }

    /// The same study with more results, one for each of these expressions, and no others.
    pub(crate) fn with_results(&self, expressions: &[String]) -> Result<Case<'e>, Diagnostic> {
        let unplaced = |fault: Diagnostic| Diagnostic { span: lang::Span::default(), fix: None, ..fault };
        let shows: Vec<_> = expressions
            .iter()
            .map(|expression| format!("show {} = ({expression}\n)", edit::quoted(expression)))
            .collect();
        let rule = Rule::Source(edit::appended(self.study.source(), &shows.join("\n")));
        let mut case =
            self.engine.open_within_budget(&Study { rule, settings: self.study.settings.clone() }).map_err(unplaced)?;
        case.picks.retain(|pick| pick.show >= self.mechanic().shows.len());
        Ok(case)
    }
}
