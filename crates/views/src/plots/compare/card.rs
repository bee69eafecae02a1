//! Is it still the same game? The verdict, and where two results part.

use super::two_sides::Comparison;
use crate::prelude::*;
use crate::report::FigureOf;
use crate::results::Gap;
use crate::wording::{Closeness, closeness, distance, distance_cell, input_among, places_named, points, spread, unit};
use dice::limits::LISTED_OUTCOMES;
use eval::distance::DistanceUnit;
use std::collections::{BTreeMap, HashMap};

/// The second result's figure less the first's.
fn apart(gap: &Gap, figure: fn(&Odds) -> Option<Number>) -> Option<Number> {
    Some(&figure(&gap.odds[1])? - &figure(&gap.odds[0])?)
}

struct Sides<'a> {
    comparison: &'a Comparison,
    /// What a distance or a gap is counted in.
    subject: Subject,
    style: Style,
    has_inputs: bool,
}

impl Finding for Comparison {
    fn card(&self, context: &Context) -> Card {
        let [first, second] = &self.subjects;
        let known = || self.gaps.iter().flatten();
        let is_chance =
            known().flat_map(|gap| &gap.odds).all(|odds| odds.is_yes_or_no()) || (first.is_chance && second.is_chance);
        let subject = Subject { unit: unit(self.subjects.iter()).map(String::from), is_chance, ..Subject::default() };
        let sides = Sides { comparison: self, subject, has_inputs: context.has_inputs, style: context.style_for_all() };
        let mut card = match (&self.axis, known().next()) {
            (None, Some(gap)) => sides.at_one_setting(gap),
            (axis, _) => sides.over(axis.as_ref().unwrap_or(&Axis::default())),
        };
        card.sentences.splice(..0, sides.verdict().into_iter().chain(sides.spreads()));
        card.notes.push(match self.distance.unit {
        DistanceUnit::ShareOfChance => "The distance is the share of the chance that would have to move to another outcome to turn one result into the other.".into(),
        _ => "The distance is how far rolls must shift, on average, to turn one result into the other.".into(),
    });
        if self.distance.low != self.distance.high {
            card.notes.push("A count with no limit gives bounds for the distance, not one figure.".into());
        }
        Card { title: format!("“{}” against “{}”", first.name, second.name), ..card }
    }
}

impl Sides<'_> {
    fn mean_spread(&self, side: usize) -> Option<Number> {
        let spreads: Vec<_> =
            self.comparison.gaps.iter().flatten().map(|gap| spread(&gap.odds[side])).collect::<Option<_>>()?;
        spreads.iter().cloned().sum::<Number>().divided_by(&(spreads.len() as i64).into())
    }

    /// Counts with no limit cannot be listed to their ends, so the distance between two is never known to be 0.
    fn are_equal_as_far_as_listed(&self) -> bool {
        let Comparison { distance, gaps, .. } = self.comparison;
        let spread_alike = |gap: &Gap| gap.odds[0].variance() == gap.odds[1].variance();
        distance.low.is_zero() && !self.style.is_estimate && gaps.iter().flatten().all(spread_alike)
    }

    fn verdict(&self) -> Option<Text> {
        let Comparison { subjects: [first, second], distance: found, axis, gaps } = self.comparison;
        let over = axis.as_ref().map(|axis| {
            let places: Vec<_> = (0..gaps.len()).filter(|place| gaps[*place].is_ok()).collect();
            format!(" with {}", input_among(axis, &places))
        });
        let names = format!("“{}” and “{}”", first.name, second.name);
        let inputs = match &over {
            Some(over) => format!(",{over} and all else as it is"),
            None if self.has_inputs => " at these inputs".into(),
            None => String::new(),
        };
        if found.high.is_zero() && !self.style.is_estimate {
            return Some(say![format!("The same game{inputs}: {names} give every outcome the same chance.")]);
        } else if self.are_equal_as_far_as_listed() {
            return Some(say![format!(
                "The same game{inputs}: {names} have equal averages and equal spreads, and give the same chance to every count that is listed."
            )]);
        }
        let spreads = || Some([self.mean_spread(0)?, self.mean_spread(1)?]);
        let opening = match closeness(found, self.subject.is_chance, &spreads) {
            Some(Closeness::VeryClose) => "Very close: ",
            Some(Closeness::Close) => "Close: ",
            Some(Closeness::Noticeable) => "Noticeably different: ",
            Some(Closeness::FarApart) => "Far apart: ",
            None => "",
        };
        let apart = distance(found, &self.subject, self.style);
        let at = over.map_or(inputs, |over| format!(" on average,{over}"));
        Some(say![format!("{opening}{names} are "), apart, format!(" apart{at}.")])
    }

    fn spreads(&self) -> Option<Text> {
        let [first, second] = [self.mean_spread(0)?, self.mean_spread(1)?].map(|spread| self.style.rough(&spread));
        let [of_first, of_second] =
            self.comparison.subjects.each_ref().map(|subject| format!(" for “{}”", subject.name));
        let mean = if self.comparison.axis.is_some() { "mean " } else { "" };
        let said = say![format!("The {mean}spread is "), first, of_first, " and ", second, of_second, "."];
        (!self.subject.is_chance && !self.are_equal_as_far_as_listed()).then_some(said)
    }

    fn higher(&self, gap: &Number) -> String {
        format!("; “{}” is the higher", self.comparison.subjects[usize::from(!gap.is_negative())].name)
    }

    fn over(&self, axis: &Axis) -> Card {
        let Comparison { subjects, gaps: all, distance: found, .. } = self.comparison;
        let (style, is_chance) = (self.style, self.subject.is_chance);
        let cell = |gap: &Gap| distance_cell(&gap.distance, is_chance, style);
        let mut table = table_over(axis);
        table.column("Distance", self.comparison.each(&|gap| Some(cell(gap))));
        table.group("");
        let distances = self.comparison.each(&|gap| Some(dot_of(&gap.distance.high, &cell(gap))));
        let mut series = vec![Series::new("Distance", 0, distances)];

        let mut add = |name: &str, figure: FigureOf<Number>, run: &dyn Fn(Style, &Number) -> Run| {
            for (side, subject) in subjects.iter().enumerate() {
                table.column(&subject.name, self.comparison.each(&|gap| Some(run(style, &figure(&gap.odds[side])?))));
            }
            let run = |gap: &Number| run(style.for_gaps(), gap);
            table.column("Gap", self.comparison.each(&|gap| Some(run(&apart(gap, figure)?))));
            table.group(name);
            let dots = self.comparison.each(&|gap| apart(gap, figure).map(|gap| dot_of(&gap, &run(&gap))));
            series.push(Series::new(&format!("Gap in {}", name.to_lowercase()), series.len(), dots));
        };
        if found.unit == DistanceUnit::Own && is_chance {
            add("Chance", Odds::mean, &Style::chance);
        } else if found.unit == DistanceUnit::Own {
            add("Average", Odds::mean, &Style::amount);
            add("Spread", spread, &Style::rough);
        }

        let mut notes = gaps("", axis, all.iter().map(|gap| gap.as_ref().err()));
        if series.len() > 1 {
            notes.push(say![format!("A gap is “{}” less “{}”.", subjects[1].name, subjects[0].name)]);
        }
        let name = match found.unit {
            DistanceUnit::Own => format!("Difference{}", after(" in ", self.subject.unit.as_deref())),
            DistanceUnit::StepsOnAScale => "Distance, in steps on the scale".into(),
            DistanceUnit::ShareOfChance => "Share of the chance that moves".into(),
        };
        let y = Scale { name, is_percent: is_chance || found.unit == DistanceUnit::ShareOfChance, ..Scale::default() };
        let sentences = self.furthest_means(axis).into_iter().chain(self.largest_distance(axis)).collect();
        let fault = all.iter().find_map(|gap| gap.as_ref().err().filter(|fault| fault.is_limit()).cloned());
        Card { sentences, notes, fault, ..Card::drawn(chart_over(axis, y, series), table) }
    }

    fn furthest_means(&self, axis: &Axis) -> Option<Text> {
        let means = self.comparison.each(&|gap| apart(gap, Odds::mean));
        let what = if self.subject.is_chance { "chances" } else { "averages" };
        let places = places_of_the_largest(&means);
        let gap = means[*places.first()?].as_ref()?;
        if gap.is_zero() {
            return (!self.are_equal_as_far_as_listed()).then(|| say![format!("Their {what} are equal throughout.")]);
        }
        let by = if self.subject.is_chance {
            points(&gap.abs(), self.style)
        } else {
            self.style.counted(&gap.abs(), &self.subject)
        };
        let is_one_way = places.iter().all(|place| means[*place].as_ref() == Some(gap));
        let higher = if is_one_way { self.higher(gap) } else { String::new() };
        let at = input_among(axis, &places);
        Some(say![format!("Their {what} are furthest apart with {at}, by "), by, higher, "."])
    }

    fn largest_distance(&self, axis: &Axis) -> Option<Text> {
        let Comparison { gaps, distance: mean, .. } = self.comparison;
        let places = places_of_the_largest(&self.comparison.each(&|gap| Some(gap.distance.high.clone())));
        let largest = &gaps[*places.first()?].as_ref().ok()?.distance;
        let opening = format!("The distance is largest at {}: ", places_named(axis, &places));
        let is_worth_saying = !largest.high.is_zero() && !self.subject.is_chance && mean.low == mean.high;
        is_worth_saying.then(|| say![opening, distance(largest, &self.subject, self.style), "."])
    }

    fn at_one_setting(&self, gap: &Gap) -> Card {
        let style = self.style;
        let subjects = &self.comparison.subjects;
        let horizon = gap.odds.iter().filter_map(|odds| Some(Outcome::from(odds.endless.as_ref()?.listed_to))).min();
        // Each mechanic has labels of its own, so both sides go by the first that was met.
        let mut known = HashMap::new();
        let mut rows = BTreeMap::<Outcome, [Number; 2]>::new();
        for (side, odds) in gap.odds.iter().enumerate() {
            let is_listed = |(outcome, _): &&(Outcome, _)| horizon.as_ref().is_none_or(|last| outcome <= last);
            for (outcome, ways) in odds.dist.entries().iter().take(LISTED_OUTCOMES).filter(is_listed) {
                let outcome =
                    outcome.number().filter(|_| !self.subject.is_chance).map_or(outcome.clone(), Outcome::Number);
                let outcome = known.entry(outcome.plain()).or_insert(outcome).clone();
                rows.entry(outcome).or_insert([Number::ZERO, Number::ZERO])[side] =
                    Number::share(ways, odds.dist.total());
            }
        }
        let is_cut = gap.odds.iter().any(|odds| odds.dist.len() > LISTED_OUTCOMES);
        let (outcomes, chances): (Vec<_>, Vec<_>) =
            rows.into_iter().take(if is_cut { LISTED_OUTCOMES } else { usize::MAX }).unzip();
        let name = self.subject.unit.as_deref().map_or("Outcome".into(), capital);
        let mut table = Table::down(&name, outcomes.iter().map(Outcome::to_string));
        for (side, subject) in subjects.iter().enumerate() {
            table.column(&subject.name, chances.iter().map(|pair| style.chance(&pair[side])));
        }
        let differences: Vec<Number> = chances.iter().map(|[first, second]| second - first).collect();
        let run = |difference: &Number| style.for_gaps().chance(difference);
        table.column("Gap", differences.iter().map(run));
        let mut sentences = Vec::new();
        match apart(gap, Odds::mean).filter(|_| !self.subject.is_chance && !self.are_equal_as_far_as_listed()) {
            Some(gap) if gap.is_zero() => sentences.push("Their averages are equal.".into()),
            Some(gap) => {
                let by = style.counted(&gap.abs(), &self.subject);
                sentences.push(say!["Their averages are ", by, " apart", self.higher(&gap), "."]);
            }
            None => {}
        }
        let widest = differences.iter().zip(&outcomes).max_by_key(|(difference, _)| difference.abs());
        if let Some((difference, outcome)) = widest.filter(|(difference, _)| !difference.is_zero() && !is_cut) {
            let opening = format!("No chance differs by more than that of {outcome}: ");
            sentences.push(say![opening, points(&difference.abs(), style), self.higher(difference), "."]);
        }

        let y_name = format!("Chance with “{}” less that with “{}”", subjects[1].name, subjects[0].name);
        let y = Scale { name: y_name, is_percent: true, ..Scale::default() };
        let dots = differences.iter().map(|difference| Some(dot_of(difference, &run(difference)))).collect();
        let mut x = along_outcomes(&name, &outcomes);
        x.name.retain(|_| !x.places.is_empty());
        let chart = Chart::new(ChartKind::Bars, x, y, vec![Series::new("Gap", 0, dots)]);
        let cut = say![format!("Only the first {} outcomes are listed and drawn.", outcomes.len())];
        let notes = Vec::from_iter((is_cut || horizon.is_some()).then_some(cut));
        Card { sentences, notes, ..Card::drawn(chart, table) }
    }
}

/// Those of the numbers that are furthest from 0.
fn places_of_the_largest(numbers: &[Option<Number>]) -> Vec<usize> {
    let most = numbers.iter().flatten().map(Number::abs).max();
    (0..numbers.len()).filter(|place| most.is_some() && numbers[*place].as_ref().map(Number::abs) == most).collect()
}
