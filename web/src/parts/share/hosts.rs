//! "Where will you post it?", and the steps for that place.

use super::copy::{CopyButton, Copyable};
use crate::parts::button::Button;
use crate::parts::notices::Alert;
use crate::reactive::{handler, memo};
use crate::{browser, canvas};
use card::article::{Article, Markup};
use js_sys::Promise;
use leptos::either::EitherOf3;
use leptos::prelude::*;
use logic::files;
use logic::hosts::{HOSTS, Host, Takes, formatted};

const CHOSEN: &str = "host";

/// The host that was chosen last in this tab.
pub fn last_host() -> Option<&'static Host> {
    let name = browser::recall(CHOSEN)?;
    HOSTS.iter().find(|host| host.name == name)
}

/// Asks for the host.
#[component]
pub fn HostChoice(host: RwSignal<Option<&'static Host>>) -> impl IntoView {
    let choose = move |event| {
        browser::remember(CHOSEN, &event_target_value(&event));
        host.set(HOSTS.iter().find(|host| host.name == event_target_value(&event)));
    };
    let option =
        move |own: &'static Host| view! { <option selected=host.get_untracked() == Some(own)>{own.name}</option> };
    view! {
        <label class="field host">
            "Where will you post it?"
            <select on:change=handler(choose)>
                <option>"Anywhere"</option>
                {HOSTS.iter().map(option).collect_view()}
            </select>
        </label>
    }
}

/// What works on one host, and how.
#[component]
pub fn HostSteps(
    /// Where it will be posted.
    host: &'static Host,
    /// What will be.
    article: Article,
    /// Offers an embed, where there is one card to embed.
    #[prop(optional)]
    on_embed: Option<Callback<()>>,
) -> impl IntoView {
    let text = host.text(&article);
    let pictures = article.pictures().len();
    let article = StoredValue::new(article);
    let paste = match text {
        None => EitherOf3::A(view! {
            <p class="buttons"><CopyButton label="Copy for the editor" copy=move || copy_for_an_editor(Some(host), &article.read_value()) /></p>
        }),
        Some(Ok(text)) => EitherOf3::B(view! {
            <div class="unwrapped"><Copyable label="The text" button="Copy the text" rows=6 text=memo(move || text.clone()) /></div>
        }),
        Some(Err(message)) => EitherOf3::C(view! { <Alert message /> }),
    };
    let label = if pictures == 1 { "Download the picture" } else { "Download the pictures" };
    view! {
        <div class="steps">
            <ol>{host.steps().into_iter().map(|step| view! { <li>{step}</li> }).collect_view()}</ol>
            {paste}
            <p class="buttons">
                {(pictures > 0).then(|| view! { <Button label on_press=move || download_pngs(&article.read_value()) /> })}
                {on_embed.filter(|_| host.takes == Takes::Embeds).map(|on_press| view! { <Button label="Embed" on_press /> })}
            </p>
        </div>
    }
}

/// Saves each picture as a file.
pub fn download_pngs(article: &Article) {
    for (picture, name) in article.pictures().iter().zip(files::picture_names(article, "png")) {
        browser::download_picture(&name, &canvas::painted(picture));
    }
}

/// Puts an article on the clipboard, with its pictures inside it.
pub fn copy_for_an_editor(host: Option<&Host>, article: &Article) -> Promise {
    let html = formatted(host, article, &|picture| canvas::painted(picture).to_data_url().unwrap_or_default());
    browser::copy_formatted(&html, &article.in_markup(Markup::Markdown, usize::MAX).unwrap_or_default())
}
