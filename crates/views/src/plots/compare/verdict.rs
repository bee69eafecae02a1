//! Whether two results are the same game, and how they part.

use super::sides::{Sides, places_of_the_largest};
use super::two_sides::Comparison;
use crate::prelude::*;
use crate::results::Gap;
use crate::wording::{Closeness, closeness, input_among};

/// One result is said to vary more where its spread is this many times the other's.
const TELLING_SPREAD: f64 = 1.1;

impl Sides<'_> {
    /// Counts with no limit cannot be listed to their ends, so the distance between two is never known to be 0.
    pub fn are_the_same(&self) -> bool {
        let Comparison { distance, gaps, .. } = self.comparison;
        let spread_alike = |gap: &Gap| gap.odds[0].variance() == gap.odds[1].variance();
        distance.low.is_zero() && !self.style.is_estimate && gaps.iter().flatten().all(spread_alike)
    }

    pub fn verdict(&self, has_inputs: bool) -> Text {
        if self.are_the_same() {
            return self.the_same_game(has_inputs);
        }
        let spreads = self.mean_spreads();
        let is_never_narrower = |side: &usize| self.spreads.iter().flatten().all(|own| own[*side] >= own[1 - side]);
        let wider = spreads.as_ref().filter(|_| self.are_rolled_amounts()).and_then(|spreads| {
            (0..2).find(|side| spreads[*side].to_f64() > TELLING_SPREAD * spreads[1 - side].to_f64())
        });
        let places = self.comparison.gaps.iter().zip(&self.spreads);
        let each = places.filter_map(|(gap, spreads)| {
            Some(closeness(&gap.as_ref().ok()?.distance, self.subject.is_chance, &|| spreads.clone()))
        });
        let plain = each.clone().filter(|own| matches!(own, Some(Closeness::Noticeable | Closeness::FarApart))).count();
        let is_plain_at_few = 2 * plain < each.count();
        let opening = match closeness(&self.comparison.distance, self.subject.is_chance, &|| spreads.clone()) {
            Some(Closeness::VeryClose) if plain == 0 => "Very close: ",
            Some(Closeness::Close) if plain == 0 => "Close: ",
            Some(Closeness::VeryClose | Closeness::Close) if is_plain_at_few => "Mostly close, but ",
            Some(Closeness::FarApart) => "Far apart: ",
            Some(_) => "Noticeably different: ",
            None => "Side by side: ",
        };
        say![opening, self.difference(wider.filter(is_never_narrower)), "."]
    }

    fn the_same_game(&self, has_inputs: bool) -> Text {
        let Comparison { distance, axis, gaps, .. } = self.comparison;
        let places: Vec<_> = (0..gaps.len()).filter(|place| gaps[*place].is_ok()).collect();
        let inputs = match axis {
            Some(axis) => format!(", with {} and all else as it is", input_among(axis, &places)),
            None if has_inputs => " at these inputs".into(),
            None => String::new(),
        };
        let likeness = match distance.high.is_zero() {
            true => " give every outcome the same chance.",
            false => " have equal averages and equal spreads, and give the same chance to every count that is listed.",
        };
        say![format!("The same game{inputs}: "), self.name(0), " and ", self.name(1), likeness]
    }

    fn mean_spreads(&self) -> Option<[Number; 2]> {
        let known = || self.spreads.iter().flatten();
        let mean = |side: usize| {
            known().map(|own| own[side].clone()).sum::<Number>().divided_by(&(known().count() as i64).into())
        };
        Some([mean(0)?, mean(1)?])
    }

    /// How the two figures part. `wider` is the side of a result that varies more than the other.
    fn difference(&self, wider: Option<usize>) -> Text {
        let widest = places_of_the_largest(&self.leads).first().and_then(|place| self.leads[*place].as_ref());
        let Some(widest) = widest.filter(|lead| !lead.is_zero()) else {
            let but = match wider {
                Some(side) => say![", but ", self.name(side), " varies more"],
                None if self.style.is_estimate => Text::default(),
                None => ", but their chances differ".into(),
            };
            let when = if self.style.is_estimate { " in these trials" } else { "" };
            return say![self.figure(), " is the same for both", when, but];
        };
        let ahead = usize::from(!widest.is_negative());
        let up_to = if self.has_one_lead() { "" } else { "up to " };
        let do_cross = self.leads.iter().flatten().any(|lead| (lead * widest).is_negative());
        if self.subject.is_chance {
            let but = if do_cross { ", and at times lower" } else { "" };
            return say![self.figure(), " is ", up_to, self.size(widest), " higher for ", self.name(ahead), but];
        }
        let size = widest.abs();
        let more = say![up_to, self.style.headline(&size, false), " more", self.subject.unit_after(&size)];
        let but = match wider {
            _ if do_cross => ", and at times less",
            Some(side) if side == ahead => ", and varies more",
            Some(_) => ", and varies less",
            None => "",
        };
        say![self.name(ahead), " averages ", more, " than ", self.name(1 - ahead), but]
    }
}
