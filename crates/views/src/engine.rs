//! The mechanics that were opened last, and the budget for work on them.

use crate::errand::{Crew, Effort, Errand, Figures};
use crate::open::LastInputs;
use crate::options::{Declaration, Spec};
use dice::limits::{HURRIED_STEPS, STEPS};
use eval::{Budget, CachedMechanic, Found};
use lang::{Fault, Mechanic, closest};
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

/// The original, a text for each what-if, and some to spare.
const KEPT_MECHANICS: usize = dice::limits::WHAT_IFS + 3;

/// Opens studies. What it remembers of earlier ones saves time, and never changes a figure, a limit or a fault.
#[derive(Clone)]
pub struct Engine {
    /// The one used last comes last. Copies of an engine share them.
    mechanics: Rc<RefCell<Vec<Rc<CachedMechanic>>>>,
    pub(crate) last_inputs: Rc<LastInputs>,
    pub(crate) effort: Effort,
    pub(crate) plots: Vec<Declaration>,
    option_names: Rc<OnceCell<Vec<&'static str>>>,
    crew: Option<Rc<dyn Crew>>,
    /// Those that it has given out.
    budgets: RefCell<Vec<Rc<Budget>>>,
    has_run_out: Cell<bool>,
}

impl Engine {
    /// An engine for pages that may have these plots.
    pub fn new(plots: impl IntoIterator<Item = Declaration>) -> Self {
        Self {
            mechanics: Rc::default(),
            last_inputs: Rc::default(),
            effort: Effort {
                steps: STEPS,
                is_for_a_whole_view: false,
                is_quick: false,
                estimates: false,
                is_hurried: false,
            },
            plots: plots.into_iter().collect(),
            option_names: Rc::default(),
            crew: None,
            budgets: RefCell::default(),
            has_run_out: Cell::default(),
        }
    }

    pub(crate) fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// The same engine, where each view, and a page's results together, may take this many steps.
    pub fn with_budget(self, steps: u64) -> Self {
        Self { effort: Effort { steps, is_for_a_whole_view: true, ..self.effort }, ..self }
    }

    /// The same, where each point of a view may take as many.
    pub fn with_budget_for_each_point(self, steps: u64) -> Self {
        Self { effort: Effort { steps, is_for_a_whole_view: false, ..self.effort }, ..self }
    }

    /// The same engine, giving quick figures where exact ones would be slow, unless a study asks for those.
    /// Their [`dice::Precision`] tells the two apart.
    pub fn quick(self) -> Self {
        Self { effort: Effort { is_quick: true, ..self.effort }, ..self }
    }

    /// The same engine, giving an estimate where a page with a title would be refused. Its reader cannot mend the rule.
    pub fn estimating(self) -> Self {
        Self { effort: Effort { estimates: true, ..self.effort }, ..self }
    }

    /// The same engine, for a first try. Its work is a draft if it [has run out](Self::has_run_out).
    pub fn hurried(self) -> Self {
        Self { effort: Effort { steps: HURRIED_STEPS, is_hurried: true, ..self.effort }, ..self }
    }

    /// The same engine, with others to run its errands.
    pub fn with_crew(self, crew: Rc<dyn Crew>) -> Self {
        Self { crew: Some(crew), ..self }
    }

    /// Whether more steps might have changed anything that it has worked out.
    pub fn has_run_out(&self) -> bool {
        self.has_run_out.get() || self.budgets.borrow().iter().any(|budget| budget.has_run_out())
    }

    /// How many answers it has had to work out for the mechanics that it keeps, not finding them in its memory.
    pub fn answers_worked_out(&self) -> u64 {
        self.mechanics.borrow().iter().map(|cached| cached.journal.borrow().answers_worked_out()).sum()
    }

    pub(crate) fn budget(&self) -> Rc<Budget> {
        let Effort { steps, is_for_a_whole_view, is_hurried, .. } = self.effort;
        let budget = if is_for_a_whole_view { Budget::in_all(steps) } else { Budget::for_each_point(steps) };
        let budget = Rc::new(if is_hurried { budget.for_a_draft() } else { budget });
        self.has_run_out.set(self.has_run_out());
        let mut budgets = self.budgets.borrow_mut();
        budgets.retain(|budget| Rc::strong_count(budget) > 1);
        budgets.push(budget.clone());
        budget
    }

    /// What its crew has made of these errands so far. `None` if it has no crew.
    pub(crate) fn send_out(&self, errands: &[Errand]) -> Option<Vec<Option<Figures>>> {
        Some(self.crew.as_ref()?.run(errands))
    }

    pub(crate) fn run_out(&self) {
        self.has_run_out.set(true);
    }

    /// The name of every option that a view can have.
    pub(crate) fn option_names(&self) -> &[&'static str] {
        self.option_names.get_or_init(|| Spec::option_names(&self.plots))
    }

    pub(crate) fn cached(&self, source: &str) -> Found<Rc<CachedMechanic>> {
        let mut mechanics = self.mechanics.borrow_mut();
        let cached = match mechanics.iter().position(|cached| cached.mechanic.source == source) {
            Some(at) => mechanics.remove(at),
            None => Rc::new(CachedMechanic::new(self.with_known_options(Mechanic::read(source)?)?)),
        };
        mechanics.push(cached.clone());
        if mechanics.len() > KEPT_MECHANICS {
            mechanics.remove(0);
        }
        Ok(cached)
    }

    /// Refuses a text that gives a view an option which no plot has.
    fn with_known_options(&self, mechanic: Mechanic) -> Found<Mechanic> {
        let mut options = mechanic.views.iter().flat_map(|view| &view.options);
        let Some(option) = options.find(|option| !self.option_names().contains(&&*option.name)) else {
            return Ok(mechanic);
        };
        let unknown = format!("A view has no option `{}`.", option.name);
        Err(match closest(&option.name, self.option_names().iter().copied()) {
            Some(near) => Fault::mistake(option.span, format!("{unknown} Did you mean `{near}`?")).with_fix(near),
            None => Fault::mistake(option.span, unknown),
        })
    }
}
