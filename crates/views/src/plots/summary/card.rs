//! A few figures for each result, side by side.

use super::Summary;
use crate::prelude::*;
use crate::wording::{ALL_PERCENTILES, name_the_band, ordinal, unit};

impl Finding for Summary {
    fn card(&self, context: &Context) -> Card {
        let Self { entries, percentile } = self;
        unless_all_failed(entries.iter().map(|entry| &entry.odds), || {
            let known: Vec<(&Subject, &Odds)> =
                entries.iter().filter_map(|entry| Some((&entry.subject, &**entry.odds.as_ref().ok()?))).collect();
            let are_certain =
                known.iter().all(|(_, odds)| odds.certain().is_some() && odds.precision.trials().is_none());
            let leads = if are_certain { Leads::Everywhere } else { Leads::OnAWideScreen };
            let mut table = Table { leads, ..Table::down("Result", known.iter().map(|(subject, _)| &subject.name)) };
            let mut column = |head: &str, figure: &dyn Fn(&Odds, Style, bool) -> Option<Run>| {
                let cell =
                    |(subject, odds): &(&Subject, &Odds)| figure(odds, context.style(subject), subject.is_chance);
                table.column(head, known.iter().map(cell));
            };
            let mean = |odds: &Odds, style: Style, is_chance: bool| {
                Some(style.figure(&odds.mean()?, is_chance || odds.is_yes_or_no()))
            };
            if are_certain {
                column("Value", &|odds, style, is_chance| Some(style.outcome(odds.certain()?, is_chance)));
            } else {
                let shown =
                    |outcome: Option<&Outcome>, style: Style, is_chance| Some(style.outcome(outcome?, is_chance));
                column("Average", &mean);
                column("Least", &|odds, style, is_chance| {
                    if odds.unbounded().below { Some("no limit".into()) } else { shown(odds.least(), style, is_chance) }
                });
                column("Most", &|odds, style, is_chance| {
                    if odds.unbounded().above { Some("no limit".into()) } else { shown(odds.most(), style, is_chance) }
                });
                column("Spread", &|odds, style, _| Some(style.rough(&odds.variance()?.root(Measure::SPREAD_PLACES))));
                let mut shares = vec![&Number::ONE - percentile, Number::fraction(1, 2), percentile.clone()];
                shares.dedup();
                for share in shares {
                    let is_the_median = share == Number::fraction(1, 2);
                    let head = if is_the_median { "Median".into() } else { format!("{} percentile", ordinal(&share)) };
                    column(&head, &|odds, style, is_chance| shown(odds.percentile(&share), style, is_chance));
                }
            }

            // Where one band has to be percentiles, all are.
            let is_endless = known.iter().any(|(_, odds)| odds.unbounded().is_any());
            let dot = |(subject, odds): &(&Subject, &Odds)| {
                let ends = match is_endless {
                    true => odds.percentile(&(&Number::ONE - percentile)).zip(odds.percentile(percentile)),
                    false => odds.least().zip(odds.most()),
                };
                let band = ends.and_then(|(least, most)| Some([least.number()?.to_f64(), most.number()?.to_f64()]));
                let dot = dot_of(&odds.mean()?, &mean(odds, context.style(subject), subject.is_chance)?);
                Some(Dot { band: band.filter(|_| !are_certain), ..dot })
            };
            let points: Vec<_> = known.iter().map(dot).collect();
            let subjects = known.iter().map(|(subject, _)| *subject);
            let mut y = measure_scale(&Measure::Mean, subjects.clone());
            let mut notes: Vec<_> = entries.iter().filter_map(|entry| failed(&entry.subject, &entry.odds)).collect();
            if are_certain {
                y.name = if y.is_percent { "Chance" } else { "Value" }.into();
            } else {
                name_the_band(&mut y, is_endless.then_some(percentile));
                table.remark =
                    Some("The spread is the standard deviation: how far a roll usually lands from the average.".into());
                notes.extend(is_endless.then(|| ALL_PERCENTILES.into()));
            }
            let (title, kind) = if are_certain { ("The figures", ChartKind::Bars) } else { ("", ChartKind::Lines) };
            let ending =
                if are_certain || y.is_percent { Ending::in_units } else { Ending::on_average }(unit(subjects.clone()));
            let has_a_dot = points.iter().any(Option::is_some);
            let chart = has_a_dot
                .then(|| Chart::new(kind, along_results(subjects), y, vec![Series::new("Average", 0, points)]));
            let finding = chart.as_ref().and_then(|chart| findings::of_rows(chart, &chart.x.looks, &ending));
            Card { title: title.into(), finding, chart, table: Some(table), notes, ..Card::default() }
        })
    }

    fn results(&self) -> Vec<&Entry> {
        self.entries.iter().collect()
    }

    fn lay_over(&mut self, what_if: &dyn Finding, layer: &mut Layer) -> bool {
        for entry in what_if.results() {
            let added = layer.entry(entry, self.entries.iter());
            let is_a_namesake = |own: &Entry| {
                own.subject.what_if.as_ref().map_or(&own.subject.name, |under| &under.result) == &entry.subject.name
            };
            let next = self.entries.iter().rposition(is_a_namesake).map_or(self.entries.len(), |last| last + 1);
            self.entries.splice(next..next, added);
        }
        true
    }
}
