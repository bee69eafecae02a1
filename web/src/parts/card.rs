//! One open view on a page: its question, one row of controls, and what it found.

use super::chart::ChartView;
use super::form::field::{Fields, Group};
use super::keyed::{Keyed, places};
use super::notices::{Failure, FaultNotice};
use super::on_demand::{Piece, on_demand, piece};
use super::sections::{ActionButton, Sections};
use super::share::exports::Exports;
use super::share::to_post::AddToPost;
use super::spotlight;
use super::table::TableView;
use super::text::Paragraphs;
use crate::context::{OnItsPage, Shell};
use crate::reactive::{Shown, effect, handler, memo};
use crate::session::Session;
use card::{Card, Leads};
use leptos::context::Provider;
use leptos::prelude::*;
use logic::session::Event;
use logic::{markup, notices, page};
use std::sync::Arc;
use study::Key;
use wasm_bindgen::JsCast;
use wasm_split_helpers::wasm_split;

/// What can be unfolded under a card's controls.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Adjust,
    Share,
}

/// The view with this id.
#[component]
pub fn ViewCard(id: String) -> impl IntoView {
    let session: Session = expect_context();
    let id = StoredValue::new(id);
    let card = session.card(move |state| state.view(&id.read_value()));
    let heading = NodeRef::<leptos::html::H2>::new();
    spotlight::follow(session, id.get_value(), Box::new(move || heading.get().map(JsCast::unchecked_into)));
    let is_added = session.peek(|state| state.study.adds_view(&id.read_value()));
    let close = move |_| {
        let id = id.get_value();
        session.send(if is_added { Event::Set(Key::of_view(&id, "plot"), None) } else { Event::Toggle(id) });
    };
    let has_both = move || card.read().chart.is_some() && card.read().table.is_some();
    let wanted = RwSignal::new(None);
    let is_wide = expect_context::<Shell>().is_wide;
    let shows_table = memo(move || {
        let leads = card.read().table.as_ref().map(|table| table.leads).unwrap_or_default();
        let is_its_point = leads == Leads::Everywhere || (leads == Leads::OnAWideScreen && is_wide.get());
        !has_both() || wanted.get().unwrap_or(is_its_point)
    });
    let is_new = session.peek(|state| state.spotlight == Some(id.get_value()));
    let panel = RwSignal::new((is_added && is_new).then_some(Panel::Adjust));
    let starts_with_its_options = memo(move || card.read().starts_with_its_options);
    effect(move || _ = starts_with_its_options.get().then(|| panel.set(Some(Panel::Adjust))));
    effect(move || {
        if card.read().controls.iter().chain(&card.read().looks).any(|control| control.fault.is_some()) {
            panel.set(Some(Panel::Adjust));
        }
    });
    let is_open = move |own: Panel| panel.get() == Some(own);
    let opener = move |own: Panel, label: &'static str| {
        let press = move |_| panel.set((!is_open(own)).then_some(own));
        let name = format!("{label} this view");
        view! { <button type="button" aria-label=name aria-expanded=move || is_open(own).to_string() on:click=handler(press)>{label}</button> }
    };
    let is_stale = move || !session.with(|state| state.is_fresh(&id.read_value()));
    view! {
        <section class="card view" data-view=id.get_value()>
            <header>
                <p class="question">{move || card.read().question().to_string()}</p>
                <h2 node_ref=heading tabindex="-1" class:stale=is_stale inner_html=move || markup::words(&card.read().headline(), false) />
                <div class="toolbar">
                    <button type="button" hidden=move || !has_both() on:click=handler(move |_| wanted.set(Some(!shows_table.get())))>
                        {move || if shows_table.get() { "Chart" } else { "Table" }}
                    </button>
                    {opener(Panel::Adjust, "Adjust")}
                    {opener(Panel::Share, "Share")}
                    <button type="button" class="away" aria-label=if is_added { "Remove" } else { "Put it away" } on:click=handler(close)>"×"</button>
                </div>
            </header>
            <Shown when=move || is_open(Panel::Share)>{on_demand(move || sharing(card, shows_table))}</Shown>
            <Shown when=move || is_open(Panel::Adjust)>
                <div class="panel">
                    <div class="fields"><Fields controls=memo(move || card.read().controls.clone()) /></div>
                    <Group heading="Title, caption and axes" controls=memo(move || card.read().looks.clone()) />
                </div>
            </Shown>
            <Provider value=OnItsPage(id)><Body card shows_table /></Provider>
        </section>
    }
}

#[component]
fn Body(card: Memo<Arc<Card>>, shows_table: Memo<bool>) -> impl IntoView {
    let session: Session = expect_context();
    let notice = session.watch(move |state| notices::of_view(state, state.view(&card.read().id)?));
    let failure = session.watch(move |state| state.view(&card.read().id)?.failure().map(String::from));
    view! {
        <div role="status">{move || notice.get().map(|notice| view! { <FaultNotice notice /> })}</div>
        <Failure reason=failure on_retry=move || session.send(Event::RetryViews) />
        <div class:stale=move || !session.with(|state| state.is_fresh(&card.read().id))>
            <div class="sentences" aria-live="polite">
                <Paragraphs texts=memo(move || card.read().further().to_vec()) shows_fractions=true />
            </div>
            <Keyed each=move || places(card.read().actions.len()) let:key>
                <ActionButton card action=memo(move || card.read().actions.get(key.number).cloned()) />
            </Keyed>
            <ChartView chart=memo(move || card.read().chart.clone().filter(|_| card.read().table.is_none() || !shows_table.get())) />
            <TableView table=memo(move || shows_table.get().then(|| card.read().table.clone()).flatten()) title=memo(move || card.read().title.clone()) />
            <div class="notes"><Paragraphs texts=memo(move || page::notes_of(&card.read(), shows_table.get())) /></div>
            <Sections card has_actions=true />
        </div>
    }
}

#[wasm_split(sharing, fallible)]
fn sharing(card: Memo<Arc<Card>>, shows_table: Memo<bool>) -> Piece {
    piece(move || view! { <div class="panel"><AddToPost card shows_table /><Exports card shows_table /></div> })
}
