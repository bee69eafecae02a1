//! The headings of charts that run over an input, or over two.

use super::Ending;
use super::phrases::input;
use super::series::{NO_GAP, befores_and_afters, extremes, under, widest_gap};
use super::settings::{another_value, input_at};
use card::chart::{Chart, ChartKind, Dot, Series};
use card::{Text, quoted};
use lang::prose::capital;

/// `with 12 dice`.
fn with(chart: &Chart, place: usize) -> String {
    format!("with {}", input_at(&chart.x.name, &chart.x.texts[place]))
}

/// What one line, or one row of bars, does over an input.
fn of_a_line(chart: &Chart, line: &Series, ending: &Ending) -> Option<String> {
    let [(lowest_at, low), (highest_at, high)] = extremes(chart.dots_of(line))?;
    let ((first_at, first), (last_at, last)) = (chart.dots_of(line).next()?, chart.dots_of(line).next_back()?);
    let then = |place: usize| another_value(&chart.x.texts[place]);
    let steps = || chart.dots_of(line).zip(chart.dots_of(line).skip(1)).map(|((_, from), (_, to))| to.y - from.y);
    let is_one_way = steps().all(|step| step > -NO_GAP) || steps().all(|step| step < NO_GAP);
    Some(if low.said() == high.said() && chart.dots_of(line).count() < chart.shown().len() {
        format!(" is {} wherever there is a figure", ending.after(high.said()))
    } else if low.said() == high.said() {
        format!(" is {} at every value of {}", ending.after(high.said()), input(&chart.x.name))
    } else if chart.x.places.is_empty() || !is_one_way {
        let highest = format!("{}, at {}", with(chart, highest_at), ending.after(high.said()));
        format!(" is highest {highest}, and lowest with {}, at {}", then(lowest_at), low.said())
    } else {
        let verb = if last.y > first.y { "rises" } else { "falls" };
        let from = format!("{} {}", ending.after(first.said()), with(chart, first_at));
        format!(" {verb} from {from} to {} with {}", last.said(), then(last_at))
    })
}

/// Whether these have figures at the same places, and are written alike there.
fn do_agree(chart: &Chart, all: &[&Series]) -> bool {
    chart.shown().all(|place| all.iter().all(|own| own.at(place).map(Dot::said) == all[0].at(place).map(Dot::said)))
}

/// Whether the second is the first with one amount added at every place.
fn are_parallel(chart: &Chart, [first, second]: [&Series; 2], gap: f64) -> bool {
    let has_that_gap = |(one, other): (&Dot, &Dot)| (other.y - one.y - gap).abs() < NO_GAP;
    chart.shown().len() > 1
        && chart.shown().all(|place| first.at(place).zip(second.at(place)).is_some_and(has_that_gap))
}

/// `, but “B” varies most`, where one has the widest band.
fn but_for_the_spread(chart: &Chart, all: &[&Series]) -> Text {
    let width = |series: &Series| {
        chart.dots_of(series).filter_map(|(_, dot)| dot.band).map(|[low, high]| high - low).sum::<f64>()
    };
    let widest = all.iter().find(|series| all.iter().filter(|other| width(other) >= width(series)).count() == 1);
    widest.map(|series| say![", but ", quoted(&series.name), " varies most"]).unwrap_or_default()
}

/// What a what-if does to one of a chart's lines.
fn of_a_what_if(chart: &Chart, pair @ [before, after]: [&Series; 2], ending: &Ending) -> Option<Text> {
    let (what_if, result) = under(after, &chart.results());
    if do_agree(chart, &pair) {
        let result = result.map(|result| say![" for ", result]).unwrap_or_default();
        return Some(say![what_if, "the ", ending.noun(), " stays the same", result, but_for_the_spread(chart, &pair)]);
    }
    let (place, _) = widest_gap(chart, &pair)?;
    let (old, new) = before.at(place).zip(after.at(place)).filter(|(old, new)| old.said() != new.said())?;
    let figure = if result.is_some() { ending.in_full(new.said()) } else { ending.after(new.said()) };
    let change = match are_parallel(chart, pair, new.y - old.y) {
        true => {
            format!(" changes by the same amount throughout, from {} to {figure} {}", old.said(), with(chart, place))
        }
        false => format!(" changes most {}, from {} to {figure}", with(chart, place), old.said()),
    };
    Some(say![what_if, result.unwrap_or_else(|| say!["the ", ending.noun()]), change])
}

/// Results as an input changes.
pub fn over_an_input(chart: &Chart, ending: &Ending) -> Option<Text> {
    let all = chart.results();
    if let [only] = all[..] {
        // A plain chance has to say what it is of.
        let subject = if ending.is_of_plain_chances() { quoted(&only.name) } else { say!["The ", ending.noun()] };
        return Some(say![subject, of_a_line(chart, only, ending)?]);
    }
    let pairs = befores_and_afters(&all);
    if let Some(pair) = pairs.iter().find(|pair| !do_agree(chart, &pair[..])).or(pairs.first()) {
        return of_a_what_if(chart, *pair, ending);
    }
    let (place, [(lowest, low), (highest, high)]) = widest_gap(chart, &all)?;
    if do_agree(chart, &all) {
        let [_, (_, top)] = extremes(chart.dots_of(highest))?;
        let agree =
            format!("The {} is the same for each, all the way up to {}", ending.noun(), ending.after(top.said()));
        return Some(say![agree, but_for_the_spread(chart, &all)]);
    }
    let lead = match are_parallel(chart, [lowest, highest], high.y - low.y) {
        true => format!(" keeps the same lead throughout: {} {}", ending.in_full(high.said()), with(chart, place)),
        false => format!(" is furthest ahead {}: {}", with(chart, place), ending.in_full(high.said())),
    };
    (low.said() != high.said())
        .then(|| say![quoted(&highest.name), lead, format!(", against {} for ", low.said()), quoted(&lowest.name)])
}

/// The layer of a stack that changes most.
pub fn of_a_stack(chart: &Chart) -> Option<Text> {
    let span = |layer: &Series| extremes(chart.dots_of(layer)).map_or(0.0, |[(_, low), (_, high)]| high.y - low.y);
    let layer = chart.series.iter().max_by(|a, b| span(a).total_cmp(&span(b))).filter(|layer| span(layer) > 0.0)?;
    Some(say![quoted(&layer.name), of_a_line(chart, layer, &Ending::CHANCE)?])
}

/// The present cell of a heat map, or else its highest.
pub fn of_a_map(chart: &Chart, ending: &Ending) -> Option<Text> {
    let ChartKind::Heat { name: down, marked, .. } = &chart.kind else { return None };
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
        Some((cell, dot)) => format!("{}, the {} is {}", capital(&at(cell)), ending.noun(), ending.after(dot.said())),
        None => format!("The highest {} is {}, {}", ending.noun(), ending.after(high.said()), at(highest)),
    }))
}
