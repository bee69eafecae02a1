//! The engine's worker. It answers one request at a time.

use engine::{Case, Engine};
use messages::{Budget, Reply, Request};
use present::{Card, Page, Style};
use study::Study;
use wasm_bindgen::prelude::*;

/// Milliseconds between reports of progress.
const PROGRESS_EVERY: f64 = 150.0;

thread_local! {
    static FULL: Engine = Engine::default();
    static EMBED: Engine = Engine::with_budget(dice::limits::EMBED_STEPS);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(reply: Vec<u8>);
}

fn with_case(study: &Study, budget: Budget, work: impl FnOnce(&Case) -> Reply) -> Reply {
    let engine = if budget == Budget::Full { &FULL } else { &EMBED };
    engine.with(|engine| engine.open(study).map_or_else(Reply::Broken, |case| work(&case)))
}

fn card(case: &Case, id: &str) -> Reply {
    let (style, mut last) = (Style::of(&case.study), js_sys::Date::now());
    let mut view = case.views().into_iter().find(|view| view.id == id).unwrap_or_default();
    view.options.remove("open");
    let report = case.report(&view, &mut |progress| {
        if js_sys::Date::now() > last + PROGRESS_EVERY {
            let so_far = (progress.so_far)().map(|report| Card::of(&report, style).into());
            report_progress(messages::packed(&Reply::Progress { done: progress.done, of: progress.of, so_far }));
            last = js_sys::Date::now();
        }
    });
    Reply::Card(Card::of(&report, style).into())
}

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    messages::packed(&match messages::unpacked(request).expect("the page and its worker are of one version") {
        Request::Open { study, budget, is_embed } => with_case(&study, budget, |case| {
            let page = if is_embed { Page::form_only(case) } else { Page::of(case) };
            Reply::Opened(page.into(), case.views().iter().map(Card::outline).collect())
        }),
        Request::View { study, budget, id } => with_case(&study, budget, |case| card(case, &id)),
        Request::AsFile(study) => with_case(&study, Budget::Full, |case| Reply::File(case.as_file())),
        Request::ReadTable(text, choices, letters) => {
            Reply::Table(sheet::import::read(&text, &choices).map(|reading| {
                let source = lang::from_table::mechanic(&reading, &letters);
                (reading, source)
            }))
        }
    })
}

/// For the benchmark: see [`present::probe`].
#[wasm_bindgen]
pub fn probe(source: &str, stage: u8) -> String {
    present::probe(source, stage, |card| messages::packed(&Reply::Card(card.into())).len())
}
