//! The distance between two results, place by place.

use crate::asking::{Asking, Held};
use crate::distance;
use crate::inquiry::{Inquiry, Place};
use crate::pick::Pick;
use crate::question::{Found, refuse};
use std::rc::Rc;
use study::Odds;
use study::report::{Axis, Comparison, Finding, Gap};
use words::Refusal;

/// One of the two results, and the places at which it is compared.
pub struct Contender<'a, 'e> {
    pub inquiry: &'a Inquiry<'a, 'e>,
    pub pick: Pick,
    pub places: Vec<Found<Place>>,
}

pub fn compared(asking: &mut Asking, [first, second]: [Contender; 2], axis: Option<Axis>) -> Found<Finding> {
    let mut held = Held::default();
    let mut gaps = Vec::new();
    for place in 0..first.places.len() {
        gaps.push(gap(asking, [&first, &second], place, &mut held));
        asking.progress(place + 1, first.places.len(), &|| None);
    }
    let has_no_numbers = |odds: &Rc<Odds>| odds.dist.outcomes().all(|outcome| outcome.number().is_none());
    let is_unlike = |gap: &Gap| gap.odds.iter().any(has_no_numbers) && gap.odds.iter().any(|odds| odds.is_numeric());
    if gaps.iter().any(Result::is_ok) && gaps.iter().flatten().all(is_unlike) {
        return refuse(Refusal::NumbersAgainstLabels);
    }
    let Some(distance) = distance::mean(gaps.iter().flatten().map(|gap| &gap.distance)) else {
        if gaps.iter().all(Result::is_err) {
            gaps.swap_remove(0)?;
        }
        return refuse(Refusal::NoOneDistance);
    };
    Ok(Finding::Comparison(Comparison {
        subjects: [first.pick.subject, second.pick.subject],
        axis,
        gaps: gaps.into_iter().map(|gap| asking.shown(gap)).collect(),
        distance,
    }))
}

fn gap(asking: &mut Asking, [first, second]: [&Contender; 2], place: usize, held: &mut Held) -> Found<Gap> {
    let odds = [first.odds(asking, place)?, second.odds(asking, place)?];
    held.add(odds.iter())?;
    let words: u64 = odds.iter().map(|odds| odds.dist.len() as u64 * odds.dist.total().words()).sum();
    asking.inquiry.job.spend(words * (odds[0].dist.total().words() + 300))?;
    Ok(Gap { distance: distance::between(&odds[0], &odds[1]), odds })
}

impl Contender<'_, '_> {
    fn odds(&self, asking: &mut Asking, place: usize) -> Found<Rc<Odds>> {
        let place = self.places[place].as_ref().map_err(Clone::clone)?;
        let is_another_rule = !std::ptr::addr_eq(self.inquiry, asking.inquiry);
        let odds = asking.odds_at(self.inquiry, &self.pick, place);
        odds.map_err(|fault| if is_another_rule { fault.unplaced() } else { fault })
    }
}
