//! A link that does not open.

use crate::browser;
use crate::parts::button::Button;
use leptos::prelude::*;
use study::link;

/// Says why, and offers the way home.
#[component]
pub fn DamagedPage(fault: link::Fault) -> impl IntoView {
    browser::set_title("This link does not open");
    browser::set_state("error");
    view! {
        <div class="prose">
            <h1>"This link does not open"</h1>
            <p role="alert">{fault.to_string()}</p>
            {(fault == link::Fault::NotLoaded).then(|| view! { <p><Button label="Try again" on_press=|| _ = location().reload() /></p> })}
            <p><a class="button main" href="#/">"Go to the home page"</a></p>
        </div>
    }
}
