//! The address bar: which page it names, and keeping it and the draft in step with the study.

use crate::app::Shell;
use crate::session::Session;
use crate::{browser, store};
use leptos::prelude::*;
use study::saved::Saved;
use study::{Rule, Study, Widget, link};

/// Changes to one thing that follow each other within this many milliseconds are one step for Back.
const BURST: f64 = 600.0;
const TYPING_BURST: f64 = 4000.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Rulesets,
    Build,
    Import,
    Saved,
    /// A document, and the heading to scroll to.
    Manual(&'static str, String),
    Study,
    Damaged(String),
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go_to(study: &Study) {
    _ = window().location().set_hash(&link::write(study));
}

/// Reads the address, and loads any study that it holds.
pub fn follow(shell: Shell, session: Session) {
    let fragment = fragment();
    let path = fragment.trim_start_matches(['#', '/']);
    let (page, heading) = path.split_once('/').unwrap_or((path, ""));
    shell.is_altered.set(false);
    let route = match page {
        "" => Route::Home,
        "rulesets" => Route::Rulesets,
        "build" => Route::Build,
        "table" => Route::Import,
        "saved" => Route::Saved,
        "guide" => Route::Manual("guide", heading.into()),
        "reference" => Route::Manual("reference", heading.into()),
        _ => match link::read(&fragment) {
            Ok(opened) => {
                shell.is_altered.set(opened.is_altered);
                open(shell, session, opened.study, path == "new");
                Route::Study
            }
            Err(fault) => Route::Damaged(fault.to_string()),
        },
    };
    shell.route.set(route);
}

fn open(shell: Shell, session: Session, mut study: Study, is_the_workbench: bool) {
    let drafts: Vec<_> = store::list(store::DRAFT)
        .into_iter()
        .filter_map(|(key, draft)| Some((key, link::read(&draft.link).ok()?.study)))
        .collect();
    if is_the_workbench {
        study = drafts.first().map_or(Study::of_source(rulesets::EXAMPLES[0].1), |(_, draft)| draft.clone());
    }
    let is_own = matches!(study.rule, Rule::Source(_));
    if session.study.read_untracked().rule != study.rule || shell.route.get_untracked() != Route::Study {
        let is_a_draft = drafts.iter().any(|(_, draft)| draft.rule == study.rule);
        let is_titled = study.source().lines().any(|line| line.starts_with("title "));
        shell.is_editing.set(is_the_workbench || (is_own && (is_a_draft || !is_titled)));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
    shell.draft.set_value(None);
    if is_the_workbench {
        browser::set_address(&link::write(&study), false);
    }
    session.load(study.without_embed());
}

/// Writes each study that is accepted to the address bar and, once it holds real work, to a draft.
pub fn keep_in_step(shell: Shell, session: Session) {
    Effect::new(move |last: Option<(String, f64, String)>| {
        let (last_key, last_time, last_link) = last.unwrap_or_default();
        let Some((study, key)) = session.accepted.get() else { return Default::default() };
        let (link, now) = (link::write(&study), browser::now());
        if link == last_link && link == fragment() {
            return (last_key, last_time, last_link);
        }
        let is_a_burst = key == last_key && now - last_time < if key == Session::SOURCE { TYPING_BURST } else { BURST };
        browser::set_address(&link, !is_a_burst);
        shell.is_altered.set(false);
        let is_a_table = session.page.read_untracked().iter().any(|page| {
            page.controls().any(|control| control.key == key && matches!(control.widget, Widget::Table(_)))
        });
        if key == Session::SOURCE || is_a_table || shell.draft.read_value().is_some() {
            let draft = shell.draft.write_value().get_or_insert_with(|| store::new_key(store::DRAFT)).clone();
            shell.is_store_refusing.set(!store::put_draft(
                &draft,
                &Saved { name: untrack(|| session.title()), time: now as u64, link: link.clone() },
            ));
        }
        (key, now, link)
    });
}
