//! A modal dialog.

use super::button::Button;
use crate::reactive::{Shown, effect, handler};
use leptos::prelude::*;

/// A dialog whose contents exist only while it is open.
#[component]
pub fn Dialog(
    /// Its heading.
    title: &'static str,
    /// Opens it, and is cleared when the user closes it.
    is_open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <Shown when=move || is_open.get()>
            <Modal title is_open contents=children.clone() />
        </Shown>
    }
}

#[component]
fn Modal(title: &'static str, is_open: RwSignal<bool>, contents: ChildrenFn) -> impl IntoView {
    let element = NodeRef::<leptos::html::Dialog>::new();
    effect(move || {
        if let Some(element) = element.get() {
            _ = element.show_modal();
        }
    });
    // Back leads to other figures than those that it was opened for.
    let back = window_event_listener_untyped("hashchange", move |_| _ = is_open.try_set(false));
    on_cleanup(|| back.remove());
    // Closing the element, rather than taking it away, gives the focus back to the button that opened it.
    let close = move || {
        if let Some(element) = element.get_untracked() {
            element.close();
        }
    };
    view! {
        <dialog node_ref=element aria-label=title on:close=handler(move |_: web_sys::Event| is_open.set(false))>
            <div class="heading">
                <h2>{title}</h2>
                <Button label="Close" on_press=close />
            </div>
            {contents()}
        </dialog>
    }
}
