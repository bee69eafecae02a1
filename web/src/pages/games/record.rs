//! One saved rule, list, post or draft, and what can be done to it.

use crate::address;
use crate::browser;
use crate::fetching;
use crate::parts::button::Button;
use crate::parts::share::download::Downloads;
use crate::parts::share::save::GAME_NAMES;
use crate::reactive::handler;
use crate::undo::Undo;
use leptos::prelude::*;
use logic::files::FileKind;
use logic::games::Record;
use logic::undo::Change;
use logic::{rows, store};
use study::link;

/// The records in the store, as their page changes them.
#[derive(Clone, Copy)]
pub struct Shelf {
    pub undo: Undo,
    pub problem: RwSignal<Option<String>>,
    pub downloads: Downloads,
}

impl Shelf {
    fn write_over(self, key: String, text: Option<&str>, change: Change) {
        let is_kept = self.undo.write_over(key, text, change);
        let refusal = "This browser's store is full or blocked, so that change was not kept.";
        self.problem.set((!is_kept).then(|| refusal.into()));
    }

    /// Gathers a record under a game or, with no name, takes it out of its own.
    pub fn gather(self, record: &str, game: &str) {
        self.write_over(store::game_key(record), Some(game.trim()).filter(|game| !game.is_empty()), Change::default());
    }

    pub fn refresh(self) {
        self.undo.store_changes.notify();
    }
}

/// A list of them.
#[component]
pub fn Records(shelf: Shelf, records: Vec<Record>) -> impl IntoView {
    view! { <ul class="shelf">{records.into_iter().map(|record| view! { <Item shelf record /> }).collect_view()}</ul> }
}

#[component]
fn Item(shelf: Shelf, record: Record) -> impl IntoView {
    let Record { key, kind, saved } = record;
    let (list, own) = (rows::of_a_list(&saved).filter(|_| kind == store::LIST), saved.link.clone());
    let address = move || match &list {
        Some(text) => fetching::following(|| rows::page_for(text)).as_ref().map(link::write),
        None => Some(format!("#{}", own.trim_start_matches('#'))),
    };
    let (what, is_a_rule) = match kind {
        store::POST => ("Post", false),
        store::LIST => ("List", false),
        store::DRAFT => ("Draft", true),
        _ => ("Rule", true),
    };
    let (key, record) = (StoredValue::new(key), StoredValue::new(saved.clone()));
    let rename = move |event| {
        record.write_value().name = event_target_value(&event);
        shelf.write_over(key.get_value(), Some(&record.read_value().write()), Change::typing(key.get_value()));
    };
    let gather = move |event| {
        shelf.gather(&key.get_value(), &event_target_value(&event));
        shelf.refresh();
    };
    let download = move || {
        let saved = record.get_value();
        match link::read(&saved.link) {
            Ok(opened) => shelf.downloads.start(FileKind::Dice, opened.study, saved.name),
            Err(fault) => shelf.problem.set(Some(fault.to_string())),
        }
    };
    let delete = move || {
        shelf.write_over(key.get_value(), None, Change::loss(format!("Deleted “{}”.", record.get_value().name)));
        shelf.refresh();
    };
    let open = move |_| browser::remember(address::OPENING, &key.get_value());
    view! {
        <li>
            <input type="text" aria-label="Name" readonly={kind == store::POST} prop:value=saved.name on:input=handler(rename) />
            <input
                type="text"
                class="game-name"
                aria-label="Game"
                placeholder="Put it in a game…"
                list=GAME_NAMES
                maxlength="60"
                hidden={kind == store::DRAFT}
                prop:value=saved.game
                on:change=handler(gather)
            />
            <span class="faint">{format!("{what}, {}", browser::date(saved.time))}</span>
            <span class="buttons small">
                {move || address().map(|address| view! { <a class="button" href=address on:click=handler(open)>"Open"</a> })}
                {is_a_rule.then(|| view! { <Button label="Download" on_press=download /> })}
                <Button label="Delete" on_press=delete />
            </span>
        </li>
    }
}
