//! Saving a study in the browser, under a game's name, or as a file.

use super::download::{DownloadFailure, Downloads};
use crate::address::ORIGIN;
use crate::browser::{self, LocalStore};
use crate::context::Shell;
use crate::parts::button::Button;
use crate::reactive::{Shown, handler};
use crate::session::Session;
use crate::undo::Undo;
use leptos::prelude::*;
use logic::files::FileKind;
use logic::games;
use logic::store::{self, Store};
use logic::undo::{Change, Way};
use study::saved::Saved;

/// The id of the list that [`GameNames`] makes.
pub const GAME_NAMES: &str = "game-names";
const UPDATES: &str = "Saving under this name updates the one in My games. Change the name to keep both.";
const REPLACED: &str = "Saved over the last version. ";

/// The user's games, for a box to suggest.
#[component]
pub fn GameNames() -> impl IntoView {
    let names = games::all(&LocalStore).into_iter().map(|game| game.name).filter(|name| !name.is_empty());
    view! { <datalist id=GAME_NAMES>{names.map(|name| view! { <option value=name /> }).collect_view()}</datalist> }
}

/// What the Save dialog holds.
#[component]
pub fn SavePanel() -> impl IntoView {
    let session: Session = expect_context();
    let shell: Shell = expect_context();
    let origin =
        LocalStore.list(store::SAVED).into_iter().find(|(key, _)| Some(key) == browser::noted(ORIGIN).as_ref());
    let origin = origin.map(|(_, saved)| saved);
    let game = RwSignal::new(origin.as_ref().map(|saved| saved.game.clone()).unwrap_or_default());
    let said = RwSignal::new(if origin.is_some() { UPDATES } else { "" });
    let name = RwSignal::new(origin.map_or_else(|| store::title(&session.study()), |saved| saved.name));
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
        LocalStore.set(&store::game_key(&key), Some(game.read().trim()).filter(|game| !game.is_empty()));
        browser::note(ORIGIN, &key);
        shell.saved_as.set(Some(record.name));
        browser::ask_to_persist();
        if let Some(draft) = shell.draft.write_value().take() {
            LocalStore.remove(&draft);
        }
        *has_replaced.write() |= replaces;
        said.set(if has_replaced.get_untracked() { REPLACED } else { "Saved. You will find it under My games." });
    };
    let take_back = move || {
        undo.go(Way::Back);
        has_replaced.set(false);
        said.set(if undo.can_go(Way::Forward) { "The last version is back." } else { store::REFUSED });
    };
    let downloads = Downloads::new();
    view! {
        <label class="field">
            "Name"
            <input type="text" value=name.get_untracked() on:input=handler(move |event| name.set(event_target_value(&event))) />
        </label>
        <label class="field">
            "Game"
            <input
                type="text"
                list=GAME_NAMES
                maxlength="60"
                placeholder="None, or a name to gather it under"
                value=game.get_untracked()
                on:input=handler(move |event| game.set(event_target_value(&event)))
            />
        </label>
        <GameNames />
        <p class="buttons">
            <Button label="Save to My games" class="main" on_press=save />
            <Button label="Download .dice file" on_press=move || downloads.start(FileKind::Dice, session.study(), name.get()) />
        </p>
        <p role="status">
            {move || if downloads.is_waiting() { "Making the file…" } else { said.get() }}
            <Shown when=move || has_replaced.get()><Button label="Undo" on_press=take_back /></Shown>
        </p>
        <DownloadFailure downloads />
    }
}
