//! What the chances of some numbers come to, in a line.

use crate::prelude::*;
use crate::wording::tallied;
use eval::Tally;

/// Where most rolls fall or, where the chances are added up, the furthest outcome that is as likely as not.
pub fn of_one(odds: &Odds, tally: Tally, unit: Option<&str>, style: Style) -> Option<Text> {
    let said = |chance: Number| style.as_a_share().headline(&chance, true);
    let is_an_estimate = odds.precision.trials().is_some();
    if let Some(only) = odds.certain().filter(|_| !is_an_estimate) {
        return Some(say!["It is always ", counted(only, unit)]);
    }
    if tally == Tally::Exactly {
        let [low, high] = [1, 9].map(|tenths| odds.percentile(&Number::fraction(tenths, 10)));
        let (low, high) = (low?, high?);
        let within = &odds.chance(Tally::AtMost, high)? + &(&odds.chance(Tally::AtLeast, low)? - &Number::ONE);
        let range = if low == high { counted(high, unit) } else { format!("{low} to {}", counted(high, unit)) };
        return Some(match within == Number::ONE && !is_an_estimate {
            true => likeliest(odds, unit, &said).unwrap_or_else(|| say![format!("It is always {range}")]),
            false => say![format!("Expect {range}, "), said(within), " of the time"],
        });
    }
    let middle = odds.percentile(&Number::fraction(1, 2))?;
    // That of the last outcome on its side would be a certainty.
    let outcome = match tally {
        Tally::AtLeast if odds.least() == Some(middle) => odds.dist.outcomes().nth(1)?,
        Tally::AtMost if odds.most() == Some(middle) => odds.dist.outcomes().nth_back(1)?,
        _ => middle,
    };
    let outcomes = match outcome.number() {
        Some(_) => format!("{} or {}", counted(outcome, unit), if tally == Tally::AtLeast { "more" } else { "less" }),
        None => format!("“{}”", tallied(outcome, tally)),
    };
    Some(say![format!("Expect {outcomes}, "), said(odds.chance(tally, outcome)?), " of the time"])
}

/// The outcome that is likelier than any other, if one is.
fn likeliest(odds: &Odds, unit: Option<&str>, said: &dyn Fn(Number) -> card::Run) -> Option<Text> {
    let chances: Vec<_> =
        odds.dist.outcomes().filter_map(|outcome| Some((outcome, odds.chance(Tally::Exactly, outcome)?))).collect();
    let (outcome, most) = chances.iter().max_by_key(|(_, chance)| chance)?;
    let is_alone = chances.iter().filter(|(_, chance)| chance == most).count() == 1;
    is_alone.then(|| say![format!("The likeliest is {}, at ", counted(outcome, unit)), said(most.clone())])
}

/// The averages of the chart's results, which have these odds. Where those agree, it says which varies most.
pub fn of_averages(chart: &Chart, unit: Option<&str>, odds: &[&Odds]) -> Option<Text> {
    let results = chart.results();
    let average = |series: &&Series| {
        let mark = series.average.clone()?;
        Some(Dot { y: mark.figure, label: mark.text, ..Dot::default() })
    };
    let averages: Vec<Dot> = results.iter().map(average).collect::<Option<_>>()?;
    let figures: Vec<_> = results.iter().copied().zip(&averages).collect();
    let said = findings::side_by_side(&figures, &Ending::on_average(unit))?;
    let do_agree = averages.iter().all(|own| own.label == averages[0].label)
        && results.iter().all(|series| series.what_if.is_none());
    let variances: Vec<_> = odds.iter().filter(|_| do_agree).map(|odds| odds.variance()).collect();
    let widest = variances.iter().position(|own| variances.iter().filter(|other| *other >= own).count() == 1);
    Some(say![said, widest.map(|at| say![", but ", quoted(&results[at].name), " varies most"]).unwrap_or_default()])
}

/// Each result's chance at the place that the chart points to.
pub fn at_the_pointer(chart: &Chart) -> Option<Text> {
    let pointer = chart.x.pointer.as_ref()?;
    let place = chart.x.places.iter().position(|place| *place == pointer.figure)?;
    let figures: Vec<_> =
        chart.results().into_iter().map(|series| Some((series, series.at(place)?))).collect::<Option<_>>()?;
    findings::side_by_side(&figures, &Ending::words(format!(" for {}", chart.x.texts[place])))
}
