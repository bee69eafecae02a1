//! The places at which a roll was stopped short.

use crate::exact::site::Site;
use crate::odds::Cutoff;

/// One cut-off for each explosion or loop, with the highest chance that it has had.
#[derive(Clone, Debug, Default)]
pub struct Cutoffs(Vec<(Site, Cutoff)>);

impl Cutoffs {
    pub fn add(&mut self, site: Site, cutoff: &Cutoff) {
        match self.0.iter_mut().find(|(own, _)| *own == site) {
            Some((_, known)) => known.absorb(cutoff),
            None => self.0.push((site, cutoff.clone())),
        }
    }

    pub fn add_all(&mut self, others: &Self) {
        for (site, cutoff) in &others.0 {
            self.add(*site, cutoff);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn listed(&self) -> Vec<Cutoff> {
        self.0.iter().map(|(_, cutoff)| cutoff.clone()).collect()
    }
}
