//! Copying to the clipboard.

use crate::browser;
use crate::parts::button::Button;
use crate::reactive::handler;
use js_sys::Promise;
use leptos::prelude::*;

/// A button that copies something, and says how that went.
#[component]
pub fn CopyButton(
    /// What it says.
    label: &'static str,
    /// Starts the copying.
    copy: impl Fn() -> Promise + Send + Sync + 'static,
) -> impl IntoView {
    let said = RwSignal::new("");
    let press = move || {
        said.set("");
        browser::when(copy(), move |done| {
            said.try_set(if done.is_some() { "Copied." } else { "This browser would not copy it." });
        });
    };
    view! {
        <Button label on_press=press />
        <span class="faint" role="status">{move || said.get()}</span>
    }
}

/// Text to be copied, in a box from which it can also be taken by hand.
#[component]
pub fn Copyable(
    /// The box's label.
    label: &'static str,
    /// The button's label.
    button: &'static str,
    /// The box's height in lines.
    rows: u8,
    /// What is copied.
    text: Memo<String>,
) -> impl IntoView {
    let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <label class="field">
            {label}
            <textarea class="code" readonly rows=rows.to_string() prop:value=move || text.get() on:focus=handler(select) />
        </label>
        <p class="buttons"><CopyButton label=button copy=move || browser::copy_text(&text.get_untracked()) /></p>
    }
}
