//! The frame round every page.

use crate::address::{self, Route};
use crate::line::Line;
use crate::session::{Session, Showing};
use crate::{browser, pages};
use leptos::prelude::*;
use present::chart::Theme;
use std::time::Duration;

const TOAST_TIME: Duration = Duration::from_secs(5);

/// What is not part of a study.
#[derive(Clone, Copy)]
pub struct Shell {
    pub route: RwSignal<Route>,
    pub theme: RwSignal<Theme>,
    pub is_altered: RwSignal<bool>,
    pub is_editing: RwSignal<bool>,
    pub is_store_refusing: RwSignal<bool>,
    /// The key of the present study's draft, once it has one.
    pub draft: StoredValue<Option<String>>,
    pub line: StoredValue<Line, LocalStorage>,
    /// For a request that must not overtake the page's own.
    pub side_line: StoredValue<Line, LocalStorage>,
    toast: RwSignal<String>,
}

impl Shell {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn with_theme(self, theme: RwSignal<Theme>) -> Self {
        Self { theme, ..self }
    }

    pub fn say(self, message: &str) {
        self.toast.set(message.into());
        let said = message.to_string();
        set_timeout(
            move || self.toast.update(|toast| toast.truncate(if *toast == said { 0 } else { toast.len() })),
            TOAST_TIME,
        );
    }
}

pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Hitcurve"));
}

pub fn root(is_embed: bool) -> AnyView {
    let line = Line::default();
    let shell = Shell {
        route: RwSignal::new(Route::Home),
        theme: RwSignal::default(),
        is_altered: RwSignal::default(),
        is_editing: RwSignal::default(),
        is_store_refusing: RwSignal::default(),
        draft: StoredValue::default(),
        line: StoredValue::new_local(line.clone()),
        side_line: StoredValue::new_local(Line::default()),
        toast: RwSignal::default(),
    };
    provide_context(shell);
    browser::watch_darkness(&browser::callback(move |is_dark: bool| {
        shell.theme.set(if is_dark { Theme::Dark } else { Theme::Light })
    }));
    let session = Session::new(if is_embed { Showing::Embed } else { Showing::WholePage }, line);
    if is_embed {
        return pages::embed::page(session);
    }
    address::follow(shell, session);
    address::keep_in_step(shell, session);
    window_event_listener_untyped("hashchange", move |_| address::follow(shell, session));
    let route = Memo::new(move |_| shell.route.get());
    let page = move || {
        let route = route.get();
        untrack(|| {
            if route != Route::Study {
                window().scroll_to_with_x_and_y(0.0, 0.0);
                shell.line.read_value().stop();
                session.clear();
            }
            pages::of(route, session)
        })
    };
    let tab = move |href: &'static str, name: &'static str, own: Route| view! { <a href=href aria-current=move || (route.get() == own).then_some("page")>{name}</a> };
    view! {
        <header class="top">
            <a class="brand" href="#/">"Hitcurve"</a>
            <nav aria-label="Site">
                {tab("#/rulesets", "Rulesets", Route::Rulesets)}
                {tab("#/build", "Build your own", Route::Build)}
                {tab("#/guide", "Guide", Route::Manual("guide", String::new()))}
                {tab("#/saved", "My mechanics", Route::Saved)}
            </nav>
        </header>
        <main>{page}</main>
        <footer class="foot">"Hitcurve works out exact odds in your browser. Nothing that you type is sent anywhere."</footer>
        <div class="toast" role="status">{move || shell.toast.get()}</div>
    }
    .into_any()
}
