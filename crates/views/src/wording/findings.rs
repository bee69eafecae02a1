//! What a chart shows, in a line for its heading. Each figure is spelt as the chart has it.

use super::Ending;
use super::phrases::input;
use super::settings::input_at;
use card::chart::{Chart, ChartKind, Dot, Series};
use card::{Text, quoted};
use lang::prose::capital;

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

/// `6 Spearmen: `, and the name of its result, if the chart has others.
fn under(after: &Series, all: &[&Series]) -> (String, Option<Text>) {
    let has_others = all.iter().any(|other| other.result != after.result);
    let what_if = capital(after.what_if.as_deref().unwrap_or_default());
    let mark = if what_if.contains(':') { " — " } else { ": " };
    (what_if + mark, has_others.then(|| quoted(&after.result)))
}

/// `rises from 2 to 3 hits on average`.
fn change(old: &Dot, new: &Dot, ending: &Ending) -> String {
    let verb = if new.y > old.y { "rises" } else { "falls" };
    match old.label == new.label {
        true => format!("stays at {}", ending.in_full(&new.label)),
        false => format!("{verb} from {} to {}", old.label, ending.in_full(&new.label)),
    }
}

/// One figure for each of some results, set side by side.
pub fn side_by_side(figures: &[(&Series, &Dot)], ending: &Ending) -> Option<Text> {
    let all: Vec<&Series> = figures.iter().map(|(series, _)| *series).collect();
    let figure = |of: &Series| figures.iter().find(|(series, _)| std::ptr::eq(*series, of)).map(|(_, dot)| *dot);
    if let Some([before, after]) = before_and_after(&all) {
        let (old, new, (what_if, result)) = (figure(before)?, figure(after)?, under(after, &all));
        let figure = ending.in_full(&new.label);
        return Some(match result {
            Some(result) => say![what_if, result, " ", change(old, new, ending)],
            None if new.label == old.label => say![what_if, figure, ", as before"],
            None => say![what_if, figure, if new.y > old.y { ", up from " } else { ", down from " }, &old.label],
        });
    }
    let [(lowest, low), (highest, high)] = extremes(figures.iter().copied())?;
    let said = |series: &Series, dot: &Dot| say![quoted(&series.name), " ", ending.said_of(&series.name, &dot.label)];
    let briefly = |(series, dot): (&Series, &Dot)| say![quoted(&series.name), " ", &dot.label];
    let (top, bottom) = (quoted(&highest.name), say![&low.label, " for ", quoted(&lowest.name)]);
    Some(match (figures, ending.is_of_averages()) {
        ([_], _) => said(highest, high),
        ([_, _], _) if low.label == high.label => say!["Both ", ending.said_of_several(&high.label)],
        _ if low.label == high.label => say!["They all ", ending.said_of_several(&high.label)],
        ([_, _], true) => say![said(highest, high), ", against ", bottom],
        ([_, _], false) => say![ending.in_full(&high.label), " for ", top, ", against ", bottom],
        (&[(first, dot), second, third], true) => {
            say![said(first, dot), ", ", briefly(second), " and ", briefly(third)]
        }
        (_, true) => say![said(highest, high), ", and ", quoted(&lowest.name), " only ", &low.label],
        (_, false) => say![
            top,
            " is highest at ",
            ending.in_full(&high.label),
            ", and ",
            quoted(&lowest.name),
            " lowest at ",
            &low.label
        ],
    })
}

/// The same for a chart with a row for each of `rows`.
pub fn of_rows(chart: &Chart, rows: &[Series], ending: &Ending) -> Option<Text> {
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

/// The likeliest outcome, and where it is that one side wins, the other side's chance.
fn likeliest(chart: &Chart, result: &Series) -> Option<String> {
    let [_, (place, most)] = extremes(chart.dots_of(result))?;
    let (name, is_a_win) = (&chart.x.texts[place], |place: usize| chart.x.texts[place].ends_with(" wins"));
    let other_wins: Vec<_> = chart.dots_of(result).filter(|(other, _)| *other != place && is_a_win(*other)).collect();
    let is_alone = chart.dots_of(result).filter(|(_, dot)| dot.label == most.label).count() == 1;
    Some(match other_wins[..] {
        [(other, dot)] if is_a_win(place) => {
            format!("{name} {} of the time, and {} {}", most.label, chart.x.texts[other], dot.label)
        }
        _ if is_alone => format!("The likeliest outcome is “{name}”, at {}", most.label),
        _ => format!("No outcome is likelier than “{name}”, at {}", most.label),
    })
}

/// The chances of named outcomes.
pub fn of_outcomes(chart: &Chart) -> Option<Text> {
    let all = chart.results();
    let outcome = |place: usize| format!("“{}”", chart.x.texts[place]);
    if let [only] = all[..] {
        return likeliest(chart, only).map(Text::from);
    }
    if let Some(pair @ [before, after]) = before_and_after(&all) {
        let ((place, _), (what_if, result)) = (widest_gap(chart, &pair)?, under(after, &all));
        let change = change(before.at(place)?, after.at(place)?, &Ending::CHANCE);
        let result = result.map(|result| say![" for ", result]).unwrap_or_default();
        return Some(say![what_if, outcome(place), " ", change, result]);
    }
    let (place, [(lowest, low), (highest, high)]) = widest_gap(chart, &all)?;
    let opening = format!("{} differs most: {} for ", outcome(place), high.label);
    (low.label != high.label)
        .then(|| say![opening, quoted(&highest.name), format!(", against {} for ", low.label), quoted(&lowest.name)])
}

/// `with 12 dice`.
fn with(chart: &Chart, place: usize) -> String {
    format!("with {}", input_at(&chart.x.name, &chart.x.texts[place]))
}

/// What one line, or one row of bars, does over an input.
fn of_a_line(chart: &Chart, line: &Series, ending: &Ending) -> Option<String> {
    let [(lowest_at, low), (highest_at, high)] = extremes(chart.dots_of(line))?;
    let ((first_at, first), (last_at, last)) = (chart.dots_of(line).next()?, chart.dots_of(line).next_back()?);
    let then = |place: usize| chart.x.texts[place].replace('-', "−");
    let is_one_way = high.y <= first.y.max(last.y) && low.y >= first.y.min(last.y);
    Some(if low.label == high.label {
        format!(" is {} at every value of {}", ending.after(&high.label), input(&chart.x.name))
    } else if chart.x.places.is_empty() || !is_one_way {
        let highest = format!("{}, at {}", with(chart, highest_at), ending.after(&high.label));
        format!(" is highest {highest}, and lowest with {}, at {}", then(lowest_at), low.label)
    } else {
        let verb = if last.y > first.y { "rises" } else { "falls" };
        let from = format!("{} {}", ending.after(&first.label), with(chart, first_at));
        format!(" {verb} from {from} to {} with {}", last.label, then(last_at))
    })
}

/// Results as an input changes.
pub fn over_an_input(chart: &Chart, ending: &Ending) -> Option<Text> {
    let all = chart.results();
    if let [only] = all[..] {
        // A plain chance has to say what it is of.
        let subject = if ending.is_of_plain_chances() { quoted(&only.name) } else { say!["The ", ending.noun()] };
        return Some(say![subject, of_a_line(chart, only, ending)?]);
    }
    let pair = before_and_after(&all);
    let (place, [(lowest, low), (highest, high)]) = widest_gap(chart, pair.as_ref().map_or(&all, |pair| pair))?;
    if low.label == high.label {
        let width = |series: &&Series| {
            chart.dots_of(series).filter_map(|(_, dot)| dot.band).map(|[low, high]| high - low).sum::<f64>()
        };
        let widest = all.iter().find(|series| all.iter().filter(|other| width(other) >= width(series)).count() == 1);
        let but = widest.map(|series| say![", but ", quoted(&series.name), " varies most"]);
        let [_, (_, top)] = extremes(chart.dots_of(highest))?;
        let agree =
            format!("The {} is the same for each, all the way up to {}", ending.noun(), ending.after(&top.label));
        return Some(say![agree, but.unwrap_or_default()]);
    }
    Some(match pair {
        Some([before, after]) => {
            let (what_if, result) = under(after, &all);
            let (old, new) = (&before.at(place)?.label, &after.at(place)?.label);
            let new = if result.is_some() { ending.in_full(new) } else { ending.after(new) };
            let change = format!(" changes most {}, from {old} to {new}", with(chart, place));
            say![what_if, result.unwrap_or_else(|| say!["the ", ending.noun()]), change]
        }
        None => {
            let lead = format!(" is furthest ahead {}: {}", with(chart, place), ending.in_full(&high.label));
            say![quoted(&highest.name), lead, format!(", against {} for ", low.label), quoted(&lowest.name)]
        }
    })
}

/// The layer of a stack that changes most.
pub fn of_a_stack(chart: &Chart) -> Option<Text> {
    let span = |layer: &Series| extremes(chart.dots_of(layer)).map_or(0.0, |[(_, low), (_, high)]| high.y - low.y);
    let layer = chart.series.iter().max_by(|a, b| span(a).total_cmp(&span(b))).filter(|layer| span(layer) > 0.0)?;
    if !chart.x.name.is_empty() {
        return Some(say![quoted(&layer.name), of_a_line(chart, layer, &Ending::CHANCE)?]);
    }
    let [low, high] =
        extremes(chart.dots_of(layer))?.map(|(place, dot)| format!("{} for “{}”", dot.label, chart.x.texts[place]));
    Some(say![quoted(&layer.name), format!(" differs most: {high}, against {low}")])
}

/// The present cell of a heat map, or else its highest.
pub fn of_a_map(chart: &Chart, ending: &Ending) -> Option<Text> {
    let ChartKind::Heat { name: down, marked } = &chart.kind else { return None };
    let cells = chart
        .series
        .iter()
        .enumerate()
        .flat_map(|(row, series)| chart.dots_of(series).map(move |(place, dot)| ((place, row), dot)));
    let [_, (highest, high)] = extremes(cells)?;
    let at = |(place, row): (usize, usize)| {
        format!("{} and {}", with(chart, place), input_at(down, &chart.series[row].name))
    };
    let present =
        chart.x.marked.zip(*marked).and_then(|(place, row)| Some(((place, row), chart.series.get(row)?.at(place)?)));
    Some(Text::from(match present {
        Some((cell, dot)) => format!("{}, the {} is {}", capital(&at(cell)), ending.noun(), ending.after(&dot.label)),
        None => format!("The highest {} is {}, {}", ending.noun(), ending.after(&high.label), at(highest)),
    }))
}
