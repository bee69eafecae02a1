//! The ways to take a post elsewhere.

use crate::context::Shell;
use crate::parts::button::Button;
use crate::parts::share::copy::{CopyButton, Copyable};
use crate::parts::share::hosts::{HostChoice, HostSteps, copy_for_an_editor, last_host};
use crate::reactive::memo;
use crate::{browser, canvas};
use card::article::Article;
use leptos::either::Either;
use leptos::prelude::*;
use logic::files;

/// What the dialog holds. `link` is the post's whole address.
#[component]
pub fn PostExports(article: Article, link: String) -> impl IntoView {
    let shell: Shell = expect_context();
    let article = StoredValue::new(article);
    let host = RwSignal::new(last_host());
    let name = move |extension| files::name(&article.read_value().title, extension);
    let download_markdown = move || {
        let article = article.read_value();
        let (text, pictures) = files::markdown(&article);
        let painted = article.pictures().iter().map(canvas::painted).collect();
        shell.say_if_it_fails(browser::download_zip(
            &name("zip"),
            [vec![name("md")], pictures].concat(),
            &text,
            painted,
        ));
    };
    let ways = move || match host.get() {
        Some(host) => Either::Left(view! { <HostSteps host article=article.get_value() /> }),
        None => Either::Right(view! {
            <p class="buttons">
                <Button label="Download HTML" on_press=move || browser::download_text(&name("html"), &article.read_value().html()) />
                <Button label="Download Markdown and pictures" on_press=download_markdown />
                <CopyButton label="Copy for the editor" copy=move || copy_for_an_editor(None, &article.read_value()) />
            </p>
        }),
    };
    view! {
        <HostChoice host />
        {ways}
        <Copyable label="Link to this post" button="Copy link" rows=3 text=memo(move || link.clone()) />
    }
}
