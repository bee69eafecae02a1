//! One module for each page.

pub mod embed;
mod home;
mod import;
mod manual;
mod saved;
mod study;

use crate::address::Route;
use crate::app::set_title;
use crate::browser;
use crate::session::Session;
use leptos::prelude::*;

pub fn of(route: Route, session: Session) -> AnyView {
    let plain = |title: &str, state: &str, page: fn() -> AnyView| {
        set_title(title);
        browser::set_state(state);
        page()
    };
    match route {
        Route::Home => plain("Exact odds for wargame rules", "working", home::page),
        Route::Rulesets => plain("Rulesets", "ready", home::rulesets),
        Route::Build => plain("Build your own", "ready", home::build),
        Route::Import => plain("Paste a results table", "ready", import::page),
        Route::Saved => plain("My mechanics", "ready", saved::page),
        Route::Manual(name, heading) => manual::page(name, heading),
        Route::Study => study::page(session),
        Route::Damaged(reason) => {
            set_title("This link does not open");
            browser::set_state("error");
            view! {
                <div class="prose">
                    <h1>"This link does not open"</h1>
                    <p role="alert">{reason}</p>
                    <p><a class="button main" href="#/">"Go to the home page"</a></p>
                </div>
            }
            .into_any()
        }
    }
}
