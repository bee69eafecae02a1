//! My mechanics: what is kept in this browser, and `.dice` files.

use crate::browser::{self, LocalStore};
use crate::context::Lines;
use crate::fetching;
use crate::parts::button::Button;
use crate::parts::notices::{Alert, Failure};
use crate::parts::share::download::{DownloadFailure, Downloads};
use crate::reactive::handler;
use crate::undo::Undo;
use leptos::prelude::*;
use logic::files::{self, Contents, FileKind};
use logic::messages::{Reply, Request, Sheets, Worker};
use logic::rows;
use logic::store::{self, Store};
use logic::undo::Change;
use std::rc::Rc;
use study::link;
use study::saved::Saved;

const MAY_BE_CLEARED: &str = "Hitcurve asks it to keep them when you save, but it has not promised to: \
    Safari clears them after seven days without a visit. Download them to be safe.";
const PERSISTS: &str = "It has agreed to keep them until you clear its data. Download them to be safe.";

/// The records in the store, as this page changes them.
#[derive(Clone, Copy)]
struct Shelf {
    undo: Undo,
    problem: RwSignal<Option<String>>,
    downloads: Downloads,
}

impl Shelf {
    fn write_over(self, key: String, saved: Option<&Saved>, change: Change) {
        let is_kept = self.undo.write_over(key, saved.map(Saved::write).as_deref(), change);
        let refusal = "This browser's store is full or blocked, so that change was not kept.";
        self.problem.set((!is_kept).then(|| refusal.into()));
    }

    fn refresh(self) {
        self.undo.store_changes.notify();
    }
}

/// The saved mechanics and the drafts.
#[component]
pub fn SavedPage() -> impl IntoView {
    browser::set_title("My mechanics");
    browser::set_state("ready");
    let problem = RwSignal::new(None);
    let downloads = Downloads::new();
    let shelf = Shelf { undo: expect_context(), problem, downloads };
    let other_tabs = window_event_listener_untyped("storage", move |_| shelf.refresh());
    on_cleanup(|| other_tabs.remove());
    let how_long = RwSignal::new(MAY_BE_CLEARED);
    browser::when(browser::is_persistent(), move |answer| {
        if answer.is_some_and(|answer| answer.is_truthy()) {
            how_long.try_set(PERSISTS);
        }
    });
    let download_all = || browser::download_text("my-mechanics.txt", &LocalStore.archive().write());
    let no_room = "This browser's store is full or blocked, so nothing new can be kept here.";
    view! {
        <div class="prose">
            <h1>"My mechanics"</h1>
            <p class="lead">"These are kept in this browser only. " {move || how_long.get()}</p>
            <p><Button label="Download all" on_press=download_all /></p>
            {(!LocalStore.has_room()).then(|| view! { <Alert message=no_room /> })}
            <div role="status">
                {move || problem.get().map(|message| view! { <Alert message /> })}
            </div>
            <DownloadFailure downloads />
            <h2>"Saved"</h2>
            <Records shelf kind=store::SAVED if_empty="Nothing yet. On any rule's page, choose Save." />
            <h2>"Lists"</h2>
            <Records shelf kind=store::LIST if_empty="None yet. Under an army or a list of weapons, choose “Paste, save or load”." />
            <h2>"Posts"</h2>
            <Records shelf kind=store::POST if_empty="None yet. On any chart or table, choose “Add to post”." />
            <h2>"Drafts"</h2>
            <p class="faint">
                {format!("Edits are kept as you type. The latest {} drafts stay here.", store::MOST_DRAFTS)}
            </p>
            <Records shelf kind=store::DRAFT if_empty="No drafts." />
            <FileOpener shelf />
        </div>
    }
}

#[component]
fn Records(shelf: Shelf, kind: &'static str, if_empty: &'static str) -> impl IntoView {
    move || {
        shelf.undo.store_changes.track();
        let records = LocalStore.list(kind);
        let is_empty = records.is_empty();
        let item = |(key, saved): (String, Saved)| {
            let list = rows::of_a_list(&saved).filter(|_| kind == store::LIST);
            let address = match &list {
                Some(text) => fetching::following(|| rows::page_for(text)).as_ref().map(link::write),
                None => Some(format!("#{}", saved.link.trim_start_matches('#'))),
            };
            view! { <Record shelf key saved address /> }
        };
        let items = records.into_iter().map(item).collect_view();
        view! {
            {is_empty.then(|| view! { <p class="faint">{if_empty}</p> })}
            {(!is_empty).then(|| view! { <ul class="shelf">{items}</ul> })}
        }
    }
}

#[component]
fn Record(shelf: Shelf, key: String, saved: Saved, address: Option<String>) -> impl IntoView {
    let [is_a_post, is_a_list] = [store::POST, store::LIST].map(|kind| key.starts_with(kind));
    let (key, record) = (StoredValue::new(key), StoredValue::new(saved.clone()));
    let rename = move |event| {
        record.write_value().name = event_target_value(&event);
        shelf.write_over(key.get_value(), Some(&record.get_value()), Change::typing(key.get_value()));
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
    view! {
        <li>
            <input type="text" aria-label="Name" readonly=is_a_post prop:value=saved.name on:input=handler(rename) />
            <span class="faint">{browser::date(saved.time)}</span>
            <span class="buttons">
                {address.map(|address| view! { <a class="button" href=address>"Open"</a> })}
                {(!is_a_post && !is_a_list).then(|| view! { <Button label="Download" on_press=download /> })}
                <Button label="Delete" on_press=delete />
            </span>
        </li>
    }
}

/// Opens a `.dice` file, or adds all the mechanics of an archive.
#[component]
fn FileOpener(shelf: Shelf) -> impl IntoView {
    let said = RwSignal::new(None);
    let lines: Lines = expect_context();
    let failure = RwSignal::new(None);
    let last_file = StoredValue::new(Vec::new());
    let open = move |sheets: Sheets| match files::contents(sheets) {
        Ok(Contents::Mechanic(study)) => browser::go_to(&study),
        Ok(Contents::Archive(archive)) => {
            said.set(Some(LocalStore.restore(&archive, &browser::new_key)));
            browser::ask_to_persist();
            fetching::after_a_trial(Rc::new(|| LocalStore.read_every_link()), Box::new(move || shelf.refresh()));
        }
        Err(reason) => said.set(Some(reason)),
    };
    let ask_the_reader = move || {
        failure.set(None);
        lines.to(Worker::Reader).ask(Request::ReadFile(last_file.get_value()), move |reply| match reply {
            _ if failure.is_disposed() => {}
            Reply::Sheets(sheets) => open(sheets),
            Reply::Failed(reason) => failure.set(Some(reason)),
            _ => {}
        });
    };
    let choose = move |event| {
        let Some(file) = browser::chosen_file(&event) else { return };
        said.set(None);
        browser::read_file(&file, move |bytes| match bytes {
            _ if failure.is_disposed() => {}
            None => said.set(Some(files::UNREADABLE.into())),
            Some(bytes) => match files::plain_sheets(&bytes) {
                Some(sheets) => open(sheets),
                None => {
                    last_file.set_value(bytes);
                    ask_the_reader();
                }
            },
        });
    };
    view! {
        <h2><label for="file">"Open a .dice file"</label></h2>
        <p class="faint">"A file from “Download all” opens here too."</p>
        <input id="file" type="file" on:change=handler(choose) />
        {move || said.get().map(|message| view! { <Alert message /> })}
        <Failure reason=failure on_retry=ask_the_reader />
    }
}
