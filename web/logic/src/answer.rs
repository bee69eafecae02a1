//! What the engine's workers do with a request.

use crate::messages::{Budget, Opened, Outline, Reply, Request, Worker};
use engine::{Case, Engine};
use present::{Card, Page, Style, WhatIf};
use study::report::View;
use study::{Rule, Study};

/// Milliseconds between reports of progress.
const PROGRESS_EVERY: f64 = 150.0;

thread_local! {
    static FULL: Engine = Engine::default().quick();
    static EMBED: Engine = Engine::with_budget(dice::limits::EMBED_STEPS).quick();
}

/// Does one job. `now` gives the time in milliseconds, and `tell` hears of the progress of a long job.
pub fn answer(request: Request, now: &dyn Fn() -> f64, tell: &mut dyn FnMut(Reply)) -> Reply {
    match request {
        Request::Open { study, budget, is_embed, variant, side_by_side } => {
            let mut reply = with_case(&study, budget, &mut |case| opened(case, is_embed, variant));
            if let (Reply::Opened(own), Some(source)) = (&mut reply, side_by_side)
                && let Reply::Opened(all) =
                    with_case(&Study { rule: Rule::Source(source), ..study }, budget, &mut |case| {
                        opened(case, false, None)
                    })
            {
                own.page.answer = all.page.answer;
            }
            reply
        }
        Request::Thumbnail(study) => with_case(&study, Budget::Embed, &mut thumbnail),
        Request::View { study, budget, id } => with_case(&study, budget, &mut |case| card(case, &id, now, tell)),
        Request::AsFile(study) => with_case(&study, Budget::Full, &mut |case| Reply::File(case.as_file())),
        #[cfg(feature = "tools")]
        Request::AsJson(study) => json_file(&study),
        _ => Reply::Failed("That job went to the wrong worker.".into()),
    }
}

fn with_case(study: &Study, budget: Budget, work: &mut dyn FnMut(&Case) -> Reply) -> Reply {
    let engine = if budget == Budget::Full { &FULL } else { &EMBED };
    engine.with(|engine| match engine.open(study) {
        Ok(case) => work(&case),
        Err(fault) => Reply::Broken(fault),
    })
}

/// It has exact figures, unless they pass a limit.
#[cfg(feature = "tools")]
fn json_file(study: &Study) -> Reply {
    with_case(&study.clone().with(Study::EXACT, "true"), Budget::Full, &mut |exact| {
        let results = exact.results();
        if !results.iter().any(|entry| entry.odds.as_ref().is_err_and(lang::Fault::is_limit))
            && study::json::room_to_write(&results).is_ok()
        {
            return as_json(exact);
        }
        with_case(study, Budget::Full, &mut |case| match study::json::room_to_write(&case.results()) {
            Ok(()) => as_json(case),
            Err(limit) => Reply::Broken(lang::Fault::from(limit).into()),
        })
    })
}

#[cfg(feature = "tools")]
fn as_json(case: &Case) -> Reply {
    use study::json;
    let variants = case.variants();
    let results = |varied: &engine::Varied| match varied.sound() {
        Ok(case) => json::results(&case.results()),
        Err(reason) => json::error(&reason),
    };
    let each: Vec<_> = variants.iter().map(|varied| (&*varied.name, &varied.variant, results(varied))).collect();
    Reply::File(json::with_variants(json::results(&case.results()), &each))
}

fn thumbnail(case: &Case) -> Reply {
    let first = case.views().first().map(|view| Card::of(&case.examine(view, &mut |_| {}).report, Style::default()));
    Reply::File(first.and_then(|card| card.chart).map(|chart| chart.thumbnail()).unwrap_or_default())
}

fn opened(case: &Case, is_embed: bool, variant: Option<usize>) -> Reply {
    let mut page = if is_embed { Page::form_only(case) } else { Page::of(case) };
    let (mut rows, mut header_choices) = (case.rows_forms(), case.header_choices());
    match case.variants().into_iter().find(|varied| Some(varied.variant.number) == variant).map(|varied| varied.case) {
        Some(Err(fault)) => return Reply::Broken(fault),
        Some(Ok(varied)) => {
            let Page { faults, names, .. } = Page::of(&varied);
            page = Page { form: case.form_of(&varied), faults, names, ..page };
            (rows, header_choices) = (varied.rows_forms(), varied.header_choices());
        }
        None => {}
    }
    let what_ifs = if is_embed { Vec::new() } else { WhatIf::all(case) };
    let outlines = case.views().iter().map(outline).collect();
    Reply::Opened(Opened { page, rows, header_choices, what_ifs, outlines }.into())
}

fn outline(view: &View) -> Outline {
    let worker = if view.is_a_tool() { Worker::Tools } else { Worker::Engine };
    Outline { card: Card::outline(view), worker }
}

fn card(case: &Case, id: &str, now: &dyn Fn() -> f64, tell: &mut dyn FnMut(Reply)) -> Reply {
    let style = Style::of(&case.study);
    let mut view = case.views().into_iter().find(|view| view.id == id).unwrap_or_default();
    // An embed may show a view that its page keeps closed.
    view.options.remove("open");
    let mut last_told = now();
    let examination = case.examine(&view, &mut |progress| {
        if now() > last_told + PROGRESS_EVERY {
            let so_far = (progress.so_far)().map(|report| Card::of(&report, style).into());
            tell(Reply::Progress { done: progress.done, of: progress.of, so_far });
            last_told = now();
        }
    });
    Reply::Card(Card::examined(&examination, style).into())
}
