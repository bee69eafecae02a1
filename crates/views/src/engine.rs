//! The mechanics that were opened last, and the budget for work on them.

use crate::options::{Declaration, Spec};
use dice::limits::STEPS;
use eval::{CachedMechanic, Found};
use lang::{Fault, Mechanic, closest};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// The original, a text for each what-if, and some to spare.
const KEPT_MECHANICS: usize = dice::limits::WHAT_IFS + 3;

/// Opens studies. What it remembers of earlier ones saves time, and never changes a figure, a limit or a fault.
pub struct Engine {
    /// The one used last comes last.
    mechanics: RefCell<Vec<Rc<CachedMechanic>>>,
    pub(crate) budget: u64,
    pub(crate) is_quick: bool,
    pub(crate) plots: Vec<Declaration>,
    option_names: OnceCell<Vec<&'static str>>,
}

impl Engine {
    /// An engine for pages that may have these plots.
    pub fn new(plots: impl IntoIterator<Item = Declaration>) -> Self {
        let plots = plots.into_iter().collect();
        Self { mechanics: RefCell::default(), budget: STEPS, is_quick: false, plots, option_names: OnceCell::new() }
    }

    /// The same engine, where each view, and a page's results together, may take this many steps.
    pub fn with_budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// The same engine, giving quick figures where exact ones would be slow, unless a study asks for those.
    /// Their [`dice::Precision`] tells the two apart.
    pub fn quick(self) -> Self {
        Self { is_quick: true, ..self }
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
