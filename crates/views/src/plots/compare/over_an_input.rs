//! Two results as an input changes.

use super::sides::{Pair, Sides, leads_of, places_of_the_largest};
use crate::builder::USUAL_PERCENTILE;
use crate::prelude::*;
use crate::results::{Gap, measured};
use crate::wording::{distance_cell, input_among, name_the_band};
use eval::distance::DistanceUnit;

impl Sides<'_> {
    /// The figure of both results as an input changes, and the gap in it.
    pub fn over(&self, axis: &Axis, context: &Context) -> (Card, Section) {
        let all = &self.comparison.gaps;
        let both = self.curves(axis, context);
        let mut gap = Section::default();
        let places = places_of_the_largest(&self.leads);
        if let Some(widest) =
            places.first().and_then(|place| self.leads[*place].as_ref()).filter(|_| !self.has_one_lead())
        {
            let is_chance = self.subject.is_chance;
            let runs = self.runs_of_leads(&self.leads, is_chance);
            gap.chart = Some(self.chart_of_leads(&both, &self.leads, &runs, is_chance));
            let at = format!(" It is widest with {}, at ", input_among(axis, &places));
            gap.lines.push(say![self.what_is_drawn(), at, self.size(widest), "."]);
        }
        let notes = gaps("", axis, all.iter().map(|gap| gap.as_ref().err()));
        let fault = all.iter().find_map(|gap| gap.as_ref().err().filter(|fault| fault.is_limit()).cloned());
        (Card { notes, fault, ..Card::drawn(both, self.table(axis)) }, gap)
    }

    fn curves(&self, axis: &Axis, context: &Context) -> Chart {
        let known = || self.comparison.gaps.iter().flatten();
        let usual = Number::fraction(USUAL_PERCENTILE, 100);
        let percentile = known().flat_map(|gap| &gap.odds).any(|odds| odds.unbounded().is_any()).then(|| usual.clone());
        let band = match &percentile {
            _ if self.subject.is_chance || !self.are_rolled_amounts() => Spread::None,
            Some(share) => Spread::Percentiles(share.clone()),
            None => Spread::Range(usual),
        };
        let curve = |(side, subject): (usize, &Subject)| {
            let read_as = Subject { name: subject.name.clone(), ..self.subject.clone() };
            let dot = |gap: &Gap| {
                let point = measured(&gap.odds[side], &self.measure, &band);
                Some(context.written(&point, &self.measure, &read_as)?.1)
            };
            subject.series(side, self.comparison.each(&dot))
        };
        let series = self.comparison.subjects.iter().enumerate().map(curve).collect();
        let mut y = measure_scale(&self.measure, [&self.subject].into_iter());
        if matches!(band, Spread::None) {
            return chart_over(axis, y, series);
        }
        name_the_band(&mut y, percentile.as_ref());
        Chart::new(ChartKind::Lines, along(axis), y, series)
    }

    fn table(&self, axis: &Axis) -> Table {
        let (style, is_chance, unit) = (self.style, self.subject.is_chance, self.comparison.distance.unit);
        let mut table = table_over(axis);
        let are_shares = is_chance && unit == DistanceUnit::Own;
        table.column("Distance", self.comparison.each(&|gap| Some(distance_cell(&gap.distance, are_shares, style))));
        table.group("");
        let mut add = |name: &str, figures: &[Pair], run: fn(Style, &Number) -> Run| {
            for (side, subject) in self.comparison.subjects.iter().enumerate() {
                table.column(&subject.name, figures.iter().map(|both| Some(run(style, &both.as_ref()?[side]))));
            }
            table.column("Gap", leads_of(figures).iter().map(|lead| Some(run(style.for_gaps(), lead.as_ref()?))));
            table.group(name);
        };
        let name = measure_name(&self.measure, None, is_chance);
        add(&name, &self.figures, if is_chance { Style::chance } else { Style::amount });
        if !is_chance {
            add("Spread", &self.spreads, Style::rough);
        }
        let meaning = match unit {
            DistanceUnit::Own => "how far rolls must shift, on average,",
            DistanceUnit::StepsOnAScale => "how many outcomes better or worse a roll must get, on average,",
            DistanceUnit::ShareOfChance => "the share of the rolls that must change their outcome",
        };
        Table { remark: Some(format!("The distance is {meaning} to turn one result into the other.")), ..table }
    }
}
