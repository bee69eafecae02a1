//! Outcomes stacked to 100%, for each value of an input or for each result.

use super::Stack;
use crate::prelude::*;
use crate::report::have_like_odds;
use crate::wording::{GAP, input, tallied};
use eval::Tally;

const MOST_STRIPES: usize = 12;
const MOST_LABELS: usize = 40;

/// One outcome or several, or every count from the first up.
struct Stripe<'a> {
    name: String,
    outcomes: &'a [Outcome],
    is_open_ended: bool,
}

impl Finding for Stack {
    fn card(&self, context: &Context) -> Card {
        let Self { subject, axis, odds, .. } = self;
        unless_all_failed(odds.iter(), || {
            let all = Outcome::distinct(odds.iter().flatten().flat_map(|odds| odds.dist.outcomes().cloned()).collect());
            let is_ordered = Outcome::positions(all.iter()).is_some();
            let horizon = odds.iter().flatten().filter_map(|odds| Some(odds.endless.as_ref()?.listed_to)).min();
            let stripes = stripes(&all, is_ordered, horizon, subject.unit.as_deref());
            let mut table = Table {
                marked: axis.marked,
                ..Table::down(if axis.label.is_empty() { "Result" } else { &axis.label }, &axis.texts)
            };
            let mut series = Vec::new();
            let run = |odds: &Odds, chance: &Number| {
                context.style.estimated(odds.precision.trials().is_some()).chance_in(chance, Some(odds.dist.total()))
            };
            let figures = |chance: &dyn Fn(&Odds) -> Option<Number>| -> Vec<Option<(Number, Run)>> {
                odds.iter()
                    .map(|odds| {
                        odds.as_ref()
                            .ok()
                            .and_then(|odds| chance(odds).map(|chance| (chance.clone(), run(odds, &chance))))
                    })
                    .collect()
            };
            let cells = |figures: Vec<Option<(Number, Run)>>| {
                figures.into_iter().map(|figure| figure.map_or(GAP.into(), |(_, run)| run))
            };
            for (colour, stripe) in stripes.iter().enumerate() {
                let within = |odds: &Odds| odds.dist.chance(|outcome| stripe.outcomes.binary_search(outcome).is_ok());
                let figures = figures(&|odds| {
                    Some(if stripe.is_open_ended { &within(odds) + &odds.rest() } else { within(odds) })
                });
                series.push(Series::new(
                    &stripe.name,
                    colour,
                    figures.iter().map(|figure| figure.as_ref().map(|(chance, run)| Dot::new(chance, run))).collect(),
                ));
                table.column(&stripe.name, cells(figures));
            }
            if is_ordered && (3..=6).contains(&all.len()) && all.iter().all(|outcome| outcome.number().is_none()) {
                for outcome in &all[1..all.len() - 1] {
                    table.column(
                        tallied(outcome, Tally::AtLeast),
                        cells(figures(&|odds| odds.chance(Tally::AtLeast, outcome))),
                    );
                }
            }
            let title = if subject.name.is_empty() {
                "The outcomes of each result".into()
            } else {
                format!("{}: the outcomes by {}", subject.name, input(&axis.label))
            };
            let chart = Chart::new(ChartKind::Stack { is_ordered }, along(axis), chances(), series);
            Card {
                title,
                chart: Some(chart),
                table: Some(table),
                notes: gaps(&subject.name, axis, odds.iter().map(|odds| odds.as_ref().err())),
                ..Card::default()
            }
        })
    }

    fn only_result(&self) -> Option<&Subject> {
        Some(&self.subject)
    }

    fn lay_over(&mut self, what_if: &dyn Finding, layer: &mut Layer) -> bool {
        let Some(new) = what_if.of_plot::<Self>().filter(|_| self.has_a_bar_for_each_result) else { return false };
        for (bar, odds) in new.axis.texts.iter().zip(&new.odds) {
            if !self.axis.texts.iter().zip(&self.odds).any(|(old, known)| old == bar && have_like_odds(known, odds)) {
                self.axis.texts.push(layer.subject(&Subject { name: bar.clone(), ..Subject::default() }).name);
                self.odds.push(odds.clone());
            }
        }
        true
    }
}

fn stripes<'a>(all: &'a [Outcome], is_ordered: bool, horizon: Option<i64>, unit: Option<&str>) -> Vec<Stripe<'a>> {
    let named = |outcomes: &'a [Outcome]| match outcomes {
        [only] => Stripe { name: counted(only, unit), outcomes, is_open_ended: false },
        _ => Stripe {
            name: format!("{} to {}", outcomes[0], counted(&outcomes[outcomes.len() - 1], unit)),
            outcomes,
            is_open_ended: false,
        },
    };
    let own = match horizon {
        Some(last) => all.iter().take(MOST_STRIPES - 1).take_while(|outcome| **outcome < Outcome::from(last)).count(),
        None if !is_ordered && all.len() > MOST_LABELS => MOST_LABELS - 1,
        None if all.iter().all(|outcome| outcome.number().is_some()) => {
            return all.chunks(all.len().div_ceil(MOST_STRIPES)).map(named).collect();
        }
        None => all.len(),
    };
    let name = |first: &Outcome| if horizon.is_some() { tallied(first, Tally::AtLeast) } else { "All others".into() };
    all[..own]
        .chunks(1)
        .map(named)
        .chain(all.get(own).map(|first| Stripe { name: name(first), outcomes: &all[own..], is_open_ended: true }))
        .collect()
}
