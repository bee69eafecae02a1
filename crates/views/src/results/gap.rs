//! How far apart two results are.

use dice::Number;
use eval::Odds;
use eval::distance::Distance;
use rustc_hash::FxHashMap;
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

    /// The outcome whose two chances are furthest apart, with those.
    pub fn furthest_apart(&self) -> Option<(String, [Number; 2])> {
        let mut all = FxHashMap::default();
        for (side, odds) in self.odds.iter().enumerate() {
            for (outcome, ways) in odds.dist.entries() {
                let (_, figures) =
                    all.entry(outcome.plain()).or_insert((outcome.to_string(), [Number::ZERO, Number::ZERO]));
                figures[side] = Number::share(ways, odds.dist.total());
            }
        }
        all.into_values().max_by_key(|(name, [before, after])| ((after - before).abs(), after > before, name.clone()))
    }
}
