//! Is it still the same game? The verdict, and where two results part.

use super::two_sides::Comparison;
use crate::prelude::*;
use crate::report::FigureOf;
use crate::results::Gap;
use crate::wording::{Closeness, GAP, closeness, distance, distance_cell, input, places_named, points, spread, unit};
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
        let comparison = self;
        let ([first, second], known) = (&comparison.subjects, || comparison.gaps.iter().flatten());
        let is_chance =
            known().all(|gap| gap.odds.iter().all(|odds| odds.is_yes_or_no())) || (first.is_chance && second.is_chance);
        let subject =
            Subject { unit: unit([first, second].into_iter()).map(String::from), is_chance, ..Subject::default() };
        let sides = Sides {
            comparison,
            subject,
            has_inputs: context.has_inputs,
            style: context.style.estimated(!context.caveats.estimates.is_empty()),
        };
        let mut card = match (&comparison.axis, known().next()) {
            (None, Some(gap)) => sides.at_one_setting(gap),
            (axis, _) => sides.over(axis.as_ref().unwrap_or(&Axis::default())),
        };
        card.sentences.splice(..0, sides.verdict().into_iter().chain(sides.spreads()));
        card.notes.push(match comparison.distance.unit {
        DistanceUnit::ShareOfChance => "The distance is the share of the chance that would have to move to another outcome to turn one result into the other.".into(),
        _ => "The distance is how far rolls must shift, on average, to turn one result into the other: the earth mover's distance.".into(),
    });
        card.notes.extend(
            (comparison.distance.low != comparison.distance.high)
                .then(|| "A count with no limit gives bounds for the distance, not one figure.".into()),
        );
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
            format!(" with {} at {}", input(&axis.label), places_named(axis, &places))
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
        Some(say![
            format!("{opening}{names} are "),
            distance(found, &self.subject, self.style),
            " apart",
            over.map_or(inputs, |over| format!(" on average,{over}")),
            "."
        ])
    }

    fn spreads(&self) -> Option<Text> {
        let [first, second] = [self.mean_spread(0)?, self.mean_spread(1)?];
        let names = self.comparison.subjects.clone().map(|subject| subject.name);
        let mean = if self.comparison.axis.is_some() { "mean " } else { "" };
        let said = say![
            format!("The {mean}spread is "),
            self.style.rough(&first),
            format!(" for “{}” and ", names[0]),
            self.style.rough(&second),
            format!(" for “{}”.", names[1])
        ];
        (!self.subject.is_chance && !self.are_equal_as_far_as_listed()).then_some(said)
    }

    fn higher(&self, gap: &Number) -> String {
        format!("; “{}” is the higher", self.comparison.subjects[usize::from(!gap.is_negative())].name)
    }

    fn over(&self, axis: &Axis) -> Card {
        let (Comparison { subjects, gaps: all, distance: found, .. }, style, is_chance) =
            (self.comparison, self.style, self.subject.is_chance);
        let each = |figure: &dyn Fn(&Gap) -> Option<Number>| -> Vec<Option<Number>> {
            all.iter().map(|gap| figure(gap.as_ref().ok()?)).collect()
        };
        let mut table = Table { marked: axis.marked, ..Table::down(&axis.label, &axis.texts) };
        let mut series = Vec::new();
        let mut sentences = Vec::new();
        let cells: Vec<Run> = all
            .iter()
            .map(|gap| gap.as_ref().map_or(GAP.into(), |gap| distance_cell(&gap.distance, is_chance, style)))
            .collect();
        let distances = each(&|gap| Some(gap.distance.high.clone()));
        series.push(Series::new(
            "Distance",
            0,
            distances.iter().zip(&cells).map(|(distance, run)| Some(Dot::new(distance.as_ref()?, run))).collect(),
        ));
        table.column("Distance", cells);
        table.group("");
        let figures: [(&str, FigureOf<Number>); 2] =
            [(if is_chance { "Chance" } else { "Average" }, Odds::mean), ("Spread", spread)];
        for (colour, (name, figure)) in
            figures.into_iter().enumerate().take(2 - usize::from(is_chance)).filter(|_| found.unit == DistanceUnit::Own)
        {
            let is_the_spread = colour > 0;
            let run = |style: Style, number: &Number| {
                if is_the_spread { style.rough(number) } else { style.figure(number, is_chance) }
            };
            let gap = each(&|gap| apart(gap, figure));
            for (side, subject) in subjects.iter().enumerate() {
                let numbers = each(&|gap| figure(&gap.odds[side]));
                table.column(
                    &subject.name,
                    numbers.iter().map(|number| number.as_ref().map_or(GAP.into(), |number| run(style, number))),
                );
            }
            let run = |number: &Number| run(style.for_gaps(), number);
            table.column("Gap", gap.iter().map(|number| number.as_ref().map_or(GAP.into(), run)));
            table.group(name);
            series.push(Series::new(
                &format!("Gap in {}", name.to_lowercase()),
                colour + 1,
                gap.iter().map(|gap| gap.as_ref().map(|gap| Dot::new(gap, &run(gap)))).collect(),
            ));
        }
        let largest = |numbers: &[Option<Number>]| {
            let most = numbers.iter().flatten().map(Number::abs).max()?;
            Some((
                (0..numbers.len())
                    .filter(|place| numbers[*place].as_ref().is_some_and(|number| number.abs() == most))
                    .collect::<Vec<_>>(),
                most,
            ))
        };
        let means = each(&|gap| apart(gap, Odds::mean));
        let what = if is_chance { "chances" } else { "averages" };
        match largest(&means) {
            Some((_, most)) if most.is_zero() => sentences.extend(
                (!self.are_equal_as_far_as_listed()).then(|| say![format!("Their {what} are equal throughout.")]),
            ),
            Some((places, most)) => {
                let higher = means[places[0]]
                    .as_ref()
                    .filter(|first| places.iter().all(|place| means[*place].as_ref() == Some(first)))
                    .map(|gap| self.higher(gap));
                sentences.push(say![
                    format!(
                        "Their {what} are furthest apart with {} at {}, by ",
                        input(&axis.label),
                        places_named(axis, &places)
                    ),
                    if is_chance { points(&most, style) } else { style.counted(&most, &self.subject) },
                    higher.unwrap_or_default(),
                    "."
                ]);
            }
            None => {}
        }
        if let Some((places, _)) =
            largest(&distances).filter(|(_, most)| !most.is_zero() && !is_chance && found.low == found.high)
        {
            sentences.extend(all[places[0]].iter().map(|gap| {
                say![
                    format!("The distance is largest at {}: ", places_named(axis, &places)),
                    distance(&gap.distance, &self.subject, style),
                    "."
                ]
            }));
        }
        let mut notes = gaps("", axis, all.iter().map(|gap| gap.as_ref().err()));
        notes.extend(
            (series.len() > 1).then(|| say![format!("A gap is “{}” less “{}”.", subjects[1].name, subjects[0].name)]),
        );
        let name = match found.unit {
            DistanceUnit::Own => {
                self.subject.unit.as_deref().map_or("Difference".into(), |unit| format!("Difference in {unit}"))
            }
            DistanceUnit::StepsOnAScale => "Distance, in steps on the scale".into(),
            DistanceUnit::ShareOfChance => "Share of the chance that moves".into(),
        };
        let y = Scale { name, is_percent: is_chance || found.unit == DistanceUnit::ShareOfChance, ..Scale::default() };
        let chart = Chart::new(
            if axis.numbers.is_empty() { ChartKind::Bars } else { ChartKind::Lines },
            along(axis),
            y,
            series,
        );
        Card {
            sentences,
            chart: Some(chart),
            table: Some(table),
            notes,
            fault: all.iter().find_map(|gap| gap.as_ref().err().filter(|fault| fault.is_limit()).cloned()),
            ..Card::default()
        }
    }

    fn at_one_setting(&self, gap: &Gap) -> Card {
        let style = self.style;
        let subjects = &self.comparison.subjects;
        let horizon = gap.odds.iter().filter_map(|odds| Some(Outcome::from(odds.endless.as_ref()?.listed_to))).min();
        // Labels from two mechanics are the same if they are spelt the same.
        let mut known = HashMap::new();
        let mut rows = BTreeMap::<Outcome, [Number; 2]>::new();
        for (side, odds) in gap.odds.iter().enumerate() {
            for (outcome, ways) in odds
                .dist
                .entries()
                .iter()
                .take(LISTED_OUTCOMES)
                .filter(|(outcome, _)| horizon.as_ref().is_none_or(|last| outcome <= last))
            {
                let outcome =
                    outcome.number().filter(|_| !self.subject.is_chance).map_or(outcome.clone(), Outcome::Number);
                let outcome = known.entry(outcome.to_string()).or_insert(outcome).clone();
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
        let means = apart(gap, Odds::mean)
            .filter(|_| !self.subject.is_chance && !self.are_equal_as_far_as_listed())
            .map(|gap| match gap.is_zero() {
                true => say!["Their averages are equal."],
                false => say![
                    "Their averages are ",
                    style.counted(&gap.abs(), &self.subject),
                    " apart",
                    self.higher(&gap),
                    "."
                ],
            });
        let widest = differences
            .iter()
            .zip(&outcomes)
            .max_by_key(|(difference, _)| difference.abs())
            .filter(|(difference, _)| !difference.is_zero() && !is_cut);
        let widest = widest.map(|(difference, outcome)| {
            say![
                format!("No chance differs by more than that of {outcome}: "),
                points(&difference.abs(), style),
                self.higher(difference),
                "."
            ]
        });
        let y = Scale {
            name: format!("Chance with “{}” less that with “{}”", subjects[1].name, subjects[0].name),
            is_percent: true,
            ..Scale::default()
        };
        let series = Series::new(
            "Gap",
            0,
            differences.iter().map(|difference| Some(Dot::new(difference, &run(difference)))).collect(),
        );
        let notes = (is_cut || horizon.is_some())
            .then(|| say![format!("Only the first {} outcomes are listed and drawn.", outcomes.len())]);
        let chart = Chart::new(ChartKind::Bars, along_outcomes(&name, &outcomes), y, vec![series]);
        Card {
            sentences: means.into_iter().chain(widest).collect(),
            chart: Some(chart),
            table: Some(table),
            notes: notes.into_iter().collect(),
            ..Card::default()
        }
    }
}
