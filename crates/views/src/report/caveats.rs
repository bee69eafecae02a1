//! Where a view's figures are not the whole truth.

use dice::Precision;
use eval::{Cutoff, Odds};
use std::collections::BTreeMap;

/// Cut-offs and estimates, by the name of their result.
#[derive(Clone, Debug, Default)]
pub struct Caveats {
    /// Each place where a result is stopped short.
    pub cutoffs: Vec<CutShort>,
    /// The results that were simulated, with the fewest trials that any of their figures had.
    pub estimates: BTreeMap<String, u64>,
    /// The loosest of the figures that were not.
    pub worked_out: Precision,
}

/// A result, and a place where it is stopped short.
#[derive(Clone, Debug)]
pub struct CutShort {
    /// Its name.
    pub result: String,
    /// The place.
    pub cutoff: Cutoff,
}

impl Caveats {
    /// Takes note of any in one result's odds.
    pub fn note(&mut self, result: &str, odds: &Odds) {
        match odds.precision {
            Precision::Simulated(trials) => {
                let fewest = self.estimates.entry(result.into()).or_insert(trials);
                *fewest = trials.min(*fewest);
            }
            other => self.worked_out = self.worked_out.looser(other),
        }
        for cutoff in &odds.cutoffs {
            // One note serves for all that would point at the same text.
            match self.cutoffs.iter_mut().find(|known| known.result == result && known.cutoff.span == cutoff.span) {
                Some(known) => known.cutoff.absorb(cutoff),
                None => self.cutoffs.push(CutShort { result: result.into(), cutoff: cutoff.clone() }),
            }
        }
    }

    /// The loosest of all the figures.
    pub fn precision(&self) -> Precision {
        self.estimates.values().copied().map(Precision::Simulated).fold(self.worked_out, Precision::looser)
    }
}
