//! A study that has been opened: its mechanic read, its inputs set, and its results named.

use super::inputs::{Inputs, InputsAsSet};
use super::page_job::{Headline, PageJob, Worked};
use crate::engine::Engine;
use crate::options::{Spec, View};
use crate::results::{Entry, MechanicAt, Part, Pick, plain};
use crate::wording::Style;
use dice::Precision;
use eval::{CachedMechanic, Estimating, Found, Job, Leeway};
use lang::{Expr, Fault, Input, InputKind, Mechanic, Setting, edit};
use litemap::LiteMap;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use study::{Key, Rule, Study};

/// An open study, from which a page's form, results and views are had.
pub struct OpenStudy<'e> {
    /// All that the user chose, and what the text's `set` statements add to that.
    pub study: Study,
    /// For each input in order, and then for each field of any rows. One that cannot be read keeps its default.
    pub settings: Vec<Setting>,
    /// What is wrong with the inputs that cannot be read, by key.
    pub input_faults: LiteMap<Key, String>,
    /// Its inputs, with the choices that its tables now give.
    pub inputs: Rc<Inputs>,
    /// For each input, whether its `when` holds.
    pub applies: Vec<bool>,
    /// For each `view` statement, whether its `when` holds.
    pub(crate) views_apply: Vec<bool>,
    pub(crate) engine: &'e Engine,
    pub(crate) cached: Rc<CachedMechanic>,
    /// Its results at the present inputs.
    pub picks: Rc<[Pick]>,
    pub(crate) headlines: OnceCell<Vec<Headline>>,
    pub(super) page: RefCell<PageJob>,
}

fn new_job(engine: &Engine, cached: &Rc<CachedMechanic>, study: &Study) -> Job {
    let is_on = |key: Key| study.get(key) == Some("true");
    let is_a_form = cached.mechanic.title().is_some();
    let estimating = match is_on(Key::ESTIMATE) {
        true => Estimating::Readily,
        false if engine.effort.estimates && is_a_form && !is_on(Key::EXACT) => Estimating::AsALastResort,
        false => Estimating::Never,
    };
    let leeway = Leeway { estimating, is_quick: engine.effort.is_quick && !is_on(Key::EXACT) };
    Job::new(cached.clone(), engine.budget(), leeway)
}

impl Engine {
    /// Opens a study. It fails only where the text has a fault, or its results cannot be named.
    pub fn open(&self, study: &Study) -> Result<OpenStudy<'_>, Fault> {
        self.open_adjusted(study, &|_| {})
    }

    /// The same, with a change to its inputs before anything is worked out from them.
    pub(super) fn open_adjusted(
        &self,
        study: &Study,
        adjust: &dyn Fn(&mut InputsAsSet),
    ) -> Result<OpenStudy<'_>, Fault> {
        let cached = self.cached(study.source())?;
        let study = study.with_these_presets(&cached.mechanic.outline.presets);
        let mut read = self.last_inputs.read(&cached, &study);
        adjust(&mut read);
        let InputsAsSet { inputs, settings, mut faults } = read;
        let job = new_job(self, &cached, &study);
        let rule = MechanicAt { job: &job, settings: &settings };
        let picks = rule.picks()?.into();
        let holds = |when: &Option<Expr>| rule.holds(when.as_ref(), None).unwrap_or(true);
        let has_no_choice = |input: &Input| {
            input.columns_of.is_some() && matches!(&input.kind, InputKind::Choice(all) if all.len() == 1)
        };
        let own = &inputs.all[..cached.mechanic.inputs.len()];
        let mut applies: Vec<bool> = own.iter().map(|input| holds(&input.when) && !has_no_choice(input)).collect();
        for (at, rows) in cached.mechanic.schemas() {
            let are_shown = applies[at];
            applies.extend(rule.fields_apply(at, rows).into_iter().map(|applies| applies && are_shown));
        }
        // A field that is out of sight may still name a row that has moved, which is nothing to mend.
        let is_unseen = |at: usize| inputs.all[at].pointer.is_some() && applies.get(at) == Some(&false);
        faults.retain(|key, _| !inputs.keyed(key).is_some_and(is_unseen));
        let views_apply = cached.mechanic.views.iter().map(|view| holds(&view.when)).collect();
        let page = RefCell::new(PageJob::new(job, self.effort, settings.clone()));
        Ok(OpenStudy {
            study,
            settings,
            input_faults: faults,
            inputs,
            applies,
            views_apply,
            engine: self,
            cached,
            picks,
            headlines: OnceCell::new(),
            page,
        })
    }
}

impl<'e> OpenStudy<'e> {
    /// The study's rule, as it was read.
    pub fn mechanic(&self) -> &Mechanic {
        &self.cached.mechanic
    }

    /// How its figures are to be written.
    pub fn style(&self) -> Style {
        Style::of(&self.study)
    }

    /// Parses the options of one of its views.
    pub fn spec(&self, view: &View) -> Spec {
        Spec::of(view, &self.engine.plots)
    }

    /// The input with this name, as it now is. It may be a field of a row.
    pub fn input(&self, name: &str) -> Option<&Input> {
        Some(&self.inputs.all[self.inputs.named(name)?])
    }

    /// Whether a result's figures depend on an input.
    pub fn show_reads(&self, show: usize, input: usize) -> bool {
        [input]
            .into_iter()
            .chain(self.inputs.led_by(&[input]))
            .any(|at| self.cached.show_reads(show, self.inputs.owner(at)))
    }

    /// Every result, at the present inputs.
    pub fn results(&self) -> Vec<Entry> {
        (0..self.picks.len()).map(|index| self.result(index)).collect()
    }

    /// Those that have to be worked out before the answer can be.
    pub(crate) fn results_above_the_answer(&self) -> Vec<Entry> {
        let count = self.page.borrow_mut().paragraphs(&self.picks).results_above;
        (0..count).map(|index| self.result(index)).collect()
    }

    pub(crate) fn result(&self, index: usize) -> Entry {
        Entry { subject: self.picks[index].subject.clone(), odds: self.worked(index).odds }
    }

    /// The first `answer` that applies.
    pub fn answer(&self) -> Option<Result<Vec<Part>, Fault>> {
        let (_, answer) = self.page.borrow_mut().paragraphs(&self.picks).answer.clone()?;
        Some(answer.map_err(|fault| self.for_the_form(fault)))
    }

    /// Which of the rule's answers that is, and what it says, if it has no fault.
    pub(crate) fn answer_with_its_place(&self) -> Option<(usize, Vec<Part>)> {
        // A rule with no answer is spared the work of all its results.
        self.mechanic().answers.first()?;
        let (at, answer) = self.page.borrow_mut().paragraphs(&self.picks).answer.clone()?;
        Some((at, answer.ok()?))
    }

    /// Every `note` that applies.
    pub fn notes(&self) -> Vec<Result<Vec<Part>, Fault>> {
        let notes = self.page.borrow_mut().paragraphs(&self.picks).notes.clone();
        notes.into_iter().map(|note| note.map_err(|fault| self.for_the_form(fault))).collect()
    }

    /// Every `warn` that applies.
    pub(crate) fn cautions(&self) -> Vec<String> {
        let said = |caution: &lang::Note| {
            let job = self.job();
            Some(
                MechanicAt { job: &job, settings: &self.settings }
                    .paragraph(caution, None)?
                    .ok()?
                    .into_iter()
                    .map(plain)
                    .collect(),
            )
        };
        self.mechanic().cautions.iter().filter_map(said).collect()
    }

    /// That of the figures in the answer and the notes.
    pub fn precision_of_paragraphs(&self) -> Precision {
        self.page.borrow_mut().paragraphs(&self.picks).precision
    }

    /// The settings that name no input of the rule.
    pub fn stray_settings(&self) -> Vec<&Key> {
        self.study.settings.keys().filter(|key| key.input().is_some() && self.inputs.keyed(key).is_none()).collect()
    }

    /// On those of its own results that have been worked out so far.
    pub(crate) fn steps_spent(&self) -> u64 {
        self.page.borrow().steps_spent()
    }

    /// A job with the whole budget.
    pub(crate) fn job(&self) -> Job {
        new_job(self.engine, &self.cached, &self.study)
    }

    /// One of the page's results, by its place among the picks.
    pub(crate) fn worked(&self, index: usize) -> Worked {
        let worked = self.worked_as_written(index);
        Worked { odds: worked.odds.map_err(|fault| self.for_the_form(fault)), ..worked }
    }

    /// The same, with any fault in the words that it has for the rule's author.
    pub(crate) fn worked_as_written(&self, index: usize) -> Worked {
        self.page.borrow_mut().result(&self.picks, index).clone()
    }

    /// The same study with one result for each of these expressions, and no others. Their text is not the user's
    /// source, so a fault in it has no place.
    pub fn with_results(&self, expressions: &[String]) -> Found<OpenStudy<'e>> {
        let show = |expression: &String| format!("show {} = ({expression}\n)", edit::quoted(expression));
        let shows: Vec<_> = expressions.iter().map(show).collect();
        let rule = Rule::Source(edit::appended(self.study.source(), &shows.join("\n")));
        let study = Study { rule, settings: self.study.settings.clone() };
        let mut opened = self.engine.open(&study).map_err(Fault::unplaced)?;
        opened.picks = opened.picks.iter().filter(|pick| pick.show >= self.mechanic().shows.len()).cloned().collect();
        Ok(opened)
    }
}
