//! My mechanics: what is kept in this browser, and `.dice` files.

use crate::app::Shell;
use crate::parts::{notices, share};
use crate::{address, browser, line, store};
use leptos::prelude::*;
use study::saved::Saved;
use study::{Study, link};

#[derive(Clone, Copy)]
struct Shelf {
    changes: Trigger,
    /// What was deleted, the latest last.
    deleted: RwSignal<Vec<(String, Saved)>>,
    problem: RwSignal<Option<String>>,
}

impl Shelf {
    fn put(self, key: &str, saved: &Saved) -> bool {
        let is_kept = store::put(key, saved);
        self.problem
            .set((!is_kept).then(|| "This browser's store is full or blocked, so that change was not kept.".into()));
        is_kept
    }

    fn undo(self) {
        if self.deleted.get_untracked().last().is_some_and(|(key, saved)| self.put(key, saved)) {
            self.deleted.write().pop();
            self.changes.notify();
        }
    }

    fn list(self, kind: &'static str, empty: &'static str) -> impl Fn() -> AnyView {
        move || {
            self.changes.track();
            match store::list(kind) {
                items if items.is_empty() => view! { <p class="faint">{empty}</p> }.into_any(),
                items => view! { <ul class="shelf">{items.into_iter().map(|(key, saved)| self.item(key, saved)).collect_view()}</ul> }.into_any(),
            }
        }
    }

    fn item(self, key: String, saved: Saved) -> AnyView {
        let (shell, item) = (Shell::get(), StoredValue::new((key, saved.clone())));
        let rename = move |event| {
            item.write_value().1.name = event_target_value(&event);
            item.with_value(|(key, saved)| self.put(key, saved));
        };
        let download = move |_| {
            item.with_value(|(_, saved)| {
                link::read(&saved.link).into_iter().for_each(|opened| share::download(shell, opened.study, &saved.name))
            })
        };
        let delete = move |_| {
            store::remove(&item.read_value().0);
            self.deleted.write().push(item.get_value());
            self.changes.notify();
        };
        let date: String = js_sys::Date::new(&(saved.time as f64).into())
            .to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED)
            .into();
        view! {
            <li>
                <input type="text" aria-label="Name" value=saved.name on:input=rename />
                <span class="faint">{date}</span>
                <span class="buttons">
                    <a class="button" href=format!("#{}", saved.link.trim_start_matches('#'))>"Open"</a>
                    <button type="button" on:click=download>"Download"</button>
                    <button type="button" on:click=delete>"Delete"</button>
                </span>
            </li>
        }
        .into_any()
    }
}

#[inline(never)]
pub fn page() -> AnyView {
    let shelf = Shelf { changes: Trigger::new(), deleted: RwSignal::default(), problem: RwSignal::default() };
    let other_tabs = window_event_listener_untyped("storage", move |_| shelf.changes.notify());
    on_cleanup(|| other_tabs.remove());
    let open = move |event| {
        let Some(file) = event_target::<web_sys::HtmlInputElement>(&event).files().and_then(|files| files.get(0))
        else {
            return;
        };
        line::read_sheets(&file, move |sheets| match sheets.as_deref() {
            Ok([(_, text)]) if text.len() > dice::limits::SOURCE_BYTES => {
                shelf.problem.set(Some(dice::Limit::SourceSize.to_string()))
            }
            Ok([(name, text)]) if name.is_empty() => {
                address::go_to(&Study::of_source(text.trim_start_matches('\u{feff}').replace("\r\n", "\n")))
            }
            Ok(_) => shelf
                .problem
                .set(Some("That is a workbook. Open it under Build your own, with “Paste a results table”.".into())),
            Err(reason) => shelf.problem.set(Some(reason.clone())),
        });
    };
    let undo = move || {
        shelf.deleted.read().last().map(|(_, saved)| view! { <p class="notice">{format!("Deleted “{}”. ", saved.name)}<button type="button" on:click=move |_| shelf.undo()>"Undo"</button></p> })
    };
    let can_store = browser::store("hitcurve.trial", Some("")) && browser::store("hitcurve.trial", None);
    view! {
        <div class="prose">
            <h1>"My mechanics"</h1>
            <p class="lead">"These are kept in this browser only. To keep one for good, download it or keep its link."</p>
            {(!can_store).then(|| notices::plain("This browser's store is full or blocked, so nothing new can be kept here.".into()))}
            <div role="status">{undo}{move || shelf.problem.get().map(notices::plain)}</div>
            <h2>"Saved"</h2>
            {shelf.list(store::SAVED, "Nothing yet. On any rule's page, choose Save.")}
            <h2>"Drafts"</h2>
            <p class="faint">{format!("Edits are kept as you type. The latest {} drafts stay here.", store::MOST_DRAFTS)}</p>
            {shelf.list(store::DRAFT, "No drafts.")}
            <h2><label for="file">"Open a .dice file"</label></h2>
            <input id="file" type="file" on:change=open />
        </div>
    }
    .into_any()
}
