//! A mechanic's page: its form, its answer and its views.

use crate::app::{Shell, set_title};
use crate::parts::{card::card, dialog::dialog, editor::editor, form, keyed::keyed, notices, share, text};
use crate::session::{Session, Status};
use crate::{browser, store};
use leptos::prelude::*;
use present::{PLOTS, Page};
use study::link;

pub fn page(session: Session) -> AnyView {
    let shell = Shell::get();
    let is_sharing = RwSignal::new(false);
    let title = Memo::new(move |_| {
        if session.page.read().is_none() && session.state() == "working" {
            "Working it out…".into()
        } else {
            session.title()
        }
    });
    Effect::new(move || set_title(&title.read()));
    Effect::new(move || browser::set_state(session.state()));
    // With no results to show, the fault's place in the text is the only thing worth showing.
    Effect::new(move || {
        if matches!(*session.status.read(), Status::Broken(_)) && session.page.read_untracked().is_none() {
            shell.is_editing.set(true);
        }
    });
    let part = move |read: fn(&Page) -> Vec<present::Text>| {
        Memo::new(move |_| session.page.read().as_deref().map(read).unwrap_or_default())
    };
    let (answer, notes, about) = (
        part(|page| page.answer.clone()),
        part(|page| page.notes.clone()),
        part(|page| page.about.iter().chain(&page.credit).map(Into::into).collect()),
    );
    let is_stale = move || *session.status.read() != Status::Ready && session.fresh.read().is_empty();
    let is_editing = Memo::new(move |_| shell.is_editing.get());
    let strays = move || {
        session
            .page
            .read()
            .iter()
            .flat_map(|page| &page.strays)
            .map(|name| notices::plain(format!("This link sets “{name}”, but the rule has no input of that name.")))
            .collect_view()
    };
    view! {
        <div class="heading">
            <h1>{title}</h1>
            <div class="buttons">
                <button type="button" aria-expanded=move || is_editing.get().to_string() on:click=move |_| shell.is_editing.set(!is_editing.get())>
                    {move || if is_editing.get() { "Hide the rule" } else { "Edit the rule" }}
                </button>
                <button type="button" on:click=move |_| is_sharing.set(true)>"Save"</button>
                <button type="button" class="main" on:click=move |_| is_sharing.set(true)>"Share"</button>
            </div>
        </div>
        {dialog("Share or save", is_sharing, move || share::panel(session))}
        {move || shell.is_altered.get().then(|| notices::plain(link::ALTERED.into()))}
        {move || shell.is_store_refusing.get().then(|| notices::plain(store::REFUSED.into()))}
        {strays}
        <div class="study" class:editing=is_editing>
            {move || is_editing.get().then(|| untrack(|| editor(session)))}
            <div class="verdict">
                {move || (!is_editing.get()).then(|| notices::diagnostics(session, None))}
                <div class="answer" class:stale=is_stale aria-live="polite">{move || text::paragraphs(&answer.read(), true)}</div>
            </div>
            <aside class="inputs" aria-label="Inputs">{form::form(session)}</aside>
            <div class="views">
                {keyed(move || session.cards.read().iter().map(|card| (card.id.clone(), 0)).collect(), move |(id, _)| card(session, id))}
                {adder(session)}
                <section class="about" hidden=move || about.read().is_empty() && notes.read().is_empty()>
                    <h2>"About this rule"</h2>
                    {move || text::paragraphs(&about.read(), false)}
                    <div class:stale=is_stale>{move || text::paragraphs(&notes.read(), true)}</div>
                </section>
            </div>
        </div>
        {notices::work(session)}
    }
    .into_any()
}

fn adder(session: Session) -> AnyView {
    let add = move |event| {
        let is_free = |id: &String| {
            session.cards.read_untracked().iter().all(|card| card.id != *id)
                && session.study.read_untracked().get(&format!("{id}.plot")).is_none()
        };
        let plot = event_target_value(&event);
        if let Some(id) = (1..).map(|copy| format!("view{copy}")).find(is_free).filter(|_| !plot.is_empty()) {
            session.set(&format!("{id}.plot"), Some(plot));
        }
        event_target::<web_sys::HtmlInputElement>(&event).set_value("");
    };
    view! {
        <div class="field adder" hidden=move || session.cards.read().is_empty()>
            <label for="adder">"Add a view"</label>
            <select id="adder" on:change=add>
                <option value="">"Choose a chart, table or tool…"</option>
                {PLOTS.map(|(plot, name)| view! { <option value=plot>{name}</option> })}
            </select>
        </div>
    }
    .into_any()
}
