//! Adding a card to the post that is being written.

use crate::browser::{self, LocalStore};
use crate::context::Shell;
use crate::reactive::{effect, handler};
use crate::session::Session;
use card::Card;
use leptos::either::Either;
use leptos::prelude::*;
use logic::{embed, posts, store};
use std::sync::Arc;

/// The button, which turns into a link to the post until the card changes.
#[component]
pub fn AddToPost(card: Memo<Arc<Card>>, shows_table: Memo<bool>) -> impl IntoView {
    let session: Session = expect_context();
    let shell: Shell = expect_context();
    let cards = RwSignal::new(None);
    effect(move || {
        card.track();
        shows_table.track();
        cards.set(None);
    });
    let add = move |_| {
        let study = embed::of_card(session.study(), &card.read_untracked(), shows_table.get_untracked());
        match posts::add_card(&LocalStore, study, browser::new_key(store::POST), browser::now() as u64) {
            Ok(count) => {
                cards.set(Some(count));
                browser::ask_to_persist();
                shell.say("Added to your post, which is under My games.");
            }
            Err(reason) => shell.say(reason),
        }
    };
    let is_stale = move || !session.with(|state| state.is_fresh(&card.read().id)) || card.read().fault.is_some();
    move || match cards.get() {
        Some(count) => Either::Left(view! { <a class="button" href="#/post">{format!("Open post ({count})")}</a> }),
        None => Either::Right(
            view! { <button type="button" disabled=is_stale on:click=handler(add)>"Add to post"</button> },
        ),
    }
}
