//! The frame round every page.

use crate::context::{Colours, Lines, Shell};
use crate::pages::catalogue::{BuildPage, RulesetsPage};
use crate::pages::damaged::DamagedPage;
use crate::pages::games::GamesPage;
use crate::pages::home::HomePage;
use crate::pages::import::ImportPage;
use crate::pages::manual::ManualPage;
use crate::pages::post::reading::ReadingPage;
use crate::pages::post::writing::WritingPage;
use crate::pages::study::StudyPage;
use crate::parts::on_demand::{Piece, on_demand, piece};
use crate::parts::undo::UndoOffer;
use crate::reactive::memo;
use crate::session::Session;
use crate::undo::Undo;
use crate::{address, browser};
use leptos::prelude::*;
use logic::route::Route;
use logic::session::Showing;
use wasm_split_helpers::wasm_split;

/// The whole site.
#[component]
pub fn App() -> impl IntoView {
    let shell = Shell::default();
    shell.is_wide.set(browser::is_wide());
    window_event_listener_untyped("resize", move |_| {
        shell.is_wide.maybe_update(|is_wide| std::mem::replace(is_wide, browser::is_wide()) != *is_wide)
    });
    let undo = Undo::new();
    provide_context(undo);
    let lines = Lines::new();
    let session = Session::new(Showing::WholePage, lines, Some(address::recorder(shell)));
    provide_context(shell);
    provide_context(lines);
    provide_context(session);
    provide_context(Colours(browser::preferred_theme()));

    let latest = RwSignal::new(address::follow(shell, session, None));
    window_event_listener_untyped("hashchange", move |_| {
        address::when_it_can_be_read(false, move || {
            undo.forget();
            latest.set(address::follow(shell, session, Some(&latest.get_untracked())));
        });
    });
    // A box for text undoes its own typing.
    window_event_listener(leptos::ev::keydown, move |event| {
        if !event.default_prevented() && !browser::is_typing() {
            undo.hear_a_key(&event);
        }
    });
    let route = memo(move || latest.get());

    view! {
        <Header route />
        <main>{move || view! { <RoutedPage route=route.get() /> }}</main>
        <footer class="foot">
            "Hitcurve works out exact odds in your browser. Nothing that you type is sent anywhere."
        </footer>
        <UndoOffer />
        <div class="toast" role="status">{move || shell.toast.get()}</div>
    }
}

#[component]
fn Header(route: Memo<Route>) -> impl IntoView {
    view! {
        <header class="top">
            <a class="brand" href="#/">"Hitcurve"</a>
            <nav aria-label="Site">
                <Tab route own=Route::Rulesets href="#/rulesets" name="Rulesets" />
                <Tab route own=Route::Build href="#/build" name="Build your own" />
                <Tab route own=Route::Manual("guide", String::new()) href="#/guide" name="Guide" />
                <Tab route own=Route::Saved href="#/saved" name="My games" />
            </nav>
        </header>
    }
}

#[component]
fn Tab(route: Memo<Route>, own: Route, href: &'static str, name: &'static str) -> impl IntoView {
    let current = move || (route.get() == own).then_some("page");
    view! { <a href=href aria-current=current>{name}</a> }
}

#[component]
fn RoutedPage(route: Route) -> impl IntoView {
    match route {
        Route::Study => view! { <StudyPage /> }.into_any(),
        Route::Home | Route::Rulesets | Route::Build => on_demand(move || front_page(route.clone())),
        Route::Manual(..) | Route::Post(_) | Route::Damaged(_) => on_demand(move || page_to_read(route.clone())),
        Route::Import | Route::Writing | Route::Saved => on_demand(move || page_to_work_on(route.clone())),
    }
}

#[wasm_split(home, fallible)]
fn front_page(route: Route) -> Piece {
    piece(move || match route {
        Route::Rulesets => view! { <RulesetsPage /> }.into_any(),
        Route::Build => view! { <BuildPage /> }.into_any(),
        _ => view! { <HomePage /> }.into_any(),
    })
}

#[wasm_split(reading, fallible)]
fn page_to_read(route: Route) -> Piece {
    piece(move || match route.clone() {
        Route::Manual(name, heading) => view! { <ManualPage name heading /> }.into_any(),
        Route::Post(post) => view! { <ReadingPage post /> }.into_any(),
        Route::Damaged(fault) => view! { <DamagedPage fault /> }.into_any(),
        _ => ().into_any(),
    })
}

#[wasm_split(desk, fallible)]
fn page_to_work_on(route: Route) -> Piece {
    piece(move || match route {
        Route::Import => view! { <ImportPage /> }.into_any(),
        Route::Writing => view! { <WritingPage /> }.into_any(),
        _ => view! { <GamesPage /> }.into_any(),
    })
}
