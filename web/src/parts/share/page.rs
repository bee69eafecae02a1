//! A study's link, and saving it in the browser or as a file.

use super::copy::Copyable;
use super::download::{DownloadFailure, Downloads};
use crate::browser::{self, LocalStore};
use crate::context::Shell;
use crate::parts::button::Button;
use crate::session::Session;
use leptos::prelude::*;
use logic::files::Kind;
use logic::session::State;
use logic::store::{self, Store};
use study::link;
use study::saved::Saved;

/// What the Share dialog holds.
#[component]
pub fn SharePanel() -> impl IntoView {
    let session: Session = expect_context();
    let shell: Shell = expect_context();
    let own_link = link::write(&session.study());
    let known = LocalStore.list(store::SAVED).into_iter().find(|(_, saved)| saved.link == own_link);
    let name = RwSignal::new(known.map_or_else(|| session.peek(State::title), |(_, saved)| saved.name));
    let said = RwSignal::new("");
    let save = move || {
        let saved = Saved::new(&name.get(), browser::now() as u64, &session.study());
        if !LocalStore.put(&browser::new_key(store::SAVED), &saved) {
            return said.set(store::REFUSED);
        }
        if let Some(draft) = shell.draft.write_value().take() {
            LocalStore.remove(&draft);
        }
        said.set("Saved. You will find it under My mechanics.");
    };
    let downloads = Downloads::new();
    let download = move |kind| downloads.start(kind, session.study(), name.get());
    let address = session.watch(|state| browser::link_to(&state.study));
    view! {
        <p>"The link holds the rule, the inputs and the views. It needs no account and no server."</p>
        <Copyable label="Link to this page" button="Copy link" rows=3 text=address />
        <label class="field">
            "Name"
            <input type="text" value=name.get_untracked() on:input=move |event| name.set(event_target_value(&event)) />
        </label>
        <p class="buttons">
            <Button label="Save to My mechanics" on_press=save />
            <Button label="Download .dice file" on_press=move || download(Kind::Dice) />
            <Button label="Download results as JSON" on_press=move || download(Kind::Json) />
        </p>
        <p role="status">{move || if downloads.is_waiting() { "Making the file…" } else { said.get() }}</p>
        <DownloadFailure downloads />
    }
}
