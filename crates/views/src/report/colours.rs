//! Gives a result one colour on every chart of its page, and a what-if one look.

use super::parts::{Report, WhatIfView};
use crate::open::OpenStudy;
use card::chart::{Chart, ChartKind, Colour, Role, Series};
use lang::LIST_SEPARATOR;

/// With more rows than this, a colour for each would only be noise.
const MOST_COLOURED_ROWS: usize = 7;

impl OpenStudy<'_> {
    /// Each result's name, with the first colour that no earlier one has with which the page may draw it.
    pub(crate) fn colours(&self) -> Vec<(String, usize)> {
        let mechanic = self.mechanic();
        let named = |view: &lang::View| -> Vec<usize> {
            let options = view.options.iter().filter(|option| ["of", "against"].contains(&option.name.as_str()));
            let names: Vec<&str> =
                options.flat_map(|option| option.value.split(LIST_SEPARATOR)).map(str::trim).collect();
            (0..mechanic.shows.len()).filter(|show| names.contains(&mechanic.shows[*show].name.as_str())).collect()
        };
        let charts: Vec<Vec<usize>> = mechanic.views.iter().map(named).collect();
        let has_a_chart_of_all = charts.is_empty() || charts.iter().any(Vec::is_empty);
        let do_meet = |a: usize, b: usize| {
            (has_a_chart_of_all && mechanic.shows[a].unit == mechanic.shows[b].unit)
                || charts.iter().any(|chart| chart.contains(&a) && chart.contains(&b))
        };
        let mut colours: Vec<usize> = Vec::new();
        for show in 0..mechanic.shows.len() {
            let taken: Vec<usize> =
                (0..show).filter(|other| do_meet(show, *other)).map(|other| colours[other]).collect();
            colours.push(first_free(&taken));
        }
        // The items of a `for` go by their places, so that one has the same colour among each set of results.
        let sets = self.picks.chunk_by(|a, b| a.show == b.show).flat_map(|set| set.iter().enumerate());
        sets.map(|(item, pick)| {
            (pick.subject.name.clone(), if pick.counter.is_some() { item } else { colours[pick.show] })
        })
        .collect()
    }
}

fn first_free(taken: &[usize]) -> usize {
    (0..).find(|colour| !taken.contains(colour)).unwrap_or_default()
}

/// Colours a chart's series, and any rows that are results.
pub fn apply(chart: &mut Chart, report: &Report) {
    if chart.x.looks.len() > MOST_COLOURED_ROWS {
        chart.x.looks.clear();
    }
    if !matches!(chart.kind, ChartKind::Heat { .. } | ChartKind::Stack { .. }) {
        let are_set_apart = chart.kind == ChartKind::Ranks || chart.has_panels();
        paint(&mut chart.series, report, are_set_apart);
        paint(&mut chart.x.looks, report, false);
    }
}

/// A small chart's colours are places among the series of its card's chart. This gives it the colours that those have come to have.
/// A series of a what-if has that one's colour.
pub fn follow(small: &mut Chart, chart: &Chart, report: &Report) {
    for series in &mut small.series {
        let is_its = |own: &&WhatIfView| match own.own_rule {
            Some(_) => own.name == series.result,
            None => Some(&own.name) == series.what_if.as_ref(),
        };
        if let Some(what_if) = report.what_ifs.iter().find(is_its) {
            series.colour = Colour::WhatIf(what_if.number);
        } else if let Colour::Plain(place) = series.colour {
            series.colour = chart.series.get(place).map_or(series.colour, |own| own.colour);
        }
    }
}

/// A what-if has its own colour where it cannot be mistaken for another result, and otherwise that of its result.
fn paint(all: &mut [Series], report: &Report, are_set_apart: bool) {
    let changed = || all.iter().filter(|series| series.role == Role::Result && series.what_if.is_some());
    let is_unmistakable =
        are_set_apart || changed().zip(changed().skip(1)).all(|(one, next)| one.result == next.result);
    let mut taken: Vec<usize> = Vec::new();
    for at in 0..all.len() {
        let (earlier, own) = (&all[..at], &all[at]);
        let what_if = report.what_ifs.iter().find(|what_if| Some(&what_if.name) == own.what_if.as_ref());
        let own_rule = report.what_ifs.iter().find(|rule| rule.own_rule.is_some() && rule.name == own.result);
        let namesakes: Vec<&Series> = earlier.iter().filter(|other| other.result == own.result).collect();
        all[at].colour = match (what_if, &namesakes[..], earlier.last()) {
            (.., Some(simulated)) if own.role == Role::Simulated => simulated.colour,
            _ if let Some(rule) = own_rule => Colour::WhatIf(rule.number),
            (Some(what_if), ..) if is_unmistakable => Colour::WhatIf(what_if.number),
            (Some(_), [original], _) => original.colour,
            _ => {
                let of_the_page =
                    report.colours.iter().find(|(name, _)| *name == own.result).map(|(_, colour)| *colour);
                let place = of_the_page.filter(|place| !taken.contains(place)).unwrap_or_else(|| first_free(&taken));
                taken.push(place);
                Colour::Plain(place)
            }
        };
    }
}
