//! A mechanic's page: its form, its answer and its views.

use crate::context::Shell;
use crate::parts::button::Button;
use crate::parts::card::ViewCard;
use crate::parts::dialog::Dialog;
use crate::parts::editor::RuleEditor;
use crate::parts::form::inputs::Inputs;
use crate::parts::glance::Glance;
use crate::parts::keyed::Keyed;
use crate::parts::notices::{Alerts, Faults};
use crate::parts::on_demand::{Piece, on_demand, piece};
use crate::parts::read_as::ReadAs;
use crate::parts::share::page::SharePanel;
use crate::parts::text::Paragraphs;
use crate::parts::what_ifs::{WhatIfAnswers, WhatIfButton, WhatIfTabs};
use crate::parts::work::Work;
use crate::reactive::{Shown, effect, handler};
use crate::session::Session;
use crate::{address, browser};
use card::{Page, Text};
use leptos::prelude::*;
use logic::item_id::ItemId;
use logic::session::{Event, State, Status};
use logic::store;
use study::{Key, link};
use wasm_split_helpers::wasm_split;

/// The study that the session holds.
#[component]
pub fn StudyPage() -> impl IntoView {
    let session: Session = expect_context();
    let shell: Shell = expect_context();
    let is_editing = shell.is_editing;
    effect(move || browser::set_state(session.with(State::data_state)));
    // With no results to show, the fault's place in the text is the only thing worth showing.
    effect(move || {
        if session.with(|state| matches!(state.status, Status::Broken(_)) && state.page.is_none()) {
            is_editing.set(true);
        }
    });
    let views = move || {
        session.with(|state| state.views.iter().map(|view| ItemId { name: view.card.id.clone(), number: 0 }).collect())
    };
    let chosen = session.watch(|state| state.chosen);
    effect(move || address::note_the_choice(chosen.get()));
    // Each text has an editor of its own, so that undoing an edit cannot bring in another's.
    // The choice is read, since a memo that is only tracked counts its first value as a change.
    let editor = move || chosen.with(|_| is_editing.get()).then(|| on_demand(rule_editor));
    view! {
        <Heading />
        <LinkAlerts />
        <div class="study" class:editing=move || is_editing.get()>
            {editor}
            <div class="play">
                <div class="verdict">
                    <Shown when=move || !is_editing.get()><ReadAs /><Faults /></Shown>
                    <div class="answer" class:stale=move || is_stale(session) aria-live="polite">
                        <Paragraphs texts=words(session, |page| page.answer.clone()) shows_fractions=true />
                        <WhatIfAnswers />
                    </div>
                    <Glance />
                </div>
                <aside class="inputs" aria-label="Inputs">
                    <WhatIfTabs />
                    <Inputs />
                </aside>
            </div>
            <div class="views">
                <Keyed each=views let:key><ViewCard id=key.name /></Keyed>
                <ViewAdder />
                <About />
            </div>
        </div>
        <Work />
    }
}

fn words(session: Session, read: fn(&Page) -> Vec<Text>) -> Memo<Vec<Text>> {
    session.watch(move |state| state.page.as_deref().map(read).unwrap_or_default())
}

fn is_stale(session: Session) -> bool {
    session.with(|state| !state.is_answer_fresh)
}

#[component]
fn Heading() -> impl IntoView {
    let session: Session = expect_context();
    let is_editing = expect_context::<Shell>().is_editing;
    let is_sharing = RwSignal::new(false);
    let title = session.watch(|state| match state.page {
        None if state.is_working() => "Working it out…".into(),
        _ => state.title(),
    });
    effect(move || browser::set_title(&title.read()));
    let toggle = move |_| {
        is_editing.set(!is_editing.get());
        browser::note(address::EDITING, &is_editing.get().to_string());
    };
    view! {
        <div class="heading">
            <h1>{move || title.get()}</h1>
            <div class="buttons">
                <WhatIfButton />
                <button
                    type="button"
                    aria-expanded=move || is_editing.get().to_string()
                    on:click=handler(toggle)
                >
                    {move || if is_editing.get() { "Hide the rule" } else { "Edit the rule" }}
                </button>
                <Button label="Save" on_press=move || is_sharing.set(true) />
                <Button label="Share" on_press=move || is_sharing.set(true) />
            </div>
        </div>
        <Dialog title="Share or save" is_open=is_sharing>{on_demand(share_panel)}</Dialog>
    }
}

/// What is wrong with the link that was followed, or with keeping the page.
#[component]
fn LinkAlerts() -> impl IntoView {
    let shell: Shell = expect_context();
    let messages = expect_context::<Session>().watch(move |state| {
        let mut messages = Vec::new();
        if shell.is_altered.get() {
            messages.push(link::ALTERED.into());
        }
        if shell.is_store_refusing.get() {
            messages.push(store::REFUSED.into());
        }
        for name in state.page.iter().flat_map(|page| &page.strays) {
            messages.push(format!("This link sets “{name}”, but the rule has no input of that name."));
        }
        messages
    });
    view! { <Alerts messages /> }
}

#[component]
fn ViewAdder() -> impl IntoView {
    let session: Session = expect_context();
    let add = move |event| {
        let plot = event_target_value(&event);
        if !plot.is_empty() {
            let id = session.peek(State::free_view_id);
            session.send(Event::Set(Key::of_view(&id, "plot"), Some(plot)));
        }
        event_target::<web_sys::HtmlInputElement>(&event).set_value("");
    };
    let options = api::declarations().map(|plot| view! { <option value=plot.name>{plot.title}</option> });
    view! {
        <div class="field adder" hidden=move || session.with(|state| state.views.is_empty())>
            <label for="adder">"Add a view"</label>
            <select id="adder" on:change=handler(add)>
                <option value="">"Choose a chart, table or tool…"</option>
                {options.collect_view()}
            </select>
        </div>
    }
}

#[component]
fn About() -> impl IntoView {
    let session: Session = expect_context();
    let about = words(session, |page| page.about.iter().chain(&page.credit).map(Into::into).collect());
    let notes = words(session, |page| page.notes.clone());
    view! {
        <section class="about" hidden=move || about.read().is_empty() && notes.read().is_empty()>
            <h2>"About this rule"</h2>
            <Paragraphs texts=about />
            <div class:stale=move || is_stale(session)><Paragraphs texts=notes shows_fractions=true /></div>
        </section>
    }
}

#[wasm_split(editing, fallible)]
fn rule_editor() -> Piece {
    piece(|| view! { <RuleEditor /> })
}

#[wasm_split(sharing, fallible)]
fn share_panel() -> Piece {
    piece(|| view! { <SharePanel /> })
}
