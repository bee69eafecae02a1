//! A policy as a picture: bars for one case, a line for each option, or a map where it turns on two counts.

use super::deeds::{said, spelt};
use super::policy::circumstance;
use super::worths::{MOST_OPTIONS, Worth, runner_up, worth_of};
use card::chart::Mark;
use eval::advice::{Circumstance, Policy, Sight, Thing};
use std::cmp::Reverse;
use views::prelude::*;

const MOST_BARS: usize = 12;

pub fn chart(policy: &Policy, worth: &Worth, notes: &mut Vec<Text>) -> Option<Chart> {
    let y = Scale { name: worth.name().into(), is_percent: worth.is_chance, ..Scale::default() };
    let dot = |figure: &Number| dot_of(figure, &worth.figure(figure));
    if let Some(only) = one_case(policy, notes) {
        let options: Vec<Sight> = only.worths.iter().map(|(option, _)| policy.options[*option].clone()).collect();
        let dots = only.worths.iter().map(|(_, figure)| Some(dot(figure))).collect();
        let x = along(policy.item.as_deref().unwrap_or_default(), &options);
        return Some(Chart::new(ChartKind::Bars, x, y, vec![Series::new(worth.name(), 0, dots)]));
    }
    if policy.options.len() > MOST_OPTIONS && policy.options[0].number().is_none() {
        return None;
    }
    let [thing] = &policy.things[..] else { return map(policy, worth, notes) };
    let x = along(&thing.name, &thing.values);
    let mut series = Vec::new();
    for (option, name) in policy.options.iter().enumerate() {
        let dots = policy.circumstances.iter().map(|circumstance| worth_of(circumstance, option).map(dot));
        series.push(Series::new(&spelt(name), option, dots.collect()));
    }
    let kind = if x.places.is_empty() { ChartKind::Bars } else { ChartKind::Lines };
    let is_legible = series.len() <= 2 * MOST_OPTIONS && (kind == ChartKind::Lines || x.texts.len() <= MOST_BARS);
    is_legible.then(|| Chart::new(kind, x, y, series))
}

/// The only case, or the one that play opens with where a map could show only a slice of several options.
fn one_case<'p>(policy: &'p Policy, notes: &mut Vec<Text>) -> Option<&'p Circumstance> {
    if let [only] = &policy.circumstances[..] {
        return Some(only);
    }
    let opening = policy.opening.as_ref().filter(|_| policy.things.len() > 2 && policy.options.len() > 2)?;
    notes.push("The bars are for the first choice. The table has the later ones.".into());
    Some(opening)
}

fn along(name: &str, values: &[Sight]) -> Along {
    let places: Option<Vec<f64>> = values.iter().map(|value| Some(value.number()?.to_f64())).collect();
    let places = places.filter(|places| places.is_sorted()).unwrap_or_default();
    Along { name: capital(name), texts: values.iter().map(spelt).collect(), places, ..Along::default() }
}

/// The two things with the most values are its sides. Any others are held where the most cases show, of those that differ.
fn map(policy: &Policy, worth: &Worth, notes: &mut Vec<Text>) -> Option<Chart> {
    let things = &policy.things;
    let mut by_size: Vec<usize> = (0..things.len()).collect();
    by_size.sort_by_key(|at| Reverse(things[*at].values.len()));
    let [first, second, held @ ..] = &by_size[..] else { return None };
    let [across, up] = [*first.min(second), *first.max(second)];
    let is_a_pool = |thing: &Thing| thing.values.iter().any(|value| matches!(value, Sight::Several(_)));
    if things.iter().any(is_a_pool) {
        return None;
    }
    let slice_of = |circumstance: &Circumstance| held.iter().map(|at| circumstance.seen[*at]).collect::<Vec<_>>();
    let mut cases: Vec<_> =
        policy.circumstances.iter().map(|circumstance| (slice_of(circumstance), circumstance.best)).collect();
    cases.sort();
    let interest = |cases: &&[(Vec<usize>, usize)]| (cases[0].1 != cases[cases.len() - 1].1, cases.len());
    let slice = &cases.chunk_by(|a, b| a.0 == b.0).rev().max_by_key(interest)?[0].0;
    if !held.is_empty() {
        let claims: Vec<_> =
            held.iter().zip(slice).map(|(at, value)| (&things[*at], said(&things[*at].values[*value]))).collect();
        notes.push(say![format!("This is the map {}. The table has the other cases.", circumstance(&claims))]);
    }
    let blank = vec![None; things[across].values.len()];
    let mut rows: Vec<Series> =
        things[up].values.iter().map(|value| Series::new(&spelt(value), 0, blank.clone())).collect();
    for circumstance in policy.circumstances.iter().filter(|circumstance| slice_of(circumstance) == *slice) {
        rows[circumstance.seen[up]].points[circumstance.seen[across]] = cell(policy, circumstance, worth);
    }
    if rows.iter().any(|row| row.points.iter().any(Option::is_none)) {
        notes.push("A blank is a case that never comes up, or that leaves no choice.".into());
    }
    let mut y = Scale { name: "The best option".into(), ..Scale::default() };
    if let [first, second] = &policy.options[..] {
        y.name = "The better option. The paler it is, the closer the call".into();
        y.target = Some(0.0);
        y.labels = vec![Mark { figure: -1.0, text: spelt(first) }, Mark { figure: 1.0, text: spelt(second) }];
    }
    let kind = ChartKind::Heat { name: capital(&things[up].name), marked: None, pairs: None };
    Some(Chart::new(kind, along(&things[across].name, &things[across].values), y, rows))
}

/// Of two options, the lead of the second over the first. Of more, the place of the best.
fn cell(policy: &Policy, circumstance: &Circumstance, worth: &Worth) -> Option<Dot> {
    let (lead, _) = runner_up(circumstance)?;
    let best = spelt(&policy.options[circumstance.best]);
    let gap = worth.gap(&lead).text;
    let text = if lead.is_zero() { format!("{best}, though another is as good") } else { format!("{best}, by {gap}") };
    let (y, label) = match (policy.options.len(), circumstance.best) {
        (2, 0) => (-lead.to_f64(), text.clone()),
        (2, _) => (lead.to_f64(), text.clone()),
        (_, place) => (place as f64, best),
    };
    Some(Dot { y, label, text, ..Dot::default() })
}
