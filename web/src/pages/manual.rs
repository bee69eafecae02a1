//! The guide and the reference, which the build makes from the files in `docs/`.

use crate::app::set_title;
use crate::browser;
use leptos::prelude::*;

#[inline(never)]
pub fn page(name: &'static str, heading: String) -> AnyView {
    set_title(&study::prose::capital(name));
    browser::set_state("working");
    let article = NodeRef::<leptos::html::Article>::new();
    browser::when(browser::fetch_text(&format!("{name}.html")), move |html| {
        let (Some(article), html) = (article.try_get_untracked().flatten(), html.and_then(|html| html.as_string()))
        else {
            return;
        };
        browser::set_state(if html.is_some() { "ready" } else { "error" });
        article.set_inner_html(
            html.as_deref().unwrap_or("<p>This page could not be loaded. Check your connection, and reload.</p>"),
        );
        document().get_element_by_id(&heading).inspect(|heading| heading.scroll_into_view());
    });
    view! { <article class="prose" node_ref=article></article> }.into_any()
}
