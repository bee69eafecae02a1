//! A view while it is being worked out: what it has offered, and what it has met.

use crate::advice::Advice;
use crate::effect::Effect;
use crate::inquiry::{Inquiry, Place, counterpart};
use crate::job::wider;
use crate::pick::Pick;
use crate::question::Found;
use crate::reach::Reach;
use dice::Number;
use lang::Fault;
use std::rc::Rc;
use study::report::{Caveats, Entry, Finding, Report};
use study::view::{Spec, View};
use study::{Control, Odds};

/// The controls that come first, whenever they were read.
const FIRST_CONTROLS: [&str; 4] = [".like", ".of", ".against_rule", ".against"];

/// How far a long job has got.
pub struct Progress<'a> {
    /// The steps done.
    pub done: usize,
    /// The steps in all.
    pub of: usize,
    /// The report so far, where a part of it is worth showing.
    pub so_far: &'a dyn Fn() -> Option<Report>,
}

/// Told of each step of a long job.
pub type Watch<'a> = &'a mut dyn FnMut(Progress);

pub struct Asking<'a, 'e> {
    pub inquiry: &'a Inquiry<'a, 'e>,
    pub spec: &'a Spec,
    /// Those that it can show: the present results, and any that its sweep meets.
    pub results: Vec<Pick>,

    /// The widest bound of the quick figures that it has read.
    pub within: Option<f64>,
    /// The `show`s that it has worked out.
    pub shows: Vec<usize>,
    pub swept_inputs: Vec<usize>,
    /// See [`crate::Examination::reaches`].
    pub reaches: Vec<Option<Reach>>,
    /// See [`crate::Examination::effects`].
    pub effects: Vec<Effect>,
    /// See [`crate::Examination::advice`].
    pub advice: Advice,
    /// Those that it must not sweep, since they are what a what-if changes.
    pub fixed_inputs: Vec<usize>,
    /// Those that it does not offer, since they would move nothing or only undo a what-if.
    pub idle_inputs: Vec<usize>,
    /// A value that the sweep of each of these inputs is to take in.
    pub nearest_values: Vec<(usize, Number)>,
    /// The one to sweep where none is named, if the plot has chosen one.
    pub usual_input: Option<usize>,
    pub(super) controls: Vec<Control>,
    view: &'a View,
    caveats: Caveats,
    watch: Watch<'a>,
}

impl<'a, 'e> Asking<'a, 'e> {
    pub fn new(inquiry: &'a Inquiry<'a, 'e>, view: &'a View, spec: &'a Spec, watch: Watch<'a>) -> Self {
        Self {
            inquiry,
            spec,
            results: inquiry.case.picks.to_vec(),

            within: None,
            shows: Vec::new(),
            swept_inputs: Vec::new(),
            reaches: Vec::new(),
            effects: Vec::new(),
            advice: Advice::default(),
            fixed_inputs: Vec::new(),
            idle_inputs: Vec::new(),
            nearest_values: Vec::new(),
            usual_input: None,
            controls: Vec::new(),
            view,
            caveats: Caveats::default(),
            watch,
        }
    }

    /// A result's odds at the present inputs.
    pub fn odds(&mut self, pick: &Pick) -> Found<Rc<Odds>> {
        self.odds_at(self.inquiry, pick, &self.inquiry.present())
    }

    /// The same, as a report holds it.
    pub fn entry(&mut self, pick: &Pick) -> Entry {
        let odds = self.odds(pick);
        Entry { subject: pick.subject.clone(), odds: self.shown(odds) }
    }

    /// A result's odds at a place, with a note of any cut-off or estimate in them.
    pub fn odds_at(&mut self, inquiry: &Inquiry, pick: &Pick, place: &Place) -> Found<Rc<Odds>> {
        let odds = inquiry.odds_at(pick, place)?;
        let show = counterpart(pick, place)?.show;
        if std::ptr::addr_eq(inquiry, self.inquiry) && !self.shows.contains(&show) {
            self.shows.push(show);
        }
        // Even an answer that is already known takes work to read.
        inquiry.job.spend(odds.dist.len() as u64 * (200 + odds.dist.total().words() * 8))?;
        self.note_caveats(&pick.subject.name, &odds);
        Ok(odds)
    }

    fn note_caveats(&mut self, name: &String, odds: &Odds) {
        self.within = wider(self.within, odds.within());
        if let Some(trials) = odds.trials {
            let fewest = self.caveats.estimates.entry(name.clone()).or_insert(trials);
            *fewest = trials.min(*fewest);
        }
        for cutoff in &odds.cutoffs {
            // One note serves for all that would point at the same text.
            match self.caveats.cutoffs.iter_mut().find(|(of, known)| of == name && known.span == cutoff.span) {
                Some((_, known)) => known.absorb(cutoff),
                None => self.caveats.cutoffs.push((name.clone(), cutoff.clone())),
            }
        }
    }

    /// Puts any fault in the form's terms.
    pub fn shown<T>(&self, found: Found<T>) -> Found<T> {
        found.map_err(|fault| self.inquiry.case.for_the_form(fault))
    }

    pub fn progress(&mut self, done: usize, of: usize, so_far: &dyn Fn() -> Option<Finding>) {
        let report = || so_far().map(|finding| report(self.view, &self.controls, &self.caveats, Some(Ok(finding))));
        (self.watch)(Progress { done, of, so_far: &report });
    }

    /// The report, but for its list of inputs.
    pub fn report(&self, finding: Option<Result<Finding, Fault>>) -> Report {
        report(self.view, &self.controls, &self.caveats, finding)
    }
}

fn report(view: &View, controls: &[Control], caveats: &Caveats, finding: Option<Result<Finding, Fault>>) -> Report {
    let mut controls = controls.to_vec();
    let rank = |control: &Control| FIRST_CONTROLS.iter().position(|option| control.key.ends_with(option));
    controls.sort_by_key(|control| rank(control).unwrap_or(FIRST_CONTROLS.len()));
    Report { view: view.clone(), controls, finding, caveats: caveats.clone(), inputs: String::new() }
}
