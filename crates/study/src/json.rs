//! Findings as JSON. Every number is a reduced fraction in a string.

use crate::Variant;
use crate::report::{Caveats, Comparison, Distance, DistanceUnit, Entry, Matches};
use dice::{Limit, Meter, Number, Shares};
use lang::Outcome;
use serde_json::{Value, json};

fn pretty(value: &Value) -> String {
    format!("{value:#}")
}

fn number(number: Option<Number>) -> Value {
    number.map(|number| number.to_string()).into()
}

fn outcome(value: &Outcome) -> Value {
    match value {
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
    let entry = json!({
        "name": subject.name,
        "mean": number(odds.mean()),
        "variance": number(odds.variance()),
        "least": odds.least().map(outcome),
        "most": odds.most().map(outcome),
        "rest": odds.rest().to_string(),
        "estimate": odds.trials.is_some(),
        "trials": odds.trials.map(|trials| trials.to_string()),
        "cutoffs": cutoffs.collect::<Value>(),
        "outcomes": outcomes.collect::<Value>(),
    });
    with_bound(entry, odds.within())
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
pub fn room_to_write<'a>(results: impl IntoIterator<Item = &'a Entry>) -> Result<(), Limit> {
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
pub fn results(results: &[Entry]) -> String {
    pretty(&json!({"results": entries(results)}))
}

/// A page's results, and those at each value of an input.
pub fn sweep(results: &[Entry], input: &str, points: &[(String, Vec<Entry>)]) -> String {
    let points: Value =
        points.iter().map(|(text, results)| json!({"value": value(text), "results": entries(results)})).collect();
    pretty(&json!({"results": entries(results), "sweep": {"input": input, "points": points}}))
}

/// An object from this module, with `variants` added. Each what-if comes with its name and the like object for it.
pub fn with_variants(original: String, variants: &[(&str, &Variant, String)]) -> String {
    if variants.is_empty() {
        return original;
    }
    let object = |text: &str| serde_json::from_str::<serde_json::Map<_, _>>(text).unwrap_or_default();
    let variants = variants.iter().map(|(name, variant, own)| {
        let changes: Value = variant.changes.iter().map(|(key, text)| (key.clone(), value(text))).collect();
        let head = [("name".to_string(), json!(name)), ("changes".into(), changes)];
        head.into_iter().chain(object(own)).collect::<Value>()
    });
    let mut whole = object(&original);
    whole.insert("variants".into(), variants.collect());
    pretty(&whole.into())
}

/// What stands for the results of a what-if that cannot be worked out.
pub fn error(message: &str) -> String {
    pretty(&json!({"error": message}))
}

/// An input's value, as it is typed.
fn value(text: &str) -> String {
    Number::parse(text).map_or(text.into(), |number| number.to_string())
}

/// Where there are only bounds, `distance` is null.
fn with_distance(mut object: Value, distance: &Distance) -> Value {
    object["distance"] = number((distance.low == distance.high).then(|| distance.low.clone()));
    object["bounds"] = json!([distance.low.to_string(), distance.high.to_string()]);
    object
}

/// The distance between two results, at each point and over all.
pub fn comparison(comparison: &Comparison, caveats: &Caveats, verdict: &str) -> String {
    let points = comparison.gaps.iter().enumerate().map(|(place, gap)| {
        let value = comparison.axis.as_ref().map(|axis| value(&axis.texts[place]));
        match gap {
            Ok(gap) => {
                let [means, variances] = [crate::Odds::mean, crate::Odds::variance]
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
    let mut object = with_distance(
        json!({"names": names, "verdict": verdict, "unit": unit, "estimate": !caveats.estimates.is_empty()}),
        &comparison.distance,
    );
    object["points"] = points.collect();
    let bounds = comparison.gaps.iter().flatten().flat_map(|gap| &gap.odds).filter_map(|odds| odds.within());
    pretty(&with_bound(object, bounds.reduce(f64::max)))
}

/// The rules that a search found, the closest first.
pub fn matches(matches: &Matches, caveats: &Caveats) -> String {
    let candidates = matches.candidates.iter().map(|candidate| {
        let effort = json!({"dice": candidate.effort.dice.to_string(), "steps": candidate.effort.steps.to_string()});
        with_distance(
            json!({"source": candidate.source, "words": candidate.words, "effort": effort}),
            &candidate.distance,
        )
    });
    pretty(
        &json!({"name": matches.subject.name, "estimate": !caveats.estimates.is_empty(), "candidates": candidates.collect::<Value>()}),
    )
}
