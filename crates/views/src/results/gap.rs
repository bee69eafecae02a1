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
