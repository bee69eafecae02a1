//! Is it still the same game? The verdict, both results on one chart, and then the gap between them.

use super::sides::Sides;
use super::two_sides::Comparison;
use crate::prelude::*;

impl Finding for Comparison {
    fn card(&self, context: &Context) -> Card {
        let sides = Sides::of(self, context.style_for_all());
        let (mut card, gap) = match (&self.axis, self.gaps.iter().flatten().next()) {
            (None, Some(gap)) => sides.at_one_setting(gap, context),
            (axis, _) => sides.over(axis.as_ref().unwrap_or(&Axis::default()), context),
        };
        if !sides.are_the_same() && gap.chart.is_some() {
            card.sections.push(Section { heading: "The gap".into(), is_a_detail: true, ..gap });
        }
        card.notes.splice(..0, sides.roll_for_roll());
        let verdict = sides.verdict(context.has_inputs);
        card.sentences = [verdict.clone()].into_iter().chain(sides.telling_apart()).collect();
        let [first, second] = &self.subjects;
        Card { title: format!("“{}” against “{}”", first.name, second.name), finding: Some(verdict), ..card }
    }
}
