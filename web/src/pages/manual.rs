//! The pages of the manual that the build makes from the files in `docs/`.

use crate::browser;
use crate::parts::notices::Failure;
use leptos::html::Article;
use leptos::prelude::*;

const NOT_LOADED: &str = "This page could not be loaded. Check your connection.";

/// One document, scrolled to the heading with this id.
#[component]
pub fn ManualPage(name: &'static str, heading: String) -> impl IntoView {
    browser::set_title(&lang::prose::capital(name));
    let article = NodeRef::<Article>::new();
    let failure = RwSignal::new(None);
    let load = move || {
        let heading = heading.clone();
        failure.set(None);
        browser::set_state("working");
        browser::when(browser::fetch_text(&format!("{name}.html")), move |html| {
            // The reader may have gone to another page.
            let Some(article) = article.try_get_untracked().flatten() else { return };
            match html.and_then(|html| html.as_string()) {
                Some(html) => show(&article, &html, &heading),
                None => {
                    failure.set(Some(NOT_LOADED.to_string()));
                    browser::set_state("error");
                }
            }
        });
    };
    load();
    view! {
        <div class="prose"><Failure reason=failure on_retry=load /></div>
        <article class="prose" node_ref=article></article>
    }
}

fn show(article: &web_sys::Element, html: &str, heading: &str) {
    article.set_inner_html(html);
    if let Some(heading) = document().get_element_by_id(heading) {
        heading.scroll_into_view();
    }
    browser::set_state("ready");
}
