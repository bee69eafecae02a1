//! Opening a `.dice` file, or a file of games.

use crate::browser::{self, LocalStore};
use crate::context::Lines;
use crate::fetching;
use crate::parts::notices::{Alert, Failure};
use crate::reactive::handler;
use crate::undo::Undo;
use leptos::prelude::*;
use logic::files::{self, Contents};
use logic::messages::{Reply, Request, Sheets, Worker};
use logic::store::Store;
use std::rc::Rc;

/// Opens a `.dice` file, or adds all the records of an archive.
#[component]
pub fn FileOpener() -> impl IntoView {
    let undo: Undo = expect_context();
    let said = RwSignal::new(None);
    let lines: Lines = expect_context();
    let failure = RwSignal::new(None);
    let last_file = StoredValue::new(Vec::new());
    let open = move |sheets: Sheets| match files::contents(sheets) {
        Ok(Contents::Mechanic(study)) => browser::go_to(&study),
        Ok(Contents::Archive(archive)) => {
            said.set(Some(LocalStore.restore(&archive, &browser::new_key)));
            browser::ask_to_persist();
            fetching::after_a_trial(
                Rc::new(|| LocalStore.read_every_link()),
                Box::new(move || undo.store_changes.notify()),
            );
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
        <h2><label for="file">"Open a file"</label></h2>
        <p class="faint">"A game that you downloaded, on this device or another, or a .dice file."</p>
        <input id="file" type="file" on:change=handler(choose) />
        {move || said.get().map(|message| view! { <Alert message /> })}
        <Failure reason=failure on_retry=ask_the_reader />
    }
}
