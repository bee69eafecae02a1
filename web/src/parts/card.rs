//! One view on a page.

use super::{chart::chart, exports, field, keyed::counted, notices, table::table, text};
use crate::app::Shell;
use crate::session::Session;
use leptos::prelude::*;
use present::{Action, Card, Change, Section};
use std::sync::Arc;
use study::Control;

pub fn card(session: Session, id: String) -> AnyView {
    let id = StoredValue::new(id);
    let card = Memo::new(move |last: Option<&Arc<Card>>| {
        session.cards.read().iter().find(|card| card.id == *id.read_value()).or(last).cloned().unwrap_or_default()
    });
    let key = move |option: &str| format!("{}.{option}", id.read_value());
    let is_open = Memo::new(move |_| card.read().is_open);
    let toggle = move |_| {
        let (opens, usual) = (!is_open.get(), card.read().is_open_as_written);
        session.set(&key("open"), (opens != usual).then(|| opens.to_string()));
    };
    let remove = move || {
        session.study.read().get(&key("plot")).is_some().then(|| view! { <button type="button" class="link" on:click=move |_| session.set(&key("plot"), None)>"Remove"</button> })
    };
    let opener = NodeRef::<leptos::html::Button>::new();
    if std::mem::take(&mut *session.awaits_a_view.write_value()) {
        // The views above it may still change in height, so it waits for them.
        Effect::new(move |is_done: Option<bool>| {
            is_done == Some(true)
                || opener
                    .get()
                    .filter(|_| session.state() != "working")
                    .map(|opener| {
                        opener.scroll_into_view();
                        opener.focus()
                    })
                    .is_some()
        });
    }
    view! {
        <section class="card" class:closed=move || !is_open.get() data-view=id.get_value()>
            <div class="heading">
                <h2><button type="button" class="opener" node_ref=opener aria-expanded=move || is_open.get().to_string() on:click=toggle>{move || card.read().title.clone()}</button></h2>
                {remove}
            </div>
            {move || is_open.get().then(|| untrack(|| body(session, card)))}
        </section>
    }
    .into_any()
}

fn body(session: Session, card: Memo<Arc<Card>>) -> AnyView {
    let is_stale = move || !session.fresh.read().contains(&card.read().id);
    let fault = Memo::new(move |_| card.read().fault.clone());
    let listed = Memo::new(move |_| card.read().sections.clone());
    let actions = Memo::new(move |_| card.read().actions.len());
    let controls = |read: fn(&Card) -> &Vec<Control>| Signal::from(Memo::new(move |_| read(&card.read()).clone()));
    let is_added = untrack(|| session.study.read().get(&format!("{}.plot", card.read().id)).is_some());
    view! {
        {field::group(session, "Options".into(), controls(|card| &card.controls), is_added)}
        <div role="status">{move || fault.get().map(|fault| notices::diagnostic(session, fault, None))}</div>
        <div class:stale=is_stale>
            <div class="sentences" aria-live="polite">{move || text::paragraphs(&card.read().sentences, true)}</div>
            {counted(move || actions.get(), move |at| action(session, Signal::derive(move || card.read().actions.get(at).cloned())))}
            {chart(Signal::derive(move || card.read().chart.clone()))}
            <div class="notes">{move || text::paragraphs(&card.read().notes, false)}</div>
        </div>
        {exports::bar(session, card)}
        <div class:stale=is_stale>
            {table(Signal::derive(move || card.read().table.clone()), Signal::derive(move || card.read().title.clone()), false)}
            {move || sections(session, &listed.read(), true)}
        </div>
        {field::group(session, "Title, caption and axes".into(), controls(|card| &card.looks), false)}
    }
    .into_any()
}

/// An action was worked out from one study, and would undo any later change, so it waits for fresh results.
#[inline(never)]
fn action(session: Session, action: Signal<Option<Action>>) -> AnyView {
    let shell = Shell::get();
    let act = move |_| {
        if let Some(Action { change, .. }) = action.get().filter(|_| session.state() == "ready") {
            if matches!(change, Change::Source(_)) {
                shell.say("Added to the rule. Back undoes it.");
            }
            session.apply(change);
        }
    };
    view! { <button type="button" class="action" on:click=act>{move || action.get().map(|action| action.label)}</button> }.into_any()
}

pub fn sections(session: Session, sections: &[Section], has_actions: bool) -> AnyView {
    let section = |section: &Section| {
        view! {
            <div class="section" class:charted=section.chart.is_some()>
                <div>
                    <h3>{section.heading.clone()}</h3>
                    {text::paragraphs(&section.lines, false)}
                    {section.source.clone().map(|source| view! { <p><code>{source}</code></p> })}
                    {section.action.clone().filter(|_| has_actions).map(|own| action(session, Signal::stored(Some(own))))}
                </div>
                {section.chart.clone().map(|own| chart(Signal::stored(Some(own))))}
            </div>
        }
    };
    sections.iter().map(section).collect_view().into_any()
}
