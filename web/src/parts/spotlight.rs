//! Keeps the reader's place when a question turns into its card, or a card back into its question.

use crate::session::Session;
use leptos::prelude::*;
use logic::session::State;
use web_sys::HtmlElement;

/// If the user has just asked for this view, gives its element the focus. The views above may still change in height, so this waits for them.
pub fn follow(session: Session, id: &str, element: Box<dyn Fn() -> Option<HtmlElement>>) {
    if session.peek(|state| state.spotlight.as_deref() != Some(id)) {
        return;
    }
    let is_done = StoredValue::new(false);
    crate::reactive::effect(move || {
        let Some(element) = element().filter(|_| !is_done.get_value() && !session.with(State::is_working)) else {
            return;
        };
        is_done.set_value(true);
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
