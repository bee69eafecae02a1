//! A button with a fixed label.

use crate::reactive::handler;
use leptos::prelude::*;

/// A button that does something on the page.
#[component]
pub fn Button(
    /// What it says.
    #[prop(into)]
    label: String,
    /// How it looks: `main`, `link` or `action`.
    #[prop(optional)]
    class: Option<&'static str>,
    /// What it does.
    #[prop(into)]
    on_press: Callback<()>,
) -> impl IntoView {
    view! { <button type="button" class=class on:click=handler(move |_| on_press.run(()))>{label}</button> }
}
