//! What a chart shows, in a line for its heading. Each figure is spelt as the chart has it.

use super::Ending;
use super::series::{befores_and_afters, extremes, under, widest_gap};
use card::chart::{Chart, Dot, Role, Series};
use card::{Text, quoted};

pub use super::courses::{of_a_map, of_a_stack, over_an_input};

/// Any longer, and a heading that gave both would take two lines.
const LONGEST_PAIR_OF_NAMES: usize = 36;

/// `rises from 2 to 3 hits on average`.
fn change(old: &Dot, new: &Dot, ending: &Ending) -> String {
    let verb = if new.y > old.y { "rises" } else { "falls" };
    match old.said() == new.said() {
        true => format!("stays at {}", ending.in_full(new.said())),
        false => format!("{verb} from {} to {}", old.said(), ending.in_full(new.said())),
    }
}

/// One figure for each of some results, set side by side.
pub fn side_by_side(figures: &[(&Series, &Dot)], ending: &Ending) -> Option<Text> {
    let all: Vec<&Series> = figures.iter().map(|(series, _)| *series).collect();
    let figure = |of: &Series| figures.iter().find(|(series, _)| std::ptr::eq(*series, of)).map(|(_, dot)| *dot);
    if let Some([before, after]) = befores_and_afters(&all).first().copied() {
        let (old, new, (what_if, result)) = (figure(before)?, figure(after)?, under(after, &all));
        let figure = ending.in_full(new.said());
        return Some(match result {
            Some(result) => say![what_if, result, " ", change(old, new, ending)],
            None if new.said() == old.said() => say![what_if, figure, ", as before"],
            None => say![what_if, figure, if new.y > old.y { ", up from " } else { ", down from " }, old.said()],
        });
    }
    let [(lowest, low), (highest, high)] = extremes(figures.iter().copied())?;
    let said = |series: &Series, dot: &Dot| say![quoted(&series.name), " ", ending.said_of(&series.name, dot.said())];
    let briefly = |(series, dot): (&Series, &Dot)| say![quoted(&series.name), " ", dot.said()];
    let (top, bottom) = (quoted(&highest.name), say![low.said(), " for ", quoted(&lowest.name)]);
    Some(match (figures, ending.is_of_averages()) {
        ([_], _) => said(highest, high),
        ([_, _], _) if low.said() == high.said() => say!["Both ", ending.said_of_several(high.said())],
        _ if low.said() == high.said() => say!["They all ", ending.said_of_several(high.said())],
        ([_, _], true) => say![said(highest, high), ", against ", bottom],
        ([_, _], false) => say![ending.in_full(high.said()), " for ", top, ", against ", bottom],
        (&[(first, dot), second, third], true) => {
            say![said(first, dot), ", ", briefly(second), " and ", briefly(third)]
        }
        (_, true) => say![
            said(highest, high),
            ", and ",
            quoted(&lowest.name),
            if low.y > 0.0 { " only " } else { " " },
            low.said()
        ],
        (_, false) if highest.name.chars().count() + lowest.name.chars().count() > LONGEST_PAIR_OF_NAMES => {
            say![top, " has the highest ", ending.noun(), ", at ", ending.after(high.said())]
        }
        (_, false) => say![
            top,
            " is highest at ",
            ending.in_full(high.said()),
            ", and ",
            quoted(&lowest.name),
            " lowest at ",
            low.said()
        ],
    })
}

/// The same for a chart with a row for each of `rows`.
pub fn of_rows(chart: &Chart, rows: &[Series], ending: &Ending) -> Option<Text> {
    let figure = |(place, row)| Some((row, chart.series.iter().find_map(|series| series.at(place))?));
    side_by_side(
        &rows.iter().enumerate().filter(|(_, row)| row.role == Role::Result).filter_map(figure).collect::<Vec<_>>(),
        ending,
    )
}

/// The places of two outcomes such as “A wins” and “B wins”, unless another names a side, as “A wins big” does.
fn two_sides(chart: &Chart) -> Option<[usize; 2]> {
    let outcomes = &chart.x.texts;
    let sides: Vec<&str> = outcomes.iter().filter_map(|outcome| outcome.strip_suffix(" wins")).collect();
    let naming =
        (0..outcomes.len()).filter(|place| sides.iter().any(|side| outcomes[*place].starts_with(&format!("{side} "))));
    naming.collect::<Vec<_>>().try_into().ok().filter(|_| sides.len() == 2)
}

/// The likeliest outcome, and where it is that one side wins, the other side's chance.
fn likeliest(chart: &Chart, result: &Series) -> Option<String> {
    let [_, (place, most)] = extremes(chart.dots_of(result))?;
    let name = &chart.x.texts[place];
    let sides = two_sides(chart).filter(|sides| sides.contains(&place) && most.is_a_plain_percentage);
    if let Some(other) = sides.into_iter().flatten().find(|other| *other != place) {
        let theirs = result.at(other)?.said();
        return Some(format!("{name} {} of the time, and {} {theirs}", most.said(), chart.x.texts[other]));
    }
    Some(match chart.dots_of(result).filter(|(_, dot)| dot.said() == most.said()).count() {
        1 => format!("The likeliest outcome is “{name}”, at {}", most.said()),
        _ => format!("No outcome is likelier than “{name}”, at {}", most.said()),
    })
}

/// The chances of named outcomes.
pub fn of_outcomes(chart: &Chart) -> Option<Text> {
    let all = chart.results();
    let outcome = |place: usize| format!("“{}”", chart.x.texts[place]);
    if let [only] = all[..] {
        return likeliest(chart, only).map(Text::from);
    }
    if let Some(pair @ [before, after]) = befores_and_afters(&all).first().copied() {
        let ((place, _), (what_if, result)) = (widest_gap(chart, &pair)?, under(after, &all));
        let change = change(before.at(place)?, after.at(place)?, &Ending::CHANCE);
        let result = result.map(|result| say![" for ", result]).unwrap_or_default();
        return Some(say![what_if, outcome(place), " ", change, result]);
    }
    let (place, [(lowest, low), (highest, high)]) = widest_gap(chart, &all)?;
    let opening = format!("{} differs most: {} for ", outcome(place), high.said());
    (low.said() != high.said())
        .then(|| say![opening, quoted(&highest.name), format!(", against {} for ", low.said()), quoted(&lowest.name)])
}
