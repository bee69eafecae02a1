//! Outcomes stacked to 100%, for each value of an input or for each result.

use super::Stack;
use crate::prelude::*;
use crate::report::have_like_odds;
use crate::wording::tallied;
use eval::Tally;

const MOST_STRIPES: usize = 12;
const MOST_LABELS: usize = 40;

/// One outcome or several, or every count from the first up.
struct Stripe<'a> {
    name: String,
    outcomes: &'a [Outcome],
    is_open_ended: bool,
}

impl Stripe<'_> {
    fn chance(&self, odds: &Odds) -> Number {
        let within = odds.dist.chance(|outcome| self.outcomes.binary_search(outcome).is_ok());
        if self.is_open_ended { &within + &odds.rest() } else { within }
    }
}

impl Finding for Stack {
    fn card(&self, context: &Context) -> Card {
        let Self { subject, axis, odds, .. } = self;
        unless_all_failed(odds.iter(), || {
            let all = Outcome::distinct(odds.iter().flatten().flat_map(|odds| odds.dist.outcomes().cloned()).collect());
            let is_ordered = Outcome::positions(all.iter()).is_some();
            let horizon = odds.iter().flatten().filter_map(|odds| Some(odds.endless.as_ref()?.listed_to)).min();
            let stripes = stripes(&all, is_ordered, horizon, subject.unit.as_deref());
            let mut table =
                if self.has_a_bar_for_each_result() { Table::down("Result", &axis.texts) } else { table_over(axis) };
            let mut series = Vec::new();
            let mut add_column = |head: &str, chance: &dyn Fn(&Odds) -> Option<Number>| {
                let figure = |odds: &Found<Rc<Odds>>| {
                    let odds = odds.as_ref().ok()?;
                    let style = context.style.estimated(odds.precision.trials().is_some());
                    chance(odds).map(|chance| (style.chance_in(&chance, Some(odds.dist.total())), chance))
                };
                let figures: Vec<_> = odds.iter().map(figure).collect();
                table.column(head, figures.iter().map(|figure| figure.as_ref().map(|(run, _)| run.clone())));
                figures.into_iter().map(|figure| figure.map(|(run, chance)| dot_of(&chance, &run))).collect()
            };
            for (colour, stripe) in stripes.iter().enumerate() {
                let dots = add_column(&stripe.name, &|odds| Some(stripe.chance(odds)));
                series.push(Series::new(&stripe.name, colour, dots));
            }
            if is_ordered && (3..=6).contains(&all.len()) && all.iter().all(|outcome| outcome.number().is_none()) {
                for outcome in &all[1..all.len() - 1] {
                    add_column(&tallied(outcome, Tally::AtLeast), &|odds| odds.chance(Tally::AtLeast, outcome));
                }
            }
            let title = if self.has_a_bar_for_each_result() {
                "The outcomes of each result".into()
            } else {
                format!("{}: the outcomes by {}", subject.name, input(&axis.label))
            };
            let chart = Chart::new(ChartKind::Stack { is_ordered }, along(axis), chances(), series);
            let notes = gaps(&subject.name, axis, odds.iter().map(|odds| odds.as_ref().err()));
            let finding = match self.has_a_bar_for_each_result() {
                true => findings::of_outcomes(&self.by_result(&chart)),
                false => findings::of_a_stack(&chart),
            };
            Card { title, finding, notes, ..Card::drawn(chart, table) }
        })
    }

    fn only_result(&self) -> Option<&Subject> {
        Some(&self.subject)
    }

    fn lay_over(&mut self, what_if: &dyn Finding, layer: &mut Layer) -> bool {
        let Some(new) = what_if.of_plot::<Self>().filter(|_| self.has_a_bar_for_each_result()) else { return false };
        for (result, odds) in new.results.iter().zip(&new.odds) {
            if !self
                .results
                .iter()
                .zip(&self.odds)
                .any(|(old, known)| old.name == result.name && have_like_odds(known, odds))
            {
                let added = layer.subject(result);
                self.axis.texts.push(added.name.clone());
                self.results.push(added);
                self.odds.push(odds.clone());
            }
        }
        true
    }
}

impl Stack {
    fn has_a_bar_for_each_result(&self) -> bool {
        !self.results.is_empty()
    }

    /// The same figures with a series for each result, which is how a heading speaks of them.
    fn by_result(&self, stacked: &Chart) -> Chart {
        let series = |(bar, result): (usize, &Subject)| {
            result.series(bar, stacked.series.iter().map(|stripe| stripe.at(bar).cloned()).collect())
        };
        let x = Along { texts: stacked.series.iter().map(|stripe| stripe.name.clone()).collect(), ..Along::default() };
        Chart::new(ChartKind::Bars, x, chances(), self.results.iter().enumerate().map(series).collect())
    }
}

fn stripes<'a>(all: &'a [Outcome], is_ordered: bool, horizon: Option<i64>, unit: Option<&str>) -> Vec<Stripe<'a>> {
    let named = |outcomes: &'a [Outcome]| {
        let from = if outcomes.len() > 1 { format!("{} to ", outcomes[0]) } else { String::new() };
        Stripe { name: from + &counted(&outcomes[outcomes.len() - 1], unit), outcomes, is_open_ended: false }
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
    let rest = all.get(own).map(|first| Stripe { name: name(first), outcomes: &all[own..], is_open_ended: true });
    all[..own].chunks(1).map(named).chain(rest).collect()
}
