//! The ways to share a view: its link, its embed, its picture and its table.

use super::copy::{CopyButton, Copyable};
use super::embedding::EmbedPanel;
use super::hosts::{HostChoice, HostSteps, download_pngs, last_host};
use crate::context::Shell;
use crate::parts::button::Button;
use crate::parts::dialog::Dialog;
use crate::parts::text::Paragraphs;
use crate::reactive::{Shown, handler, memo};
use crate::session::Session;
use crate::{browser, canvas};
use card::article::{Article, Figure, Piece};
use card::export::{self, Format};
use card::spreadsheet::{self, Value};
use card::{Card, snippet};
use js_sys::Array;
use leptos::prelude::*;
use logic::files;
use logic::hosts::Takes;
use std::sync::Arc;
use study::Study;
use wasm_bindgen::JsValue;

/// The buttons, and the dialogs that they open.
#[component]
pub fn Exports(card: Memo<Arc<Card>>, #[prop(into)] shows_table: Signal<bool>) -> impl IntoView {
    let session: Session = expect_context();
    let shell: Shell = expect_context();
    let is_embedding = RwSignal::new(false);
    let is_picturing = RwSignal::new(false);
    let is_copying = RwSignal::new(false);
    let copy_link = move || {
        browser::when(browser::copy_text(&browser::link_to(&session.study())), move |done| match done {
            Some(_) => shell.say("Link copied."),
            None => shell.say("This browser would not copy it. The link is in the address bar."),
        });
    };
    // Dimmed figures are not those of the link, so they cannot be exported.
    let is_stale = move || !session.with(|state| state.is_fresh(&card.read().id));
    let host = RwSignal::new(last_host());
    let article = move || article_of(&session.study(), &card.read(), false);
    let on_embed = Callback::new(move |()| is_embedding.set(true));
    let steps = move || {
        let host = host.get().filter(|_| !is_stale())?;
        let is_a_table = shows_table.get() && host.takes != Takes::RichText;
        Some(view! { <HostSteps host article=article_of(&session.study(), &card.read(), is_a_table) on_embed /> })
    };
    view! {
        <div class="sharing">
            <HostChoice host />
            {steps}
            <fieldset class="exports" aria-label="Publish this view" disabled=is_stale hidden=move || host.get().is_some()>
                <Button label="Link" on_press=copy_link />
                <Button label="Embed" on_press=on_embed />
                <Shown when=move || card.read().chart.is_some()>
                    <Button label="PNG" on_press=move || download_pngs(&article()) />
                    <Button label="SVG" on_press=move || download_svgs(&article()) />
                    <Button label="Picture" on_press=move || is_picturing.set(true) />
                </Shown>
                <Shown when=move || card.read().table.is_some()>
                    <Button label="Copy table" on_press=move || is_copying.set(true) />
                </Shown>
            </fieldset>
        </div>
        <Dialog title="Embed this view" is_open=is_embedding>
            <EmbedPanel card=card.get_untracked() />
        </Dialog>
        <Dialog title="Use it as a picture" is_open=is_picturing>
            <PicturePanel article=untrack(article) />
        </Dialog>
        <Dialog title="Copy or download the table" is_open=is_copying>
            <TablePanel card />
        </Dialog>
    }
}

/// One card, with a link to its page on which it is open.
fn article_of(study: &Study, card: &Card, is_a_table: bool) -> Article {
    let mut figure = Figure::new(card.clone(), crate::fetching::origin_of(study), Some(browser::link_to(study)));
    figure.is_a_table = is_a_table;
    Article::new("", vec![Piece::Figure(figure.into())])
}

fn download_svgs(article: &Article) {
    for (picture, name) in article.pictures().iter().zip(files::picture_names(article, "svg")) {
        browser::download_text(&name, &picture.svg());
    }
}

#[component]
fn PicturePanel(article: Article) -> impl IntoView {
    let address = RwSignal::new(String::new());
    let (description, width) = article
        .pictures()
        .first()
        .map(|first| (first.description(), first.canvas(1.0).width as u32))
        .unwrap_or_default();
    let article = StoredValue::new(article);
    let html = expect_context::<Session>().watch(move |state| {
        let typed = address.get();
        let picture = if typed.trim().is_empty() { "ADDRESS-OF-YOUR-PICTURE" } else { typed.trim() };
        snippet::image(picture, &description, &browser::link_to(&state.study), width)
    });
    view! {
        <p class="buttons">
            <Button label="Download PNG" on_press=move || download_pngs(&article.read_value()) />
            <CopyButton label="Copy PNG" copy=move || browser::copy_picture(&canvas::painted(&article.read_value().pictures()[0])) />
        </p>
        <p>
            "If your blog or forum strips embeds, upload the PNG there and give its address. "
            "The snippet has alt text, and links back to this page."
        </p>
        <label class="field">
            "Address of the uploaded picture"
            <input type="url" on:input=handler(move |event| address.set(event_target_value(&event))) />
        </label>
        <Copyable label="Picture snippet" button="Copy snippet" rows=5 text=html />
    }
}

#[component]
fn TablePanel(card: Memo<Arc<Card>>) -> impl IntoView {
    let shell: Shell = expect_context();
    let session: Session = expect_context();
    let chosen = RwSignal::new(0);
    let text = memo(move || {
        let format = Format::ALL[chosen.get()];
        let card = card.get();
        card.table.as_ref().map(|table| export::table(table, &card.title, format)).unwrap_or_default()
    });
    let download = move || {
        let extension = Format::ALL[chosen.get()].extension();
        browser::download_text(&files::name(&card.read().title, extension), &text.read());
    };
    let option = |at: usize| view! { <option value=at.to_string()>{Format::ALL[at].label()}</option> };
    view! {
        <label class="field">
            "Format"
            <select on:change=handler(move |event| chosen.set(event_target_value(&event).parse().unwrap_or(0)))>
                {(0..Format::ALL.len()).map(option).collect_view()}
            </select>
        </label>
        <div class="unwrapped"><Copyable label="The table" button="Copy" rows=9 text /></div>
        <p class="buttons">
            <Button label="Download" on_press=download />
            <Button label="Download for Excel (.xlsx)" on_press=move || download_workbook(&card.read(), &session.study(), shell) />
        </p>
        <div class="notes"><Paragraphs texts=memo(move || card.read().notes_in_sight(true)) /></div>
    }
}

fn download_workbook(card: &Card, study: &Study, shell: Shell) {
    let value = |value: Value| match value {
        Value::Number(number) => JsValue::from(number),
        Value::Share(share) => Array::of1(&share.into()).into(),
        Value::Text(text) => text.into(),
    };
    let rows = spreadsheet::of_a_card(card, &crate::fetching::origin_of(study)).into_iter();
    let rows: Array = rows.map(|row| row.into_iter().map(value).collect::<Array>()).collect();
    shell.say_if_it_fails(browser::download_workbook(&files::name(&card.title, "xlsx"), &rows));
}
