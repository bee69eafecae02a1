//! Reports as people see them.

extern crate hitcurve_api as api;

mod advice;
mod articles;
mod balance;
mod comparisons;
mod courses;
mod exports;
mod findings;
mod forms;
mod headlines;
mod layouts;
mod matchups;
mod numbers;
mod options;
mod own_rules;
mod pictures;
mod plots;
mod sentences;
mod sweeps;
mod truths;
mod what_ifs;
mod working;

use card::Card;
use study::Study;
use views::Engine;

fn card(study: &Study, id: &str) -> Card {
    let engine = api::engine();
    let opened = engine.open(study).unwrap();
    let view = opened.views().into_iter().find(|view| view.id == id).unwrap();
    api::card(&opened, &view)
}

fn linked(address: &str) -> Study {
    study::link::read(address).unwrap().study
}

fn said(texts: &[card::Text]) -> String {
    texts.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn svg(card: &Card) -> String {
    card::chart::Picture::of(card.chart.as_ref().unwrap(), &Default::default()).svg()
}

/// Each text that a picture has drawn on it.
fn texts_in(svg: &str) -> Vec<String> {
    let text = |element: &str| {
        let escaped = element.split(['>', '<']).nth(1).unwrap().trim();
        escaped.replace("&lt;", "<").replace("&gt;", ">").replace("&apos;", "'")
    };
    svg.split("<text").skip(1).map(text).collect()
}
