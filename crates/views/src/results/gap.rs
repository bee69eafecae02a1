//! How far apart two results are.

use eval::Odds;
use eval::distance::Distance;
use std::rc::Rc;

/// Two results at one setting of the inputs.
#[derive(Clone, Debug)]
pub struct Gap {
    /// Their odds.
    pub odds: [Rc<Odds>; 2],
    /// How far apart they are.
    pub distance: Distance,
}

impl Gap {
    /// Whether neither is rolled for, as an average that the rule works out is not.
    pub fn is_of_fixed_figures(&self) -> bool {
        self.odds.iter().all(|odds| odds.certain().is_some())
    }
}
