//! A box to tick.

use crate::reactive::handler;
use leptos::prelude::*;

/// A box, with its label beside it.
#[component]
pub fn Tick(
    /// What a tick means.
    #[prop(into)]
    label: Signal<String>,
    /// Whether it is ticked.
    #[prop(into, default = false.into())]
    is_on: Signal<bool>,
    /// Hears whether the user has ticked it or cleared it.
    #[prop(into)]
    on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="tick">
            <input
                type="checkbox"
                prop:checked=move || is_on.get()
                on:change=handler(move |event| on_change.run((event_target_checked(&event),)))
            />
            {move || label.get()}
        </label>
    }
}
