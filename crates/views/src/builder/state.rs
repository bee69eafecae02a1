//! A view while it is being worked out: what it has offered, and what it has met.

use crate::open::Against;
use crate::options::Spec;
use crate::report::{Finding, Report};
use crate::results::Caveats;
use crate::results::{Calculator, Entry, Pick, SweepPoint, counterpart};
use card::Control;
use dice::Number;
use eval::{Found, Odds};
use litemap::LiteMap;
use std::cell::RefCell;
use std::rc::Rc;

/// The controls that come first, whenever they were read.
const FIRST_CONTROLS: [&str; 8] = ["pin", "formula", "round", "without", "like", "of", "against_rule", "against"];

/// How far a long job has got.
pub struct Progress<'a> {
    /// The steps done.
    pub done: usize,
    /// The steps in all.
    pub of: usize,
    /// There will be no more news for a while, as when the view waits for its errands.
    pub is_paused: bool,
    /// The report so far, where a part of it is worth showing.
    pub so_far: &'a dyn Fn() -> Option<Report>,
}

/// Told of each step of a long job.
pub type Watch<'a> = &'a mut dyn FnMut(Progress);

/// What a plot works with. Each option that it reads through this becomes a control.
pub struct ReportBuilder<'a, 'e> {
    /// Gives the odds.
    pub calculator: &'a Calculator<'a, 'e>,
    /// The view.
    pub spec: &'a Spec,
    /// Those that it can show: the present results, and any that its sweep meets.
    pub results: Vec<Pick>,
    /// The `show`s that it has worked out.
    pub(crate) shows: Vec<usize>,
    /// The inputs along its axes.
    pub swept_inputs: Vec<usize>,
    /// The what-if that it sets against the original, if its plot needs one. It is then asked of that what-if.
    pub against: Option<Against<'a>>,
    /// A sweep takes in the present value, even where the user has set its ends.
    pub keeps_the_present_value: bool,
    /// Those that it must not sweep, since they are what a what-if changes.
    pub fixed_inputs: Vec<usize>,
    /// Those that it does not offer, since they would move nothing or only undo a what-if.
    pub idle_inputs: Vec<usize>,
    /// A value that the sweep of each of these inputs is to take in.
    pub nearest_values: LiteMap<usize, Number>,
    /// The one to sweep where none is named, if the plot has chosen one.
    pub usual_input: Option<usize>,
    pub(super) controls: Vec<Control>,
    /// Those of the odds that it has read.
    pub caveats: Caveats,
    pub(super) watch: RefCell<Watch<'a>>,
}

impl<'a, 'e> ReportBuilder<'a, 'e> {
    pub(crate) fn new(
        calculator: &'a Calculator<'a, 'e>,
        spec: &'a Spec,
        against: Option<Against<'a>>,
        watch: Watch<'a>,
    ) -> Self {
        Self {
            calculator,
            spec,
            results: calculator.opened.picks.to_vec(),
            shows: Vec::new(),
            swept_inputs: Vec::new(),
            against,
            keeps_the_present_value: false,
            fixed_inputs: Vec::new(),
            idle_inputs: Vec::new(),
            nearest_values: LiteMap::new(),
            usual_input: None,
            controls: Vec::new(),
            caveats: Caveats::default(),
            watch: RefCell::new(watch),
        }
    }

    /// A result's odds at the present inputs.
    pub fn odds(&mut self, pick: &Pick) -> Found<Rc<Odds>> {
        self.odds_at(self.calculator, pick, &self.calculator.present())
    }

    /// The same, as a report holds it.
    pub fn entry(&mut self, pick: &Pick) -> Entry {
        let odds = self.odds(pick);
        Entry { subject: pick.subject.clone(), odds: self.shown(odds) }
    }

    /// A result's odds at a point, with a note of any cut-off or estimate in them.
    pub fn odds_at(&mut self, calculator: &Calculator, pick: &Pick, point: &SweepPoint) -> Found<Rc<Odds>> {
        let odds = calculator.odds_at(pick, point)?;
        if std::ptr::addr_eq(calculator, self.calculator) {
            self.read(counterpart(pick, point)?);
        }
        // Even an answer that is already known takes work to read.
        calculator.job.spend(odds.dist.len() as u64 * (200 + odds.dist.total().words() * 8))?;
        self.caveats.note(&pick.subject.name, &odds);
        Ok(odds)
    }

    /// Notes that the view's figures come from this result, so that the inputs which it reads are listed.
    pub fn read(&mut self, pick: &Pick) {
        if !self.shows.contains(&pick.show) {
            self.shows.push(pick.show);
        }
    }

    /// Puts any fault in the form's terms.
    pub fn shown<T>(&self, found: Found<T>) -> Found<T> {
        found.map_err(|fault| self.calculator.opened.for_the_form(fault))
    }

    /// The same at one point of a sweep. Its card names that point, so the present inputs take no blame.
    pub(crate) fn shown_at_a_point<T>(&self, found: Found<T>) -> Found<T> {
        found.map_err(|fault| self.calculator.opened.for_a_sweep(fault))
    }

    /// Tells of one step of a long job.
    pub fn progress(&mut self, done: usize, of: usize, so_far: &dyn Fn() -> Option<Box<dyn Finding>>) {
        self.tell(done, of, false, so_far);
    }

    /// The same, where there will be no more to show for a while.
    pub fn pause(&mut self, done: usize, of: usize, so_far: &dyn Fn() -> Option<Box<dyn Finding>>) {
        self.tell(done, of, true, so_far);
    }

    fn tell(&self, done: usize, of: usize, is_paused: bool, so_far: &dyn Fn() -> Option<Box<dyn Finding>>) {
        let report = || so_far().map(|finding| self.report(Ok(finding)));
        self.watch.borrow_mut()(Progress { done, of, is_paused, so_far: &report });
    }

    /// The report, but for its list of inputs and its what-ifs.
    pub(crate) fn report(&self, finding: Found<Box<dyn Finding>>) -> Report {
        let mut controls = self.controls.clone();
        let rank = |control: &Control| FIRST_CONTROLS.iter().position(|option| control.key.option() == Some(option));
        controls.sort_by_key(|control| rank(control).unwrap_or(FIRST_CONTROLS.len()));
        let (spec, caveats) = (self.spec.clone(), self.caveats.clone());
        let about = self.against.map(|against| against.what_if.stored.number);
        Report {
            spec,
            controls,
            finding,
            caveats,
            inputs: String::new(),
            pair: None,
            colours: self.calculator.opened.colours(),
            about,
            shows: self.shows.clone(),
            what_ifs: Vec::new(),
        }
    }
}
