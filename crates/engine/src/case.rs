//! A study that has been opened: its mechanic read, its inputs set, and its results named.

use crate::bench::Bench;
use crate::engine::Engine;
use crate::inputs::{self, Inputs};
use crate::job::{Job, Leeway};
use crate::page::{Headline, Page, Worked};
use crate::pick::Pick;
use crate::question::Found;
use crate::scene::Scene;
use lang::{Expr, Fault, Input, InputKind, Mechanic, Setting, edit};
use std::cell::{OnceCell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;
use study::report::{Entry, Part};
use study::{Rule, Study};

/// An open study, from which a page's form, results and views are had.
pub struct Case<'e> {
    /// All that the user chose, and what the text's `set` statements add to that.
    pub study: Study,
    /// For each input in order, and then for each field of any rows. One that cannot be read keeps its default.
    pub settings: Vec<Setting>,
    /// What is wrong with the inputs that cannot be read, by name.
    pub input_faults: BTreeMap<String, String>,
    pub(crate) inputs: Inputs,
    /// For each input, whether its `when` holds.
    pub(crate) applies: Vec<bool>,
    /// For each `view` statement, whether its `when` holds.
    pub(crate) views_apply: Vec<bool>,
    pub(crate) engine: &'e Engine,
    pub(crate) bench: Rc<Bench>,
    pub(crate) picks: Rc<[Pick]>,
    pub(crate) headlines: OnceCell<Vec<Headline>>,
    page: RefCell<Page>,
}

fn new_job(engine: &Engine, bench: &Rc<Bench>, study: &Study) -> Job {
    let is_on = |key| study.get(key) == Some("true");
    let leeway = Leeway { may_estimate: is_on(Study::ESTIMATE), is_quick: engine.is_quick && !is_on(Study::EXACT) };
    Job::new(bench.clone(), engine.budget, leeway)
}

impl Engine {
    /// Opens a study. It fails only where the text has a fault, or its results cannot be named.
    pub fn open(&self, study: &Study) -> Result<Case<'_>, Fault> {
        let bench = self.bench(study.source())?;
        crate::notices::check_options(&bench.mechanic)?;
        let study = study.with_these_presets(&bench.mechanic.outline.presets);
        let inputs::Read { inputs, settings, faults } = inputs::read(&bench.mechanic, &study);
        let job = new_job(self, &bench, &study);
        let scene = Scene { job: &job, settings: &settings };
        let picks = scene.picks()?.into();
        let holds = |when: &Option<Expr>| scene.holds(when.as_ref(), None).unwrap_or(true);
        let has_no_choice = |input: &Input| {
            input.columns_of.is_some() && matches!(&input.kind, InputKind::Choice(all) if all.len() == 1)
        };
        let own = &inputs.all[..bench.mechanic.inputs.len()];
        let mut applies: Vec<bool> = own.iter().map(|input| holds(&input.when) && !has_no_choice(input)).collect();
        for (at, rows) in bench.mechanic.schemas() {
            let are_shown = applies[at];
            applies.extend(scene.fields_apply(at, rows).into_iter().map(|applies| applies && are_shown));
        }
        let views_apply = bench.mechanic.views.iter().map(|view| holds(&view.when)).collect();
        let page = RefCell::new(Page::new(job, self.budget, settings.clone()));
        Ok(Case {
            study,
            settings,
            input_faults: faults,
            inputs,
            applies,
            views_apply,
            engine: self,
            bench,
            picks,
            headlines: OnceCell::new(),
            page,
        })
    }
}

impl<'e> Case<'e> {
    /// The study's rule, as it was read.
    pub fn mechanic(&self) -> &Mechanic {
        &self.bench.mechanic
    }

    /// The input with this name, as it now is. It may be a field of a row.
    pub fn input(&self, name: &str) -> Option<&Input> {
        Some(&self.inputs.all[self.inputs.named(name)?])
    }

    /// Whether a result's figures depend on an input.
    pub(crate) fn show_reads(&self, show: usize, input: usize) -> bool {
        self.bench.show_reads(show, self.inputs.owner(input))
    }

    /// Every result, at the present inputs.
    pub fn results(&self) -> Vec<Entry> {
        let entry =
            |(index, pick): (usize, &Pick)| Entry { subject: pick.subject.clone(), odds: self.worked(index).odds };
        self.picks.iter().enumerate().map(entry).collect()
    }

    /// Every result, with one input changed.
    pub fn results_with(&self, input: &str, typed: &str) -> Result<Vec<Entry>, Fault> {
        Ok(self.engine.open(&self.study.clone().with(input, typed))?.results())
    }

    /// The first `answer` that applies.
    pub fn answer(&self) -> Option<Result<Vec<Part>, Fault>> {
        let (_, answer) = self.page().paragraphs(&self.picks).answer.clone()?;
        Some(answer.map_err(|fault| self.for_the_form(fault).into()))
    }

    /// Which of the rule's answers that is, and what it says, if it has no fault.
    pub(crate) fn answer_with_its_place(&self) -> Option<(usize, Vec<Part>)> {
        // A rule with no answer is spared the work of all its results.
        self.mechanic().answers.first()?;
        let (at, answer) = self.page().paragraphs(&self.picks).answer.clone()?;
        Some((at, answer.ok()?))
    }

    /// Every `note` that applies.
    pub fn notes(&self) -> Vec<Result<Vec<Part>, Fault>> {
        let notes = self.page().paragraphs(&self.picks).notes.clone();
        notes.into_iter().map(|note| note.map_err(|fault| self.for_the_form(fault).into())).collect()
    }

    /// The bound on the figures of the answer and the notes, if any is a quick one.
    pub fn paragraphs_within(&self) -> Option<f64> {
        self.page().paragraphs(&self.picks).within
    }

    /// The settings that name no input of the rule.
    pub fn stray_settings(&self) -> Vec<&str> {
        let keys = self.study.settings.keys().map(String::as_str);
        keys.filter(|key| !key.contains('.') && self.inputs.named(key).is_none()).collect()
    }

    /// A job with the whole budget.
    pub(crate) fn job(&self) -> Job {
        new_job(self.engine, &self.bench, &self.study)
    }

    /// One of the page's results, by its place among the picks.
    pub(crate) fn worked(&self, index: usize) -> Worked {
        let worked = self.worked_as_written(index);
        Worked { odds: worked.odds.map_err(|fault| self.for_the_form(fault)), ..worked }
    }

    /// The same, with any fault in the words that it has for the rule's author.
    pub(crate) fn worked_as_written(&self, index: usize) -> Worked {
        self.page().result(&self.picks, index).clone()
    }

    fn page(&self) -> RefMut<'_, Page> {
        let mut page = self.page.borrow_mut();
        // The settings are public, so a program may have changed them.
        if page.settings != self.settings {
            *page = Page::new(self.job(), self.engine.budget, self.settings.clone());
        }
        page
    }

    /// The same study with one result for each of these expressions, and no others. Their text is not the user's
    /// source, so a fault in it has no place.
    pub(crate) fn with_results(&self, expressions: &[String]) -> Found<Case<'e>> {
        let show = |expression: &String| format!("show {} = ({expression}\n)", edit::quoted(expression));
        let shows: Vec<_> = expressions.iter().map(show).collect();
        let rule = Rule::Source(edit::appended(self.study.source(), &shows.join("\n")));
        let study = Study { rule, settings: self.study.settings.clone() };
        let mut case = self.engine.open(&study).map_err(Fault::unplaced)?;
        case.picks = case.picks.iter().filter(|pick| pick.show >= self.mechanic().shows.len()).cloned().collect();
        Ok(case)
    }
}
