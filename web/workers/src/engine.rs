//! The first worker: every request for figures, but for those of the tools.

use card::Page;
use logic::messages::{Budget, Opened, Outline, Reply, Request, Worker};
use study::{Rule, Study};
use views::Engine;
use views::open::OpenStudy;
use views::report::Plot;

/// Milliseconds between reports of progress.
const PROGRESS_EVERY: f64 = 150.0;

thread_local! {
    static FULL: Engine = api::engine().quick();
    static EMBED: Engine = api::engine().with_budget(dice::limits::EMBED_STEPS).quick();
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
        Request::View { study, budget, id } => with_case(&study, budget, &mut |case| card(case, &id, plots, now, tell)),
        Request::AsFile(study) => with_case(&study, Budget::Full, &mut |case| Reply::File(case.as_file())),

        _ => Reply::Failed("That job went to the wrong worker.".into()),
    }
}

pub(crate) fn with_case(study: &Study, budget: Budget, work: &mut dyn FnMut(&OpenStudy) -> Reply) -> Reply {
    let engine = if budget == Budget::Full { &FULL } else { &EMBED };
    engine.with(|engine| match engine.open(study) {
        Ok(case) => work(&case),
        Err(fault) => Reply::Broken(fault),
    })
}

fn thumbnail(case: &OpenStudy) -> Reply {
    let first = case.views().first().map(|view| case.report(view, views::PLOTS, &mut |_| {}).card(case.style()));
    Reply::File(first.and_then(|card| card.chart).map(|chart| chart.thumbnail()).unwrap_or_default())
}

fn opened(case: &OpenStudy, is_embed: bool, variant: Option<usize>) -> Reply {
    let mut page = if is_embed { case.form_alone() } else { case.page() };
    let (mut rows, mut header_choices) = (case.rows_forms(), case.header_choices());
    match case.variants().into_iter().find(|varied| Some(varied.variant.number) == variant).map(|varied| varied.case) {
        Some(Err(fault)) => return Reply::Broken(fault),
        Some(Ok(varied)) => {
            let Page { faults, names, .. } = varied.page();
            page = Page { form: case.form_of(&varied), faults, names, ..page };
            (rows, header_choices) = (varied.rows_forms(), varied.header_choices());
        }
        None => {}
    }
    let what_ifs = if is_embed { Vec::new() } else { case.what_if_answers() };
    let outline = |view| {
        let spec = case.spec(view);
        let worker = if spec.plot.is_some_and(|plot| plot.is_a_tool) { Worker::Tools } else { Worker::Engine };
        Outline { card: spec.outline(), worker }
    };
    let outlines = case.views().iter().map(outline).collect();
    Reply::Opened(Opened { page, rows, header_choices, what_ifs, outlines }.into())
}

fn card(case: &OpenStudy, id: &str, plots: &[Plot], now: &dyn Fn() -> f64, tell: &mut dyn FnMut(Reply)) -> Reply {
    let style = case.style();
    let view = case.views().into_iter().find(|view| view.id == id).unwrap_or_default();

    let mut last_told = now();
    let report = case.report(&view, plots, &mut |progress| {
        if now() > last_told + PROGRESS_EVERY {
            let so_far = (progress.so_far)().map(|report| report.card(style).into());
            tell(Reply::Progress { done: progress.done, of: progress.of, so_far });
            last_told = now();
        }
    });
    Reply::Card(report.card(style).into())
}
