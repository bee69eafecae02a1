//! The ways to share a whole page.

use super::copy::Copyable;
use super::download::{DownloadFailure, Downloads};
use super::exports::Exports;
use crate::browser;
use crate::parts::button::Button;
use crate::reactive::Shown;
use crate::session::Session;
use leptos::prelude::*;
use logic::files::FileKind;
use logic::session::State;

/// What the Share dialog holds.
#[component]
pub fn SharePanel() -> impl IntoView {
    let session: Session = expect_context();
    let downloads = Downloads::new();
    let download = move || downloads.start(FileKind::Json, session.study(), session.peek(State::title));
    let card = session.card(|state| state.views.iter().find(|view| view.card.is_open));
    let address = session.watch(|state| browser::link_to(&state.study));
    view! {
        <p>"The link holds the rule, the inputs and the views. It needs no account and no server."</p>
        <Copyable label="Link to this page" button="Copy link" rows=3 text=address />
        <Shown when=move || !card.read().id.is_empty()>
            <p class="faint">"To post the first chart: " <i>{move || card.read().headline().to_string()}</i></p>
            <Exports card shows_table=false />
        </Shown>
        <p class="buttons">
            <Button label="Download results as JSON" class="link" on_press=download />
            <span role="status">{move || downloads.is_waiting().then_some("Making the file…")}</span>
        </p>
        <DownloadFailure downloads />
    }
}
