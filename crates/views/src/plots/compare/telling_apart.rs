//! How soon a player could tell two results apart.

use super::sides::{Sides, chances_of, outcomes, places_of_the_largest, with_the_rest};
use super::tries;
use crate::prelude::*;
use crate::results::Gap;
use crate::wording::input_among;
use dice::limits::{LISTED_OUTCOMES, with_commas};

/// Outcomes that are not listed count as one. With more of both results' chance than this among them, that would hide too much.
const MOST_UNLISTED: f64 = 0.001;

impl Sides<'_> {
    /// For the present inputs or, if the two are alike there, for those at which they are furthest apart.
    pub fn telling_apart(&self) -> Option<Text> {
        // The noise of a simulation would count as a difference.
        if self.style.is_estimate {
            return None;
        }
        let distances = self.comparison.each(&|gap| Some(gap.distance.low.clone()).filter(|low| !low.is_zero()));
        let axis = self.comparison.axis.as_ref();
        let present = axis.and_then(|axis| axis.marked).filter(|place| distances[*place].is_some());
        let place = present.or(places_of_the_largest(&distances).first().copied())?;
        let chances = self.chances_to_try(self.comparison.gaps[place].as_ref().ok()?)?;
        let tries = match tries::to_tell_apart(&chances) {
            Some(1) => "just one try".into(),
            Some(count) => format!("about {} tries", with_commas(&in_two_figures(count).to_string())),
            None => format!("over {} tries", with_commas(&tries::MOST.to_string())),
        };
        let with = axis.map(|axis| format!("with {}, ", input_among(axis, &[place]))).unwrap_or_default();
        Some(capital(&format!("{with}a player who kept count would need {tries} to tell the two apart.")).into())
    }

    /// The two chances of each outcome. A figure that the rule works out is not tried, and has none.
    fn chances_to_try(&self, gap: &Gap) -> Option<Vec<[f64; 2]>> {
        let is_worked_out = |side: usize| {
            let is_a_figure = matches!(gap.odds[side].certain(), Some(Outcome::Number(_)));
            is_a_figure && (gap.is_of_fixed_figures() || self.comparison.subjects[side].is_chance)
        };
        let outcomes = Some(outcomes(gap)).filter(|all| all.len() <= LISTED_OUTCOMES && !(0..2).any(is_worked_out))?;
        Some(with_the_rest(&chances_of(gap, &outcomes)))
            .filter(|all| all.last().is_some_and(|[p, q]| p.min(*q) <= MOST_UNLISTED))
    }
}

fn in_two_figures(count: u32) -> u32 {
    let unit = 10u32.pow(count.ilog10().saturating_sub(1));
    (count + unit / 2) / unit * unit
}
