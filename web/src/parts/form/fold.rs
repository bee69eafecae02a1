//! Controls under a heading that folds them away.

use crate::reactive::{Shown, effect, handler};
use card::Control;
use leptos::prelude::*;
use web_sys::HtmlDetailsElement;

/// Makes a field for each control. Rows are a field that has fields in it, so it is handed down to them.
pub type DrawFields = fn(Memo<Vec<Control>>) -> AnyView;

/// A group whose fields are made when it is first opened. It opens by itself on a fault.
#[component]
pub fn Fold(
    /// What it is called.
    #[prop(into)]
    heading: String,
    /// With none, the group is hidden.
    controls: Memo<Vec<Control>>,
    /// What makes its fields.
    fields: DrawFields,
    /// Whether it is open at first.
    #[prop(optional)]
    starts_open: bool,
) -> impl IntoView {
    let is_open = RwSignal::new(starts_open);
    let was_ever_open = Memo::new(move |was: Option<&bool>| is_open.get() || was == Some(&true));
    effect(move || {
        if controls.read().iter().any(|control| control.fault.is_some()) {
            is_open.set(true);
        }
    });
    view! {
        <details
            class="group"
            prop:open=move || is_open.get()
            hidden=move || controls.read().is_empty()
            on:toggle=handler(move |event| _ = is_open.try_set(event_target::<HtmlDetailsElement>(&event).open()))
        >
            <summary>{heading}</summary>
            <div class="fields">
                <Shown when=move || was_ever_open.get()>{fields(controls)}</Shown>
            </div>
        </details>
    }
}
