//! Keeps the reader's place when a question turns into its card, or a card back into its question.

use crate::session::Session;
use leptos::prelude::*;
use web_sys::HtmlElement;

/// Whenever the user asks for this view, gives its element the focus. The views above may still change in height, so this waits for them.
pub fn follow(session: Session, id: String, element: Box<dyn Fn() -> Option<HtmlElement>>) {
    let is_due = session.watch(move |state| state.spotlight.as_ref() == Some(&id) && !state.is_working());
    crate::reactive::effect(move || {
        let Some(element) = element().filter(|_| is_due.get()) else { return };
        // A chart takes its height when it is drawn, which may come after this.
        request_animation_frame(move || {
            // The user may have gone on to a field meanwhile.
            if !crate::browser::is_typing() {
                _ = element.focus();
                element.closest(".card").ok().flatten().inspect(|card| card.scroll_into_view());
            }
        });
    });
}
