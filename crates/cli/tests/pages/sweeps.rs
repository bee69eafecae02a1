//! Each point of a sweep equals a run at that value, and both equal plain enumeration.

use crate::expected::{self, Expected, averages, chances};
use crate::page::{Page, Values};
use crate::{card, seeds};
use card::{Card, Cell};
use dice::Number;
use lang::Outcome;
use serde_json::Value;
use std::io::Write;
use std::process::{Command, Stdio};
use study::Study;

struct Point {
    text: String,
    values: Values,
    results: Vec<Expected>,
}

/// Checks a sweep of each page, and fails if many could not be enumerated.
fn for_each_sweep(usual_seeds: u64, check: impl Fn(&Page, &str, &[Point])) {
    let mut skipped = 0;
    for seed in seeds(usual_seeds) {
        let mut page = Page::new(seed);
        let input = page.any(&["n", "n", "n", "m", "t", "on"]);
        let point = |(text, values)| Some(Point { results: expected::results(&page, &values, input)?, text, values });
        match page.values.swept(input).into_iter().map(point).collect::<Option<Vec<_>>>() {
            Some(points) => check(&page, input, &points),
            None => skipped += 1,
        }
    }
    let all = seeds(usual_seeds).end;
    println!("{skipped} of {all} pages were skipped");
    assert!(skipped * 20 <= all, "{skipped} of {all} pages were skipped");
}

fn with_view(study: Study, options: &[(&str, &str)]) -> Study {
    options.iter().fold(study, |study, (option, value)| study.with(format!("mine.{option}"), *value))
}

fn with_written_view(study: Study, options: &str) -> Study {
    Study { rule: study::Rule::Source(format!("{}view mine {{ {options} }}", study.source())), ..study }
}

/// The cells that hold a figure, each under its name.
fn figures<'a>(cells: impl Iterator<Item = (&'a String, &'a Cell)>) -> Vec<(String, String)> {
    let mut figures: Vec<_> = cells.filter_map(|(name, cell)| Some((name.clone(), cell.run.exact.clone()?))).collect();
    figures.sort();
    figures
}

fn row(card: &Card, at: usize) -> Vec<(String, String)> {
    figures(card.table.iter().flat_map(|table| table.head.iter().zip(&table.rows[at])))
}

#[test]
fn as_cards() {
    // One engine serves every page, as a worker does.
    let engine = api::engine();
    for_each_sweep(400, |page, input, points| {
        let about = format!("{}with {:?}, swept by {input}", page.source(), page.values);
        // A view that the text writes, and that names no result, shows them all.
        let sweep = with_written_view(
            page.study(&page.values),
            &format!("plot: sweep, by: {input}, measure: mean, band: none"),
        );
        let sweep = card(&engine.open(&sweep).unwrap(), "mine");
        for (at, point) in points.iter().enumerate() {
            let run = with_written_view(page.study(&point.values), "plot: rank, measure: mean");
            let run = card(&engine.open(&run).unwrap(), "mine");
            let run = figures(run.table.iter().flat_map(|table| &table.rows).map(|row| (&row[0].run.text, &row[1])));
            assert_eq!(run, averages(&point.results, |result| &result.name), "the run at {}:\n{about}", point.text);
            let wanted = averages(&point.results, |result| &result.swept_name);
            assert_eq!(row(&sweep, at), wanted, "the sweep at {}:\n{about}", point.text);
        }
    });
}

/// A layer is one outcome, or a run of them such as `3 to 4`.
fn is_in_layer(outcome: &Outcome, layer: &str) -> bool {
    let number = |text: &str| Number::parse(text).unwrap_or_else(|| Number::from(i64::from(text == "Yes")));
    match (layer.split_once(" to "), outcome.number()) {
        (Some((low, high)), Some(own)) => number(low) <= own && own <= number(high),
        _ => outcome.to_string() == layer,
    }
}

#[test]
fn as_stacks_and_grids() {
    let engine = api::engine();
    for_each_sweep(200, |page, input, points| {
        let about = format!("{}with {:?}, swept by {input}", page.source(), page.values);
        let study = page.study(&page.values);
        let stack = with_view(study.clone(), &[("plot", "stack"), ("of", "First"), ("by", input)]);
        let stack = card(&engine.open(&stack).unwrap(), "mine");
        let other = if input == "t" { "n" } else { "t" };
        let grid = [("plot", "grid"), ("of", "First"), ("down", input), ("by", other), ("measure", "mean")];
        let grid = card(&engine.open(&with_view(study, &grid)).unwrap(), "mine");
        // A record is shown by its first field.
        let first = |results: &[Expected]| {
            let odds = results[0].odds.clone()?;
            Some(odds.field("a").unwrap_or(odds))
        };
        for (at, point) in points.iter().enumerate() {
            let layers = row(&stack, at);
            let odds = first(&point.results);
            assert_eq!(layers.is_empty(), odds.is_none(), "the stack at {}:\n{about}", point.text);
            for (name, chance) in layers.iter().filter(|(name, _)| name != "Pin or Kill") {
                let wanted = odds.as_ref().unwrap().dist.chance(|outcome| is_in_layer(outcome, name));
                assert_eq!(*chance, wanted.to_string(), "{name} in the stack at {}:\n{about}", point.text);
            }

            let cell = |(text, values): (String, Values)| {
                Some((text, first(&expected::results(page, &values, "").unwrap())?.mean()?.to_string()))
            };
            let wanted: Vec<_> = point.values.swept(other).into_iter().filter_map(cell).collect();
            assert_eq!(row(&grid, at), wanted, "the grid at {}:\n{about}", point.text);
        }
    });
}

/// `None` if the command fails.
fn json(page: &Page, values: &Values, flags: &[&str]) -> Option<Value> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitcurve"));
    command.args(["run", "-", "--format", "json"]).args(flags);
    for (name, value) in values.settings() {
        command.args(["--set", &format!("{name}={value}")]);
    }
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(page.source().as_bytes()).unwrap();
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).ok()
}

#[test]
fn as_json() {
    for_each_sweep(200, |page, input, points| {
        let about = format!("{}with {:?}, swept by {input}", page.source(), page.values);
        let sweep = json(page, &page.values, &["--sweep", input]).expect(&about);
        let swept = sweep["sweep"]["points"].as_array().unwrap();
        assert_eq!(swept.len(), points.len(), "{about}");
        for (swept, point) in swept.iter().zip(points) {
            let about = format!("at {}:\n{about}", point.text);
            assert_eq!(swept["value"], point.text);
            let results = swept["results"].as_array().unwrap();
            assert_eq!(results.len(), point.results.len(), "{about}");
            for (result, wanted) in results.iter().zip(&point.results) {
                assert_eq!(result["name"], wanted.name, "{about}");
                let found = result["outcomes"].as_array().map(|all| all.iter().map(|one| one["p"].clone()).collect());
                assert_eq!(found, wanted.odds.as_ref().map(|odds| Value::from(chances(odds))), "{about}");
                let mean = wanted.odds.as_ref().and_then(|odds| Some(odds.mean()?.to_string()));
                assert_eq!(result["mean"], Value::from(mean), "{about}");
            }
            // A run with a mistake in any result gives only a message.
            let runs = point.results.iter().all(|result| result.odds.is_some());
            let run = json(page, &point.values, &[]).map(|run| run["results"].clone());
            assert_eq!(run, runs.then(|| swept["results"].clone()), "{about}");
        }
    });
}
