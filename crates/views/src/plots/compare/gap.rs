//! The gap between two results, which follows the chart of both.

use super::sides::Sides;
use crate::prelude::*;
use crate::wording::distance;

impl Sides<'_> {
    pub fn runs_of_leads(&self, leads: &[Option<Number>], is_chance: bool) -> Vec<Run> {
        let run = |lead: &Number| self.style.for_gaps().figure(lead, is_chance);
        leads.iter().map(|lead| lead.as_ref().map(run).into()).collect()
    }

    /// A small chart along the axis of the large one, in the second result's colour.
    pub fn chart_of_leads(&self, both: &Chart, leads: &[Option<Number>], runs: &[Run], is_percent: bool) -> Chart {
        let subjects = &self.comparison.subjects;
        let dots = leads.iter().zip(runs).map(|(lead, run)| Some(dot_of(lead.as_ref()?, run))).collect();
        let series = Series { name: "Gap".into(), ..subjects[1].series(1, dots) };
        let y = Scale {
            name: format!("“{}” less “{}”", subjects[1].name, subjects[0].name),
            is_percent,
            ..Scale::default()
        };
        let kind = if both.x.places.is_empty() { ChartKind::Bars } else { ChartKind::Lines };
        Chart { title: "The gap".into(), is_small: true, ..Chart::new(kind, both.x.clone(), y, vec![series]) }
    }

    pub fn what_is_drawn(&self) -> Text {
        say!["This is ", self.name(1), " less ", self.name(0), "."]
    }

    /// The distance, where it is in a unit that a player counts in.
    pub fn roll_for_roll(&self) -> Option<Text> {
        let opening = "With bad rolls set against bad and good against good, the two are ";
        let apart = distance(&self.comparison.distance, &self.subject, self.style);
        let over = if self.comparison.axis.is_some() { ", over the whole range." } else { "." };
        (self.are_rolled_amounts() && !self.are_the_same()).then(|| say![opening, apart, " apart on average", over])
    }
}
