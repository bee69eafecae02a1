//! Findings as JSON. Every number is a reduced fraction in a string.

use dice::{Limit, Meter, Number, Shares};
use eval::Odds;
use eval::distance::{Distance, DistanceUnit};
use lang::{Fault, InputKind, Outcome, Setting, Span};
pub use serde_json::Value;
use serde_json::json;
use tools::matching::Matches;
use tools::prices::{FairPoints, Formula, Kind};
use views::open::{OpenStudy, OpenWhatIf};
use views::options::View;
use views::page::{Refused, ResultsAt};
use views::plots::compare::Comparison;
use views::plots::matchups::Matchups;
use views::report::{Placed, Report};
use views::results::{Caveats, Entry};

fn number(number: Option<Number>) -> Value {
    number.map(|number| number.to_string()).into()
}

fn outcome(value: &Outcome) -> Value {
    match value {
        Outcome::Rows(rows) => rows.iter().map(outcome).collect(),
        Outcome::Bool(on) => (*on).into(),
        Outcome::Number(number) => number.to_string().into(),
        Outcome::Label(label) => label.text.to_string().into(),
        Outcome::Record(fields) => fields.iter().map(|(name, field)| (name.to_string(), outcome(field))).collect(),
    }
}

fn entry(Entry { subject, odds }: &Entry) -> Value {
    let odds = match odds {
        Ok(odds) => odds,
        Err(fault) => return json!({"name": subject.name, "error": fault.message}),
    };
    let shares = Shares::new(odds.dist.total());
    let outcomes = odds
        .dist
        .entries()
        .iter()
        .map(|(value, ways)| json!({"value": outcome(value), "p": shares.of(ways).to_string()}));
    let cutoffs = odds.cutoffs.iter().map(|cutoff| json!({"kind": if cutoff.is_explosion { "explosion" } else { "loop" }, "p": cutoff.chance.to_string(), "at_most": cutoff.varies}));
    let mut entry = json!({
        "name": subject.name,
        "mean": number(odds.mean()),
        "variance": number(odds.variance()),
        "least": odds.least().map(outcome),
        "most": odds.most().map(outcome),
        "rest": odds.rest().to_string(),
        "estimate": odds.precision.trials().is_some(),
        "trials": odds.precision.trials().map(|trials| trials.to_string()),
        "cutoffs": cutoffs.collect::<Value>(),
        "outcomes": outcomes.collect::<Value>(),
    });
    if matches!(odds.precision, dice::Precision::Rounded(_)) {
        entry["rounded"] = true.into();
    }
    with_bound(entry, odds.precision.bound())
}

/// Quick figures have their bound, rounded up to a power of ten. Exact ones have no such field.
fn with_bound(mut object: Value, within: Option<f64>) -> Value {
    if let Some(bound) = within {
        let power = bound.log10().ceil().max(-18.0) as i32;
        let zeros = "0".repeat(power.unsigned_abs() as usize);
        object["within"] = format!("{}1{zeros}", if power < 0 { "1/" } else { "" }).into();
    }
    object
}

/// Refuses results whose fractions would take too long to spell.
fn room_to_write<'a>(results: impl IntoIterator<Item = &'a Entry>) -> Result<(), Limit> {
    let mut meter = Meter::default();
    results.into_iter().filter_map(|entry| entry.odds.as_ref().ok()).try_for_each(|odds| {
        let words = odds.dist.total().words();
        meter.products(4 * odds.dist.len() as u64, words, words)
    })
}

fn entries(entries: &[Entry]) -> Value {
    entries.iter().map(entry).collect()
}

/// A page's results. `docs/command-line.md` specifies the fields.
pub fn results(results: &[Entry]) -> Result<Value, Fault> {
    room_to_write(results)?;
    Ok(json!({"results": entries(results)}))
}

/// The same, with those at each value of an input.
pub fn sweep(present: &[Entry], input: &str, points: &[ResultsAt]) -> Result<Value, Fault> {
    let mut object = results(present)?;
    room_to_write(points.iter().flat_map(|point| &point.results))?;
    let points: Value = points
        .iter()
        .map(|point| json!({"value": value(&point.value, point.number.as_ref()), "results": entries(&point.results)}))
        .collect();
    object["sweep"] = json!({"input": input, "points": points});
    Ok(object)
}

/// What `object` makes of a study and of each of its what-ifs.
pub fn page<E>(opened: &OpenStudy, object: impl Fn(&OpenStudy) -> Result<Value, E>) -> Result<String, E> {
    let mut what_ifs = Vec::new();
    for what_if in opened.what_ifs() {
        let own = what_if.sound().map_or_else(|reason| Ok(json!({"error": reason})), &object)?;
        what_ifs.push(with_its_changes(&what_if, own));
    }
    Ok(with_what_ifs(object(opened)?, what_ifs))
}

/// A comparison or a search, for a study and for each of its what-ifs.
pub fn view(opened: &OpenStudy, report: &Report) -> String {
    let mut what_ifs = Vec::new();
    for what_if in opened.what_ifs().iter().filter(|what_if| !what_if.is_blank()) {
        let placed =
            report.what_ifs.iter().find(|shown| shown.number == what_if.stored.number).map(|shown| &shown.placed);
        let own = if let Some(Placed::Beside(own)) = placed { own } else { report };
        what_ifs.push(with_its_changes(what_if, found(own, opened)));
    }
    with_what_ifs(found(report, opened), what_ifs)
}

fn found(report: &Report, opened: &OpenStudy) -> Value {
    let card = report.card(opened.style());
    if let Some(compared) = report.figures() {
        let verdict: Vec<_> = card.sentences.iter().map(ToString::to_string).collect();
        comparison(compared, &report.caveats, &verdict.join(" "))
    } else if let Some(matched) = report.figures() {
        matches(matched, &report.caveats)
    } else {
        json!({"error": card.fault.map(|fault| fault.message).unwrap_or_default()})
    }
}

fn with_its_changes(what_if: &OpenWhatIf, own: Value) -> Value {
    // A percentage may be typed without its sign.
    let percentage = |key| {
        let opened = what_if.sound().ok()?;
        let at = opened.inputs.keyed(key)?;
        match (&opened.inputs.all[at].kind, &opened.settings[at]) {
            (InputKind::Number(range), Setting::Number(number)) if range.is_percent => Some(number),
            _ => None,
        }
    };
    let changes: Value =
        what_if.stored.changes.iter().map(|(key, text)| (key.to_string(), value(text, percentage(key)))).collect();
    let mut object = json!({"name": what_if.name, "changes": changes});
    for (field, value) in own.as_object().into_iter().flatten() {
        object[field] = value.clone();
    }
    object
}

fn with_what_ifs(mut original: Value, what_ifs: Vec<Value>) -> String {
    if !what_ifs.is_empty() {
        original["variants"] = what_ifs.into();
    }
    format!("{original:#}")
}

/// An input's value: the number that it was read as, or else as it is typed.
fn value(text: &str, number: Option<&Number>) -> String {
    number.cloned().or_else(|| Number::parse(text)).map_or(text.into(), |number| number.to_string())
}

/// Where there are only bounds, `distance` is null.
fn with_distance(mut object: Value, distance: &Distance) -> Value {
    object["distance"] = number((distance.low == distance.high).then(|| distance.low.clone()));
    object["bounds"] = json!([distance.low.to_string(), distance.high.to_string()]);
    object
}

/// The distance between two results, at each point and over all.
fn comparison(comparison: &Comparison, caveats: &Caveats, verdict: &str) -> Value {
    let points = comparison.gaps.iter().enumerate().map(|(place, gap)| {
        let value = comparison.axis.as_ref().map(|axis| value(&axis.texts[place], axis.numbers.get(place)));
        match gap {
            Ok(gap) => {
                let [means, variances] = [Odds::mean, Odds::variance]
                    .map(|figure| gap.odds.iter().map(|odds| number(figure(odds))).collect::<Value>());
                with_distance(json!({"value": value, "means": means, "variances": variances}), &gap.distance)
            }
            Err(fault) => json!({"value": value, "error": fault.message}),
        }
    });
    let unit = match comparison.distance.unit {
        DistanceUnit::Own => "own",
        DistanceUnit::StepsOnAScale => "steps",
        DistanceUnit::ShareOfChance => "share",
    };
    let names = comparison.subjects.iter().map(|subject| subject.name.clone()).collect::<Value>();
    let object = json!({"names": names, "verdict": verdict, "unit": unit, "estimate": !caveats.estimates.is_empty()});
    let mut object = with_distance(object, &comparison.distance);
    object["points"] = points.collect();
    let bounds = comparison.gaps.iter().flatten().flat_map(|gap| &gap.odds).filter_map(|odds| odds.precision.bound());
    with_bound(object, bounds.reduce(f64::max))
}

/// Matchups or prices, for a study and for each of its what-ifs.
pub fn pairs(opened: &OpenStudy, view: &View) -> Result<String, Refused> {
    let reports = opened.reports_apart(view, &crate::plots());
    let mut objects = reports.iter().map(|report| {
        let report = report.as_ref().map_err(|reason| Refused::Rule(Fault::mistake(Span::default(), reason)))?;
        let refused =
            if report.controls.iter().any(|control| control.fault.is_some()) { Refused::Option } else { Refused::Rule };
        let mut object = match (report.figures(), report.figures(), &report.finding) {
            (Some(found), ..) => matchups(found, &report.caveats),
            (_, Some(found), _) => prices(found),
            (.., finding) => Err(finding.as_ref().err().cloned().expect("the view is one of those two")),
        }
        .map_err(refused)?;
        object["estimate"] = (!report.caveats.estimates.is_empty()).into();
        Ok(object)
    });
    let original = objects.next().expect("the original comes first")?;
    let what_ifs = opened.what_ifs();
    let with = |(what_if, object): (_, Result<Value, Refused>)| {
        with_its_changes(
            what_if,
            object.unwrap_or_else(|(Refused::Option(fault) | Refused::Rule(fault))| json!({"error": fault.message})),
        )
    };
    Ok(with_what_ifs(original, what_ifs.iter().zip(objects).map(with).collect()))
}

/// A pair that the rule leaves out is null. Any other fault is the whole table's.
fn matchups(Matchups { scores, .. }: &Matchups, caveats: &Caveats) -> Result<Value, Fault> {
    if let Some(fault) = scores.first_fault() {
        return Err(fault);
    }
    let spelt = |figure: &Number| {
        if caveats.precision() == dice::Precision::Exact { figure.to_string() } else { figure.decimals(12) }
    };
    let cells =
        |row: usize| (0..scores.names(1).len()).map(|column| scores.at([row, column]).map(spelt)).collect::<Value>();
    let cells: Value = (0..scores.names(0).len()).map(cells).collect();
    Ok(with_bound(
        json!({"rows": scores.names(0), "columns": scores.names(1), "cells": cells}),
        caveats.worked_out.bound(),
    ))
}

fn prices(found: &FairPoints) -> Result<Value, Fault> {
    let refused = |reason: &str| Fault::mistake(Span::default(), reason);
    let prices = found.prices.as_ref().map_err(|reason| refused(reason))?;
    let each = |(at, kind): (usize, &Kind)| json!({"name": kind.name, "points": kind.points.to_string(), "fair": format!("{:.9}", prices.fair[at])});
    let mut object = json!({"prices": prices.kinds.iter().enumerate().map(each).collect::<Value>()});
    if let Some(why) = prices.why_not_fair().or(prices.why_pins_are_not_fair()) {
        object["unfair"] = why.into();
    }
    for (name, formula) in [("formula", &found.formula), ("fitted", &found.fitted)] {
        if let Some(Formula { text, prices: own, worst: (kind, miss), .. }) = formula {
            let own: Value = own.iter().map(|price| format!("{price:.9}")).collect();
            object[name] =
                json!({"text": text, "prices": own, "worst": prices.kinds[*kind].name, "miss": format!("{miss:.9}")});
        }
    }
    Ok(object)
}

/// The rules that a search found, the closest first.
fn matches(matches: &Matches, caveats: &Caveats) -> Value {
    let candidates = matches.candidates.iter().map(|candidate| {
        let effort = json!({"dice": candidate.effort.dice.to_string(), "steps": candidate.effort.steps.to_string()});
        let object = json!({"source": candidate.source, "words": candidate.words, "effort": effort});
        with_distance(object, &candidate.distance)
    });
    json!({"name": matches.subject.name, "estimate": !caveats.estimates.is_empty(), "candidates": candidates.collect::<Value>()})
}
