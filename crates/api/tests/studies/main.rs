//! Whole studies, from text to report, against figures from outside the engine.

extern crate hitcurve_api as api;

mod accumulators;
mod cases;
mod choices;
mod estimates;
mod expected;
mod explosions;
mod forms;
mod founding;
mod frozen_links;
mod games;
mod given;
mod imported;
mod library;
mod limits;
mod loops;
mod manual;
mod passed_defs;
mod pools;
mod prelude;
mod quick;
mod read_back;
mod roots;
mod rows;
mod rows_within;
mod short_sums;
mod shuffled;
mod slips;
mod spelling;
mod strips;
mod tool_plots;
mod working;

use dice::Number;
use eval::Odds;
use std::rc::Rc;
use study::Study;
use tools::matching::Matches;
use tools::smooth::Smoothed;
use tools::table::Made;
use tools::words::ReadBack;
use tools::working::Derived;
use views::Engine;
use views::plots::grid::Grid;
use views::plots::odds::Chances;
use views::plots::rank::Ranking;
use views::plots::sweep::Sweep;
use views::report::Finding;

fn shared_file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn number(text: &str) -> Number {
    Number::parse(text).unwrap()
}

/// `settings` is spelt as in a link: `a=1&b=2`.
fn with(study: Study, settings: &str) -> Study {
    settings
        .split('&')
        .filter_map(|pair| pair.split_once('='))
        .fold(study, |study, (key, value)| study.with(key, value))
}

fn built_in(id: &str, settings: &str) -> Study {
    with(Study::built_in(id), settings)
}

fn odds(study: &Study, name: &str) -> Rc<Odds> {
    let engine = api::engine();
    let opened = engine.open(study).unwrap();
    assert!(opened.input_faults.is_empty() && opened.stray_settings().is_empty(), "{study:?}");
    opened
        .results()
        .into_iter()
        .find(|entry| entry.subject.name == name)
        .unwrap_or_else(|| panic!("no result {name}"))
        .odds
        .unwrap()
}

fn mean(study: &Study, name: &str) -> String {
    odds(study, name).mean().unwrap().to_string()
}

/// The mean of a text's first result, on which the simulator, by listing every way, must agree.
fn agreed_mean(source: &str) -> String {
    let engine = api::engine();
    let opened = engine.open(&Study::of_source(source)).unwrap_or_else(|fault| panic!("{source}: {fault:?}"));
    assert_eq!(opened.mechanic().warnings, [], "{source}");
    let mean = opened.results().remove(0).odds.unwrap().mean();
    let question =
        eval::Question { expr: &opened.mechanic().shows[0].value, settings: &opened.settings, counter: None };
    let listed = eval::Roller::new(opened.mechanic(), question, dice::Meter::default()).list_every_way();
    assert_eq!(listed.unwrap().mean(), mean, "{source}");
    mean.unwrap().to_string()
}

/// What a text's first fault points at, and what it says.
fn first_fault(source: &str) -> (&str, String) {
    let engine = api::engine();
    let fault = engine.open(&Study::of_source(source)).and_then(|opened| opened.results().remove(0).odds).unwrap_err();
    (&source[fault.span.range()], fault.message)
}

/// The chance of any of these outcomes.
fn chance(study: &Study, name: &str, outcomes: &[&str]) -> String {
    odds(study, name).dist.chance(|outcome| outcomes.contains(&outcome.to_string().as_str())).to_string()
}

fn finding<T: Finding>(study: &Study, view: &str) -> T {
    finding_by(&api::engine(), study, view)
}

fn quick_finding<T: Finding>(study: &Study, view: &str) -> T {
    finding_by(&api::engine().quick(), study, view)
}

fn finding_by<T: Finding>(engine: &Engine, study: &Study, view: &str) -> T {
    let opened = engine.open(study).unwrap();
    let view = opened.views().into_iter().find(|own| own.id == view).unwrap();
    let finding: Box<dyn std::any::Any> = api::report(&opened, &view).finding.unwrap();
    *finding.downcast().expect("it is of another plot")
}

/// The figures of one track of a sweep.
fn swept(study: &Study, view: &str, track: usize) -> Vec<String> {
    let sweep: Sweep = finding(study, view);
    sweep.tracks[track].points.iter().map(|point| point.as_ref().unwrap().value.to_string()).collect()
}

fn rounded(fraction: &str, places: u32) -> String {
    number(fraction).decimals(places)
}
