//! A link that does not open.

use crate::browser;
use leptos::prelude::*;

/// Says why, and offers the way home.
#[component]
pub fn DamagedPage(reason: String) -> impl IntoView {
    browser::set_title("This link does not open");
    browser::set_state("error");
    view! {
        <div class="prose">
            <h1>"This link does not open"</h1>
            <p role="alert">{reason}</p>
            <p><a class="button main" href="#/">"Go to the home page"</a></p>
        </div>
    }
}
