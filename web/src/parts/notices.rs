//! Faults, warnings and work in progress.

use crate::browser::Editor;
use crate::session::{Session, Status};
use lang::{Diagnostic, Span};
use leptos::prelude::*;
use study::Study;

pub type EditorSlot = RwSignal<Option<Editor>, LocalStorage>;

const MOST_SHOWN: usize = 5;

pub fn plain(message: String) -> AnyView {
    view! { <p class="notice" role="alert">{message}</p> }.into_any()
}

/// Text between backticks is set as code.
fn worded(message: &str) -> AnyView {
    message
        .split('`')
        .enumerate()
        .map(|(at, part)| {
            if at % 2 == 1 { view! { <code>{part.to_string()}</code> }.into_any() } else { part.to_string().into_any() }
        })
        .collect_view()
        .into_any()
}

pub fn diagnostic(session: Session, fault: Diagnostic, editor: Option<EditorSlot>) -> AnyView {
    let (study, span) = (session.study.get_untracked(), fault.span);
    let place = editor.zip(study.source().get(..span.start as usize)).filter(|_| span != Span::default()).map(|(editor, before)| {
        let show = move |_| editor.read_untracked().iter().for_each(|editor| editor.show(span.start, span.end));
        view! { <button type="button" class="link" on:click=show>{format!("Line {}:", 1 + before.matches('\n').count())}</button>" " }
    });
    let fix = fault.fix.filter(|fix| study.source().get(fix.span.range()).is_some()).map(|fix| {
        let (mut fixed, rule) = (study.source().to_string(), study.rule.clone());
        fixed.replace_range(fix.span.range(), &fix.text);
        let apply = move |_| {
            // While newer text is being worked out, the fix's place may be out of date.
            if session.state() != "working" && session.study.read_untracked().rule == rule {
                session.edit(fixed.clone());
            }
        };
        view! { " "<button type="button" on:click=apply>"Fix it: "<code>{fix.text}</code></button> }
    });
    let estimate = (fault.is_limit && study.get(Study::ESTIMATE).is_none() && dice::Limit::OF_EXACTNESS.iter().any(|limit| limit.to_string() == fault.message))
        .then(|| view! { " "<button type="button" on:click=move |_| session.set(Study::ESTIMATE, Some("true".into()))>"Estimate it by simulation"</button> });
    view! { <p class="notice" class:fault=!fault.is_warning>{place}{worded(&fault.message)}{fix}{estimate}</p> }
        .into_any()
}

/// What is wrong with the source. While work goes on, the last list stays.
pub fn current(session: Session) -> Memo<Vec<Diagnostic>> {
    Memo::new(move |last: Option<&Vec<Diagnostic>>| match session.status.get() {
        Status::Broken(fault) => vec![fault],
        Status::Working if session.fresh.read().is_empty() => last.cloned().unwrap_or_default(),
        _ => session.page.read().iter().flat_map(|page| page.diagnostics.clone()).collect(),
    })
}

pub fn diagnostics(session: Session, editor: Option<EditorSlot>) -> AnyView {
    let all = current(session);
    let list = move || {
        session.study.track();
        all.get().into_iter().take(MOST_SHOWN).map(|fault| diagnostic(session, fault, editor)).collect_view()
    };
    let kept = move || match session.status.get() {
        Status::BadInput if session.cards.read().is_empty() => {
            Some("An input cannot be read. Mend it to see the results.")
        }
        Status::BadInput | Status::Broken(_) if !session.cards.read().is_empty() => {
            Some("The dimmed results are the last good ones.")
        }
        _ => None,
    };
    view! { <div role="status">{list}{move || kept().map(|kept| view! { <p class="faint">{kept}</p> })}</div> }
        .into_any()
}

/// The style sheet holds this back for 300 ms, so quick work shows nothing.
pub fn work(session: Session) -> AnyView {
    let stopped =
        Memo::new(move |_| if let Status::Stopped(reason) = session.status.get() { Some(reason) } else { None });
    let is_working = Memo::new(move |_| *session.status.read() == Status::Working);
    let bar = move || match session.progress.get() {
        Some((done, of)) => view! { <progress aria-label="Progress" value=done max=of /> }.into_any(),
        None => view! { <progress aria-label="Progress" /> }.into_any(),
    };
    view! {
        {move || is_working.get().then(|| view! { <div class="work">"Working…"{bar}<button type="button" on:click=move |_| session.stop()>"Stop"</button></div> })}
        {move || stopped.get().map(|reason| view! { <div class="work stopped" role="alert">{reason}<button type="button" on:click=move |_| session.run()>"Try again"</button></div> })}
    }
    .into_any()
}
