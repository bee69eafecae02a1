//! What a page should give. Its `for`s, `when`s and names are worked out here, and each roll is then enumerated alone,
//! as a mechanic with no inputs.

use crate::page::{Page, SHARED, Show, Values};
use dice::{Meter, Number};
use eval::{Odds, Question, Roller};
use lang::Mechanic;

pub struct Expected {
    /// As a run names it.
    pub name: String,
    /// As a sweep names it.
    pub swept_name: String,
    /// `None` if the roll has a mistake.
    pub odds: Option<Odds>,
}

/// `None` if a roll has too many ways to fall.
pub fn results(page: &Page, values: &Values, swept: &str) -> Option<Vec<Expected>> {
    let mut results = Vec::new();
    for show in &page.shows {
        if show.when.is_some_and(|((_, holds), is_negated)| holds(values) == is_negated) {
            continue;
        }
        for item in show.items.map_or(vec![0], |(_, items)| items(values)) {
            let odds = match enumerated(show, values, item) {
                Err(fault) if fault.is_limit() => return None,
                odds => odds.ok(),
            };
            results.push(Expected {
                name: name(show, values, item, ""),
                swept_name: name(show, values, item, swept),
                odds,
            });
        }
    }
    Some(results)
}

fn name(show: &Show, values: &Values, item: i64, swept: &str) -> String {
    let mut name = show.name.replace("{i}", &item.to_string());
    for figure in ["n", "m", "k", "t"] {
        let follows_n = figure == "k" || (figure == "m" && values.m.is_none());
        let is_swept = figure == swept || (follows_n && swept == "n");
        let text = if is_swept { figure.to_string() } else { values.number(figure).to_string() };
        name = name.replace(&format!("{{{figure}}}"), &text);
    }
    name
}

fn enumerated(show: &Show, values: &Values, item: i64) -> Result<Odds, lang::Fault> {
    let numbers = ["n", "m", "k", "t"].map(|name| format!("let {name} = {}\n", values.number(name))).concat();
    let source = format!("{numbers}let on = {}\nlet i = {item}\n{SHARED}{}", values.on, show.roll);
    let mechanic = Mechanic::read(&source).unwrap();
    let question = Question { expr: &mechanic.shows[0].value, settings: &[], counter: None };
    Roller::new(&mechanic, question, Meter::new(100_000_000)).list_every_way()
}

/// The average of each result that has one, a record's field by field, under one of its names.
pub fn averages(results: &[Expected], name_of: fn(&Expected) -> &String) -> Vec<(String, String)> {
    let mut averages = Vec::new();
    for result in results {
        let Some(odds) = &result.odds else { continue };
        let name = name_of(result);
        averages.extend(odds.mean().map(|mean| (name.clone(), mean.to_string())));
        for field in odds.fields() {
            averages.push((format!("{name}: {field}"), odds.field(&field).unwrap().mean().unwrap().to_string()));
        }
    }
    averages.sort();
    averages
}

pub fn chances(odds: &Odds) -> Vec<String> {
    odds.dist.entries().iter().map(|(_, ways)| Number::share(ways, odds.dist.total()).to_string()).collect()
}
