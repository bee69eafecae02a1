//! A study's link, and saving it in the browser or as a file.

use super::copy::Copyable;
use super::download::{DownloadFailure, Downloads};
use super::exports::Exports;
use crate::address::ORIGIN;
use crate::browser::{self, LocalStore};
use crate::context::Shell;
use crate::parts::button::Button;
use crate::reactive::{Shown, handler};
use crate::session::Session;
use crate::undo::Undo;
use leptos::prelude::*;
use logic::files::FileKind;
use logic::session::State;
use logic::store::{self, Store};
use logic::undo::{Change, Way};
use study::saved::Saved;

const UPDATES: &str = "Saving under this name updates the one in My mechanics. Change the name to keep both.";
const REPLACED: &str = "Saved over the last version. ";

/// What the Share dialog holds.
#[component]
pub fn SharePanel() -> impl IntoView {
    let session: Session = expect_context();
    let shell: Shell = expect_context();
    let origin = browser::noted(ORIGIN).and_then(|key| Saved::read(&LocalStore.get(&key)?));
    let said = RwSignal::new(if origin.is_some() { UPDATES } else { "" });
    let name = RwSignal::new(origin.map_or_else(|| session.peek(State::title), |saved| saved.name));
    let undo: Undo = expect_context();
    let has_replaced = RwSignal::new(false);
    let save = move || {
        let record = Saved::new(&name.get(), browser::now() as u64, &session.study());
        let updated = LocalStore.updated_by(&record, browser::noted(ORIGIN).as_deref());
        // A second tap changes nothing, and so is no step to undo.
        let replaces = updated.as_ref().is_some_and(|(_, old)| old.link != record.link);
        let key = updated.map_or_else(|| browser::new_key(store::SAVED), |(key, _)| key);
        let is_kept = match replaces {
            true => undo.write_over(key.clone(), Some(&record.write()), Change::default()),
            false => LocalStore.put(&key, &record),
        };
        if !is_kept {
            return said.set(store::REFUSED);
        }
        browser::note(ORIGIN, &key);
        browser::ask_to_persist();
        if let Some(draft) = shell.draft.write_value().take() {
            LocalStore.remove(&draft);
        }
        *has_replaced.write() |= replaces;
        said.set(if has_replaced.get_untracked() { REPLACED } else { "Saved. You will find it under My mechanics." });
    };
    let take_back = move || {
        undo.go(Way::Back);
        has_replaced.set(false);
        said.set(if undo.can_go(Way::Forward) { "The last version is back." } else { store::REFUSED });
    };
    let downloads = Downloads::new();
    let download = move |kind| downloads.start(kind, session.study(), name.get());
    let card = session.card(|state| state.views.iter().find(|view| view.card.is_open));
    let address = session.watch(|state| browser::link_to(&state.study));
    view! {
        <p>"The link holds the rule, the inputs and the views. It needs no account and no server."</p>
        <Copyable label="Link to this page" button="Copy link" rows=3 text=address />
        <Shown when=move || !card.read().id.is_empty()>
            <p class="faint">{move || format!("To post “{}”:", card.read().title)}</p>
            <Exports card shows_table=false />
        </Shown>
        <label class="field">
            "Name"
            <input type="text" value=name.get_untracked() on:input=handler(move |event| name.set(event_target_value(&event))) />
        </label>
        <p class="buttons">
            <Button label="Save to My mechanics" on_press=save />
            <Button label="Download .dice file" on_press=move || download(FileKind::Dice) />
            <Button label="Download results as JSON" on_press=move || download(FileKind::Json) />
        </p>
        <p role="status">
            {move || if downloads.is_waiting() { "Making the file…" } else { said.get() }}
            <Shown when=move || has_replaced.get()><Button label="Undo" on_press=take_back /></Shown>
        </p>
        <DownloadFailure downloads />
    }
}
