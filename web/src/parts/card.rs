//! One view on a page.

use super::button::Button;
use super::chart::ChartView;
use super::form::field::Group;
use super::keyed::{Keyed, places};
use super::notices::{Failure, FaultNotice};
use super::sections::{ActionButton, Sections};
use super::share::exports::Exports;
use super::share::to_post::AddToPost;
use super::table::TableView;
use super::text::Paragraphs;
use crate::parts::on_demand::{Piece, on_demand, piece};
use crate::reactive::{Shown, handler, memo};
use crate::session::Session;
use card::Card;
use leptos::html;
use leptos::prelude::*;
use logic::notices;
use logic::session::{Event, State};
use std::sync::Arc;
use study::Key;
use wasm_split_helpers::wasm_split;

/// The view with this id: its heading and, while it is open, all that it found.
#[component]
pub fn ViewCard(id: String) -> impl IntoView {
    let session: Session = expect_context();
    let id = StoredValue::new(id);
    let card = session.card(move |state| state.view(&id.read_value()));
    let opener = NodeRef::<html::Button>::new();
    if session.peek(|state| state.spotlight == Some(id.get_value())) {
        bring_into_sight(session, opener);
    }
    let is_open = move || card.read().is_open;
    let remove = move || session.send(Event::Set(Key::of_view(&id.get_value(), "plot"), None));
    view! {
        <section class="card" class:closed=move || !is_open() data-view=id.get_value()>
            <div class="heading">
                <h2>
                    <button
                        type="button"
                        class="opener"
                        node_ref=opener
                        aria-expanded=move || is_open().to_string()
                        on:click=handler(move |_| session.send(Event::Toggle(id.get_value())))
                    >
                        {move || card.read().title.clone()}
                    </button>
                </h2>
                <Shown when=move || session.with(|state| state.study.adds_view(&id.read_value()))>
                    <Button label="Remove" class="link" on_press=remove />
                </Shown>
            </div>
            <Shown when=is_open><Body card /></Shown>
        </section>
    }
}

/// The views above may still change in height, so this waits for them.
fn bring_into_sight(session: Session, opener: NodeRef<html::Button>) {
    Effect::new(move |was_done: Option<bool>| {
        if was_done == Some(true) {
            return true;
        }
        let Some(opener) = opener.get().filter(|_| !session.with(State::is_working)) else { return false };
        opener.scroll_into_view();
        _ = opener.focus();
        true
    });
}

#[component]
fn Body(card: Memo<Arc<Card>>) -> impl IntoView {
    let session: Session = expect_context();
    let is_added = session.peek(|state| state.study.adds_view(&card.read_untracked().id));
    let is_stale = move || !session.with(|state| state.is_fresh(&card.read().id));
    let notice = session.watch(move |state| notices::of_view(state, state.view(&card.read().id)?));
    let failure = session.watch(move |state| state.view(&card.read().id)?.failure().map(String::from));
    let has_both = move || card.read().chart.is_some() && card.read().table.is_some();
    let wanted = RwSignal::new(None);
    let shows_table = memo(move || {
        let is_its_point = card.read().table.as_ref().is_some_and(|table| table.is_whole);
        !has_both() || wanted.get().unwrap_or(is_its_point)
    });
    let part = move |label: &'static str, is_table: bool| {
        let is_pressed = move || (shows_table.get() == is_table).to_string();
        view! { <button type="button" aria-pressed=is_pressed on:click=handler(move |_| wanted.set(Some(is_table)))>{label}</button> }
    };
    let is_sharing = RwSignal::new(false);
    view! {
        <div class="toolbar">
            <div class="segments" role="group" aria-label="Show" hidden=move || !has_both()>
                {part("Chart", false)}
                {part("Table", true)}
            </div>
            <button
                type="button"
                aria-label="Share this view"
                aria-expanded=move || is_sharing.get().to_string()
                on:click=handler(move |_| is_sharing.set(!is_sharing.get()))
            >
                "Share"
            </button>
        </div>
        <Shown when=move || is_sharing.get()>{on_demand(move || sharing(card, shows_table))}</Shown>
        <div role="status">{move || notice.get().map(|notice| view! { <FaultNotice notice /> })}</div>
        <Failure reason=failure on_retry=move || session.send(Event::RetryViews) />
        <div class:stale=is_stale>
            <div class="sentences" aria-live="polite">
                <Paragraphs texts=memo(move || card.read().sentences.clone()) shows_fractions=true />
            </div>
            <Keyed each=move || places(card.read().actions.len()) let:key>
                <ActionButton card action=memo(move || card.read().actions.get(key.number).cloned()) />
            </Keyed>
            <ChartView chart=memo(move || card.read().chart.clone().filter(|_| !has_both() || !shows_table.get())) />
            <div hidden=move || !shows_table.get()>
                <TableView
                    table=memo(move || card.read().table.clone())
                    title=memo(move || card.read().title.clone())
                />
            </div>
            <div class="notes"><Paragraphs texts=memo(move || card.read().notes.clone()) /></div>
            <Sections card has_actions=true />
        </div>
        <Group heading="Options" controls=memo(move || card.read().controls.clone()) starts_open=is_added />
        <Group heading="Title, caption and axes" controls=memo(move || card.read().looks.clone()) />
    }
}

#[wasm_split(sharing, fallible)]
fn sharing(card: Memo<Arc<Card>>, shows_table: Memo<bool>) -> Piece {
    piece(move || view! { <AddToPost card shows_table /><Exports card shows_table /> })
}
