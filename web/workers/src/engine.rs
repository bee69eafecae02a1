//! The first worker: every request for figures, but for those of the tools.

use crate::errands::{self, Outbox};
use card::{Card, Page, WhatIfAnswer, WhatIfTable};
use logic::messages::{self, Budget, Opened, Outline, Reply, Request, Worker};
use parts::in_part;
use std::rc::Rc;
use study::{Rule, Study};
use views::Engine;
use views::open::OpenStudy;
use views::options::View;
use views::report::Plot;

/// Milliseconds between reports of progress.
const PROGRESS_EVERY: f64 = 150.0;

thread_local! {
    static ENGINE: Engine = api::engine().quick();
}

/// Does one job. `now` gives the time in milliseconds, and `tell` hears of the progress of a long job.
pub fn answer(request: Request, now: &dyn Fn() -> f64, tell: &mut dyn FnMut(Reply)) -> Reply {
    answer_with(views::PLOTS, request, now, tell)
}

pub(crate) fn answer_with(
    plots: &[Plot],
    request: Request,
    now: &dyn Fn() -> f64,
    tell: &mut dyn FnMut(Reply),
) -> Reply {
    match request {
        Request::Open { study, budget, is_embed, what_if, side_by_side, drawn } => {
            let engine = engine(budget);
            let mut reply = with_study(&engine, &study, &mut |opened| {
                let mut reply = page_of(opened, is_embed, what_if);
                if let Reply::Opened(own) = &mut reply
                    && !(drawn.is_empty() || is_embed || own.page.has_bad_input() || engine.has_run_out())
                {
                    own.cards = light_cards(opened, &drawn, plots);
                }
                reply
            });
            if let (Reply::Opened(own), Some(source)) = (&mut reply, side_by_side)
                && let Reply::Opened(all) =
                    with_study(&engine, &Study { rule: Rule::Source(source), ..study }, &mut |opened| {
                        page_of(opened, false, None)
                    })
            {
                own.page.answer = all.page.answer;
            }
            drafted(reply, &engine, budget)
        }
        Request::Thumbnail(study) => with_study(
            &engine(Budget::Embed),
            &study,
            &mut in_part!(home, |opened: &OpenStudy| -> Reply { thumbnail(opened) }),
        ),
        Request::View { study, budget, id, figures } => {
            let outbox = figures.map(|done| Rc::new(Outbox::new(done)));
            let engine = outbox.iter().fold(engine(budget), |engine, outbox| engine.with_crew(outbox.clone()));
            let reply = with_study(&engine, &study, &mut |opened| card(opened, &id, plots, now, tell));
            outbox.and_then(|outbox| outbox.wanted()).map_or_else(|| drafted(reply, &engine, budget), Reply::Errands)
        }
        Request::Errand(errand) => in_part!(sweeps, |errand: &messages::Errand| -> Reply {
            Reply::Figures(errands::run(errand, &engine(Budget::Full)))
        })(&errand),
        Request::AsFile(study) => with_study(
            &engine(Budget::Full),
            &study,
            &mut in_part!(sharing, |opened: &OpenStudy| -> Reply { Reply::File(opened.as_file()) }),
        ),
        _ => Reply::Failed("That job went to the wrong worker.".into()),
    }
}

/// All of them remember what any has worked out.
pub(crate) fn engine(budget: Budget) -> Engine {
    let engine = ENGINE.with(Engine::clone);
    match budget {
        Budget::Full => engine.estimating(),
        Budget::Hurried => engine.estimating().hurried(),
        Budget::Embed => engine.with_budget(dice::limits::EMBED_STEPS),
    }
}

pub(crate) fn with_study(engine: &Engine, study: &Study, work: &mut dyn FnMut(&OpenStudy) -> Reply) -> Reply {
    engine.open(study).map_or_else(Reply::Broken, |opened| work(&opened))
}

fn drafted(reply: Reply, engine: &Engine, budget: Budget) -> Reply {
    if budget == Budget::Hurried && engine.has_run_out() { Reply::Draft(reply.into()) } else { reply }
}

fn thumbnail(opened: &OpenStudy) -> Reply {
    let first = opened.views().first().map(|view| opened.report(view, views::PLOTS, &mut |_| {}).card(opened.style()));
    Reply::File(first.and_then(|card| card.chart).map(|chart| chart.thumbnail()).unwrap_or_default())
}

pub(crate) fn page_of(opened: &OpenStudy, is_embed: bool, what_if: Option<usize>) -> Reply {
    let mut page = if is_embed { opened.form_alone() } else { opened.page() };
    let (mut rows, mut header_choices) = (opened.rows_forms(), opened.header_choices());
    let chosen = what_if.and_then(|number| opened.study.what_if(number));
    match chosen.as_ref().map(|what_if| (what_if, opened.under(what_if))) {
        Some((_, Err(fault))) => return Reply::Broken(fault),
        Some((what_if, Ok(changed))) => {
            let Page { faults, names, .. } = changed.page();
            page = Page { form: opened.form_of(&changed, what_if), faults, names, ..page };
            (rows, header_choices) = (changed.rows_forms(), changed.header_choices());
        }
        None => {}
    }
    let mut what_ifs = Vec::new();
    if !is_embed && !opened.study.what_ifs().is_empty() {
        (what_ifs, page.what_ifs) =
            in_part!(layers, |opened: &OpenStudy| -> (Vec<WhatIfAnswer>, Option<WhatIfTable>) {
                (opened.what_if_answers(), opened.what_if_table())
            })(opened);
    }
    let outline = |view| {
        let spec = opened.spec(view);
        let worker = if spec.needs_the_tools() { Worker::Tools } else { Worker::Engine };
        Outline { card: spec.outline(), worker }
    };
    let outlines = opened.views().iter().map(outline).collect();
    Reply::Opened(Opened { page, rows, header_choices, what_ifs, outlines, cards: Vec::new() }.into())
}

/// The cards of those of these views that take little work beyond the page's own.
fn light_cards(opened: &OpenStudy, ids: &[String], plots: &[Plot]) -> Vec<Card> {
    let is_light = |view: &View| {
        let spec = opened.spec(view);
        spec.is_open && !spec.needs_the_tools() && spec.plot.is_some_and(|plot| plot.reads_the_present)
    };
    let views = opened.views().into_iter().filter(|view| ids.contains(&view.id) && is_light(view));
    views.map(|view| opened.report(&view, plots, &mut |_| {}).card(opened.style())).collect()
}

fn card(opened: &OpenStudy, id: &str, plots: &[Plot], now: &dyn Fn() -> f64, tell: &mut dyn FnMut(Reply)) -> Reply {
    let style = opened.style();
    let view = opened.views().into_iter().find(|view| view.id == id).unwrap_or_default();

    let mut last_told = now();
    let report = opened.report(&view, plots, &mut |progress| {
        if progress.is_paused || now() > last_told + PROGRESS_EVERY {
            let so_far = (progress.so_far)().map(|report| report.card(style).into());
            tell(Reply::Progress(messages::Progress { done: progress.done, of: progress.of }, so_far));
            last_told = now();
        }
    });
    Reply::Card(report.card(style).into())
}
