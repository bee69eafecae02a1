//! The mechanics that were opened last, and the budget for work on them.

use crate::bench::Bench;
use crate::question::Found;
use dice::limits::STEPS;
use lang::Mechanic;
use std::cell::RefCell;
use std::rc::Rc;

/// The original, a text for each what-if, and some to spare.
const KEPT_MECHANICS: usize = dice::limits::VARIANTS + 3;

/// Opens studies. What it remembers of earlier ones saves time, and never changes a figure, a limit or a fault.
pub struct Engine {
    /// The one used last comes last.
    benches: RefCell<Vec<Rc<Bench>>>,
    pub(crate) budget: u64,
    pub(crate) is_quick: bool,
}

impl Default for Engine {
    fn default() -> Self {
        Self::with_budget(STEPS)
    }
}

impl Engine {
    /// Each view, and a page's results together, may take this many steps.
    pub fn with_budget(budget: u64) -> Self {
        Self { benches: RefCell::default(), budget, is_quick: false }
    }

    /// The same engine, giving quick figures where exact ones would be slow, unless a study asks for those.
    /// [`study::Odds::within`] tells the two apart.
    pub fn quick(self) -> Self {
        Self { is_quick: true, ..self }
    }

    pub(crate) fn bench(&self, source: &str) -> Found<Rc<Bench>> {
        let mut benches = self.benches.borrow_mut();
        let bench = match benches.iter().position(|bench| bench.mechanic.source == source) {
            Some(at) => benches.remove(at),
            None => Rc::new(Bench::new(Mechanic::read(source)?)),
        };
        benches.push(bench.clone());
        if benches.len() > KEPT_MECHANICS {
            benches.remove(0);
        }
        Ok(bench)
    }
}
