//! Where a view's figures are not the whole truth.

use dice::{Precision, Trials};
use eval::{Cutoff, Odds};
use litemap::LiteMap;
use serde::{Deserialize, Serialize};

/// Cut-offs and estimates, by the name of their result.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Caveats {
    /// Each place where a result is stopped short.
    pub cutoffs: Vec<CutShort>,
    /// The results that were simulated, with the fewest trials that any of their figures had.
    pub estimates: LiteMap<String, Trials>,
    /// The loosest of the figures that were not.
    pub worked_out: Precision,
}

/// A result, and a place where it is stopped short.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CutShort {
    /// Its name.
    pub result: String,
    /// The place.
    pub cutoff: Cutoff,
}

impl Caveats {
    /// Takes note of any in one result's odds.
    pub fn note(&mut self, result: &str, odds: &Odds) {
        self.note_precision(result, odds.precision);
        odds.cutoffs.iter().for_each(|cutoff| self.note_cutoff(result, cutoff));
    }

    /// Takes in those of other figures.
    pub fn absorb(&mut self, other: &Self) {
        self.worked_out = self.worked_out.looser(other.worked_out);
        other.estimates.iter().for_each(|(result, trials)| self.note_precision(result, Precision::Simulated(*trials)));
        other.cutoffs.iter().for_each(|CutShort { result, cutoff }| self.note_cutoff(result, cutoff));
    }

    /// Takes note of how near one figure of a result is.
    pub fn note_precision(&mut self, result: &str, precision: Precision) {
        match precision {
            Precision::Simulated(trials) => {
                let fewest = self.estimates.entry(result.into()).or_insert(trials);
                *fewest = trials.looser(*fewest);
            }
            other => self.worked_out = self.worked_out.looser(other),
        }
    }

    /// One note serves for all that would point at the same text.
    fn note_cutoff(&mut self, result: &str, cutoff: &Cutoff) {
        match self.cutoffs.iter_mut().find(|known| known.result == result && known.cutoff.span == cutoff.span) {
            Some(known) => known.cutoff.absorb(cutoff),
            None => self.cutoffs.push(CutShort { result: result.into(), cutoff: cutoff.clone() }),
        }
    }

    /// The loosest of all the figures.
    pub fn precision(&self) -> Precision {
        self.estimates.values().copied().map(Precision::Simulated).fold(self.worked_out, Precision::looser)
    }
}
