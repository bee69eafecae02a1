//! The buttons of the one Undo.

use super::button::Button;
use crate::reactive::{Shown, handler};
use crate::undo::Undo;
use leptos::prelude::*;
use logic::undo::Way;

/// Takes a step. It keeps its place and the focus when there is none to take.
#[component]
pub fn UndoButton(#[prop(default = Way::Back)] way: Way) -> impl IntoView {
    let undo: Undo = expect_context();
    view! {
        <button type="button" aria-disabled=move || (!undo.can_go(way)).to_string() on:click=handler(move |_| undo.go(way))>
            {if way == Way::Back { "Undo" } else { "Redo" }}
        </button>
    }
}

/// Says what the last change threw away, and offers to go back from there as far as the user likes.
#[component]
pub fn UndoOffer() -> impl IntoView {
    let undo: Undo = expect_context();
    view! {
        <div role="status">
            <Shown when=move || undo.said().is_some()>
                // Undo keeps its place, so that it can be pressed again and again.
                <div class="toast offer">
                    <span>{move || undo.said().unwrap_or_default()}</span>
                    <Shown when=move || undo.can_go(Way::Forward)><UndoButton way=Way::Forward /></Shown>
                    <UndoButton />
                    <Button label="OK" on_press=move || undo.say(None) />
                </div>
            </Shown>
        </div>
    }
}
