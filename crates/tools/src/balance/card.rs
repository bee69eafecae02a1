//! The value of an input that brings a what-if nearest to the original.

use super::Balance;
use eval::distance::DistanceUnit;
use views::plots::compare::Comparison;
use views::prelude::*;
use views::results::Gap;
use views::wording::{another_value, distance, distance_cell, is_of_chances, noticing};

/// The chart keeps to this many values on each side of the best, or its dip would be too small to see.
const PLACES_EACH_WAY: usize = 8;

impl Finding for Balance {
    fn card(&self, context: &Context) -> Card {
        let Comparison { subjects: [original, changed], axis: Some(axis), gaps: all, .. } = &self.comparison else {
            return Card::default();
        };
        let known = all.iter().enumerate().filter_map(|(place, gap)| Some((place, gap.as_ref().ok()?)));
        // Of values that are as good as each other, the one that is the smallest change.
        let rank = |(place, gap): &(usize, &Gap)| (gap.distance.high.clone(), place.abs_diff(axis.marked.unwrap_or(0)));
        let Some((best, gap)) = known.min_by_key(rank) else { return Card::default() };
        let style = context.style_for_all();
        let subject = Subject { is_chance: is_of_chances(gap, original), ..original.clone() };
        let value = axis.spelt_at(best);
        let is_present = axis.marked == Some(best);

        let label = input(&axis.label);
        let instead = axis.marked.map(|now| format!(" in place of {}", axis.spelt_at(now))).unwrap_or_default();
        let mut sentences = vec![Text::from(match is_present {
            true => format!("No other value of {label} than {value} brings “{}” nearer to the original.", changed.name),
            false => format!(
                "“{}” plays most like the original with {}{instead}.",
                changed.name,
                input_at(&axis.label, &value)
            ),
        })];
        let means = gap.odds[1].mean().zip(gap.odds[0].mean()).map(|(after, before)| {
            let on_average = if subject.is_chance { "" } else { " on average" };
            let before = style.said(&before, subject.is_chance);
            say!["That gives ", style.counted(&after, &subject), on_average, ", against ", before, ". "]
        });
        sentences.push(match gap.distance.high.is_zero() && !style.is_estimate {
            true => say!["Every outcome then has the same chance as in the original."],
            false if gap.distance.unit != DistanceUnit::Own => say![noticing(gap, original).trim_start()],
            false => {
                let apart = distance(&gap.distance, &subject, style);
                say![means.unwrap_or_default(), "The two are then ", apart, " apart.", noticing(gap, original)]
            }
        });

        let cell = |gap: &Gap| distance_cell(&gap.distance, subject.is_chance, style);
        let mut table = Table { marked: Some(best), ..table_over(axis) };
        table.column("Distance from the original", self.comparison.each(&|gap| Some(cell(gap))));
        if gap.odds[1].mean().is_some() {
            let means = self.comparison.each(&|gap| Some(style.figure(&gap.odds[1].mean()?, subject.is_chance)));
            table.column(if subject.is_chance { "Chance" } else { "Average" }, means);
        }

        let points = self.comparison.each(&|gap| Some(dot_of(&gap.distance.high, &cell(gap))));
        let is_percent = subject.is_chance || gap.distance.unit == DistanceUnit::ShareOfChance;
        let unit = subject.unit.as_deref().filter(|_| gap.distance.unit == DistanceUnit::Own);
        let y = Scale {
            name: format!("Distance from the original{}", after(", in ", unit)),
            is_percent,
            ..Scale::default()
        };
        let mut chart = chart_over(axis, y, vec![Series::new("Distance", 0, points)]);
        chart.x.marked = Some(best);
        if chart.x.places.len() > 2 * PLACES_EACH_WAY + 1 {
            let ends = [best.saturating_sub(PLACES_EACH_WAY), (best + PLACES_EACH_WAY).min(all.len() - 1)];
            chart.x.ends = ends.map(|place| Some(chart.x.places[place]));
        }

        let mut notes = gaps("", axis, all.iter().map(|gap| gap.as_ref().err()));
        notes.push(say![format!(
            "The values tried are {} to {}.",
            another_value(&axis.spelt_at(0)),
            another_value(&axis.spelt_at(all.len() - 1))
        )]);
        let actions = (!is_present).then(|| Action {
            label: format!("Use {value} in the what-if"),
            change: Change::of(self.key.clone(), Some(axis.texts[best].clone())),
        });
        Card { sentences, notes, actions: Vec::from_iter(actions), ..Card::drawn(chart, table) }
    }
}
