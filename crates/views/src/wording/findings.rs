//! What a chart shows, in a line for its heading. Each figure is spelt as the chart has it.

use super::phrases::{input, lower};
use crate::results::Measure;
use card::chart::{Chart, ChartKind, Dot, Series};
use card::{Text, quoted};
use lang::prose::{after, capital};

/// What follows a figure of this measure: ` hits on average`. `name` is that of its axis.
pub fn ending(measure: &Measure, unit: Option<&str>, is_chance: bool, name: &str) -> String {
    match measure {
        _ if is_chance && name == "Chance" => String::new(),
        Measure::Mean => format!("{} on average", after(" ", unit)),
        _ => format!(" ({})", lower(name.split(" (").next().unwrap_or(name))),
    }
}

/// The lowest and the highest. Of equals, each is the first.
fn extremes<'a, T: Copy>(items: impl Iterator<Item = (T, &'a Dot)> + Clone) -> Option<[(T, &'a Dot); 2]> {
    let lowest = items.clone().reduce(|best, next| if next.1.y < best.1.y { next } else { best })?;
    Some([lowest, items.reduce(|best, next| if next.1.y > best.1.y { next } else { best })?])
}

/// The first series that is a what-if's, after the original's that it stands for.
fn before_and_after<'a>(all: &[&'a Series]) -> Option<[&'a Series; 2]> {
    all.iter().filter(|series| series.what_if.is_some()).find_map(|after| {
        Some([*all.iter().find(|before| before.result == after.result && before.what_if.is_none())?, *after])
    })
}

/// `6 Spearmen: ` and, where the chart has other results, which one is meant.
fn under(after: &Series, all: &[&Series]) -> Text {
    let what_if = capital(after.what_if.as_deref().unwrap_or_default());
    match all.iter().all(|other| other.result == after.result) {
        true => say![what_if, ": "],
        false => say![what_if, ", for ", quoted(&after.result), ": "],
    }
}

/// One figure for each of some results, set side by side.
pub fn side_by_side(figures: &[(&Series, &Dot)], ending: &str) -> Option<Text> {
    let all: Vec<&Series> = figures.iter().map(|(series, _)| *series).collect();
    let figure = |of: &Series| figures.iter().find(|(series, _)| std::ptr::eq(*series, of)).map(|(_, dot)| *dot);
    if let Some([before, after]) = before_and_after(&all) {
        let (old, new) = (figure(before)?, figure(after)?);
        let change = match new.y > old.y {
            _ if new.label == old.label => "as before".into(),
            true => format!("up from {}", old.label),
            false => format!("down from {}", old.label),
        };
        return Some(say![under(after, &all), format!("{}{ending}, {change}", new.label)]);
    }
    let [(lowest, low), (highest, high)] = extremes(figures.iter().copied())?;
    let (top, bottom) = (format!("{}{ending}", high.label), &low.label);
    Some(match figures.len() {
        1 => say![quoted(&highest.name), " comes to ", top],
        2 if low.label == high.label => say!["Both come to ", top],
        _ if low.label == high.label => say!["All come to ", top],
        2 => say![quoted(&highest.name), " comes to ", top, ", and ", quoted(&lowest.name), " to ", bottom],
        _ => {
            say!["From ", top, " for ", quoted(&highest.name), ", down to ", bottom, " for ", quoted(&lowest.name)]
        }
    })
}

/// The same for a chart with a row for each of `rows`.
pub fn of_rows(chart: &Chart, rows: &[Series], ending: &str) -> Option<Text> {
    let figure = |(place, row)| Some((row, chart.series.iter().find_map(|series| series.at(place))?));
    side_by_side(&rows.iter().enumerate().filter_map(figure).collect::<Vec<_>>(), ending)
}

/// The place at which these series are furthest apart, with the lowest and the highest there.
fn widest_gap<'a>(chart: &Chart, all: &[&'a Series]) -> Option<(usize, [(&'a Series, &'a Dot); 2])> {
    let at =
        |place: usize| Some((place, extremes(all.iter().filter_map(|series| Some((*series, series.at(place)?))))?));
    let gap = |[(_, low), (_, high)]: &[(&Series, &Dot); 2]| high.y - low.y;
    chart.shown().filter_map(at).reduce(|best, next| if gap(&next.1) > gap(&best.1) + 1e-12 { next } else { best })
}

/// The chances of named outcomes.
pub fn of_outcomes(chart: &Chart) -> Option<Text> {
    let all = chart.results();
    let outcome = |place: usize| format!("“{}”", chart.x.texts[place]);
    if let [only] = all[..] {
        let [_, (place, most)] = extremes(chart.dots_of(only))?;
        let is_alone = chart.dots_of(only).filter(|(_, dot)| dot.label == most.label).count() == 1;
        let rank = if is_alone { "the likeliest" } else { "among the likeliest" };
        return Some(say![format!("{} is {rank}, at {}", outcome(place), most.label)]);
    }
    if let Some(pair @ [before, after]) = before_and_after(&all) {
        let (place, _) = widest_gap(chart, &pair)?;
        let (old, new) = (&before.at(place)?.label, &after.at(place)?.label);
        return Some(say![under(after, &all), format!("{} goes from {old} to {new}", outcome(place))]);
    }
    let (place, [(lowest, low), (highest, high)]) = widest_gap(chart, &all)?;
    let opening = format!("{} differs most: {} for ", outcome(place), high.label);
    (low.label != high.label)
        .then(|| say![opening, quoted(&highest.name), format!(", and {} for ", low.label), quoted(&lowest.name)])
}

/// One line, or one row of bars, over an input.
fn of_a_line(chart: &Chart, line: &Series, ending: &str) -> Option<String> {
    let [(lowest_at, low), (highest_at, high)] = extremes(chart.dots_of(line))?;
    let ((first_at, first), (last_at, last)) = (chart.dots_of(line).next()?, chart.dots_of(line).next_back()?);
    let (name, texts) = (input(&chart.x.name), &chart.x.texts);
    Some(if low.label == high.label {
        format!("{}{ending}, at every value of {name}", high.label)
    } else if chart.x.places.is_empty() || high.y > first.y.max(last.y) {
        format!(
            "highest with {name} at {} ({}{ending}), and lowest at {} ({})",
            texts[highest_at], high.label, texts[lowest_at], low.label
        )
    } else {
        format!(
            "from {}{ending} with {name} at {}, to {} at {}",
            first.label, texts[first_at], last.label, texts[last_at]
        )
    })
}

/// Results as an input changes.
pub fn over_an_input(chart: &Chart, ending: &str) -> Option<Text> {
    let all = chart.results();
    if let [only] = all[..] {
        // An average names its unit, and a chance has to say what it is of.
        let line = of_a_line(chart, only, ending)?;
        return Some(if chart.y.is_percent { say![quoted(&only.name), ": ", line] } else { capital(&line).into() });
    }
    let at = |place: usize| format!("with {} at {}", input(&chart.x.name), chart.x.texts[place]);
    let pair = before_and_after(&all);
    let (place, [(lowest, low), (highest, high)]) = widest_gap(chart, pair.as_ref().map_or(&all, |pair| pair))?;
    if low.label == high.label {
        let width = |series: &&Series| {
            chart.dots_of(series).filter_map(|(_, dot)| dot.band).map(|[low, high]| high - low).sum::<f64>()
        };
        let widest = all.iter().find(|series| all.iter().filter(|other| width(other) >= width(series)).count() == 1);
        let but = widest.map(|series| say![", but ", quoted(&series.name), " varies most"]);
        let [_, (_, top)] = extremes(chart.dots_of(highest))?;
        return Some(say![format!("The lines agree, and reach {}{ending}", top.label), but.unwrap_or_default()]);
    }
    Some(match pair {
        Some([before, after]) => {
            let (old, new) = (&before.at(place)?.label, &after.at(place)?.label);
            say![under(after, &all), format!("the gap is widest {}, from {old} to {new}{ending}", at(place))]
        }
        None => {
            let gap = format!("The gap is widest {}: {}{ending} for ", at(place), high.label);
            say![gap, quoted(&highest.name), format!(", and {} for ", low.label), quoted(&lowest.name)]
        }
    })
}

/// The layer of a stack that changes most.
pub fn of_a_stack(chart: &Chart) -> Option<Text> {
    let span = |layer: &Series| extremes(chart.dots_of(layer)).map_or(0.0, |[(_, low), (_, high)]| high.y - low.y);
    let layer = chart.series.iter().max_by(|a, b| span(a).total_cmp(&span(b))).filter(|layer| span(layer) > 0.0)?;
    if !chart.x.name.is_empty() {
        return Some(say![quoted(&layer.name), " changes most: ", of_a_line(chart, layer, "")?]);
    }
    let [low, high] =
        extremes(chart.dots_of(layer))?.map(|(place, dot)| format!("{} for “{}”", dot.label, chart.x.texts[place]));
    Some(say![quoted(&layer.name), format!(" differs most: {high}, and {low}")])
}

/// The present cell of a heat map of this result, or else its highest.
pub fn of_a_map(chart: &Chart, result: &str, ending: &str) -> Option<Text> {
    let ChartKind::Heat { name: down, marked } = &chart.kind else { return None };
    let cells = chart
        .series
        .iter()
        .enumerate()
        .flat_map(|(row, series)| chart.dots_of(series).map(move |(place, dot)| ((place, row), dot)));
    let [_, (highest, high)] = extremes(cells)?;
    let at = |(place, row): (usize, usize)| {
        format!(
            "with {} at {} and {} at {}",
            input(&chart.x.name),
            chart.x.texts[place],
            input(down),
            chart.series[row].name
        )
    };
    let present =
        chart.x.marked.zip(*marked).and_then(|(place, row)| Some(((place, row), chart.series.get(row)?.at(place)?)));
    Some(match present {
        Some((cell, dot)) => say![quoted(result), format!(" comes to {}{ending} {}", dot.label, at(cell))],
        None => say![format!("The highest is {}{ending}, {}", high.label, at(highest))],
    })
}
