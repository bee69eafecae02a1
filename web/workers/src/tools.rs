//! The worker that has the tools too, and the JSON format.

use crate::engine::{answer_with, engine, with_study};
use lang::Fault;
use logic::messages::{Budget, Reply, Request};
use study::Key;
use views::open::OpenStudy;

/// As [`crate::engine::answer`].
pub fn answer(request: Request, now: &dyn Fn() -> f64, tell: &mut dyn FnMut(Reply)) -> Reply {
    let Request::AsJson(study) = request else { return answer_with(&api::plots(), request, now, tell) };
    // It has exact figures, unless they pass a limit.
    with_study(&engine(Budget::Full), &study.clone().with(Key::EXACT, "true"), &mut |exact| {
        let meets_a_limit = exact.results().iter().any(|entry| entry.odds.as_ref().is_err_and(Fault::is_limit));
        match (!meets_a_limit).then(|| as_json(exact)) {
            Some(file @ Reply::File(_)) => file,
            _ => with_study(&engine(Budget::Full), &study, &mut as_json),
        }
    })
}

fn as_json(opened: &OpenStudy) -> Reply {
    api::json::page(opened, |own| api::json::results(&own.results())).map_or_else(Reply::Broken, Reply::File)
}
