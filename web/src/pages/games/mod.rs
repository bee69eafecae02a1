//! My games: all that is kept in this browser, under the names of its games.

mod file;
mod record;

use crate::browser::{self, LocalStore};
use crate::parts::button::Button;
use crate::parts::notices::Alert;
use crate::parts::share::download::{DownloadFailure, Downloads};
use crate::parts::share::save::GameNames;
use file::FileOpener;
use leptos::prelude::*;
use logic::files;
use logic::games::{self, Game};
use logic::store::{self, Store};
use record::{Records, Shelf};

const MAY_BE_CLEARED: &str = "Hitcurve asks it to keep them when you save, but it has not promised to: \
    Safari clears them after seven days without a visit. Download them to be safe.";
const PERSISTS: &str = "It has agreed to keep them until you clear its data. Download them to be safe.";

const NOTHING_YET: &str = "Nothing yet. Choose Save on a rule's page, “Paste, save or load” under a list of units, \
    or Share and then “Add to post” on a chart. Give them a game's name, and they are gathered here.";

/// Each game, what is in none, and the drafts.
#[component]
pub fn GamesPage() -> impl IntoView {
    browser::set_title("My games");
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
    let download_all = || browser::download_text("my-games.txt", &LocalStore.archive().write());
    let all = move || {
        shelf.undo.store_changes.track();
        let (games, drafts) = (games::all(&LocalStore), games::drafts(&LocalStore));
        view! {
            {games.is_empty().then(|| view! { <p>{NOTHING_YET}</p> })}
            {games.into_iter().map(|game| view! { <GameSection shelf game /> }).collect_view()}
            <GameNames />
            <h2>"Drafts"</h2>
            <p class="faint">{format!("Edits are kept as you type. The latest {} drafts stay here.", store::MOST_DRAFTS)}</p>
            <Records shelf records=drafts />
        }
    };
    let no_room = "This browser's store is full or blocked, so nothing new can be kept here.";
    view! {
        <div class="prose">
            <h1>"My games"</h1>
            <p class="lead">"These are kept in this browser only. " {move || how_long.get()}</p>
            <p><Button label="Download all" on_press=download_all /></p>
            {(!LocalStore.has_room()).then(|| view! { <Alert message=no_room /> })}
            <div role="status">
                {move || problem.get().map(|message| view! { <Alert message /> })}
            </div>
            <DownloadFailure downloads />
            {all}
            <FileOpener />
        </div>
    }
}

#[component]
fn GameSection(shelf: Shelf, game: Game) -> impl IntoView {
    let (name, records) = (game.name.clone(), game.records.clone());
    // Read again, since its records may have been renamed.
    let download = move || {
        let now = games::all(&LocalStore).into_iter().find(|other| other.name == game.name);
        browser::download_text(&files::name(&game.name, "txt"), &now.as_ref().unwrap_or(&game).archive().write());
    };
    view! {
        <section class="card shelved">
            <div class="heading">
                <h2>{if name.is_empty() { "Not in a game yet".into() } else { name.clone() }}</h2>
                {(!name.is_empty()).then(|| view! { <Button label="Download this game" on_press=download /> })}
            </div>
            <Records shelf records />
        </section>
    }
}
