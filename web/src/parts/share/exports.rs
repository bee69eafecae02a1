//! The ways to share a view: its link, its embed, its picture and its table.

use super::copy::{CopyButton, Copyable};
use super::embedding::EmbedPanel;
use crate::context::Shell;
use crate::parts::button::Button;
use crate::parts::dialog::Dialog;
use crate::parts::text::Paragraphs;
use crate::session::Session;
use crate::{browser, canvas};
use leptos::prelude::*;
use logic::files;
use present::chart::Chart;
use present::export::{self, Format};
use present::{Card, snippet};
use std::sync::Arc;

/// The buttons, and the dialogs that they open.
#[component]
pub fn Exports(card: Memo<Arc<Card>>) -> impl IntoView {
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
    view! {
        <fieldset class="exports" aria-label="Publish this view" disabled=is_stale>
            <Button label="Link" on_press=copy_link />
            <Button label="Embed" on_press=move || is_embedding.set(true) />
            <Show when=move || card.read().chart.is_some()>
                <Button label="PNG" on_press=move || download_png(&card.read()) />
                <Button label="SVG" on_press=move || download_svg(&card.read()) />
                <Button label="Picture" on_press=move || is_picturing.set(true) />
            </Show>
            <Show when=move || card.read().table.is_some()>
                <Button label="Copy table" on_press=move || is_copying.set(true) />
            </Show>
        </fieldset>
        <Dialog title="Embed this view" is_open=is_embedding>
            <EmbedPanel card=card.get_untracked() />
        </Dialog>
        <Dialog title="Use it as a picture" is_open=is_picturing>
            {card.get_untracked().chart.clone().map(|chart| view! { <PicturePanel card chart /> })}
        </Dialog>
        <Dialog title="Copy or download the table" is_open=is_copying>
            <TablePanel card />
        </Dialog>
    }
}

fn download_png(card: &Card) {
    for chart in card.charts() {
        browser::download_picture(&files::name(&chart.title, "png"), &canvas::picture(chart));
    }
}

fn download_svg(card: &Card) {
    for chart in card.charts() {
        browser::download_text(&files::name(&chart.title, "svg"), &chart.svg());
    }
}

#[component]
fn PicturePanel(card: Memo<Arc<Card>>, chart: Chart) -> impl IntoView {
    let address = RwSignal::new(String::new());
    let description = chart.description();
    let width = chart.export_width;
    let html = expect_context::<Session>().watch(move |state| {
        let typed = address.get();
        let picture = if typed.trim().is_empty() { "ADDRESS-OF-YOUR-PICTURE" } else { typed.trim() };
        snippet::image(picture, &description, &browser::link_to(&state.study), width)
    });
    view! {
        <p class="buttons">
            <Button label="Download PNG" on_press=move || download_png(&card.read()) />
            <CopyButton label="Copy PNG" copy=move || browser::copy_picture(&canvas::picture(&chart)) />
        </p>
        <p>
            "If your blog or forum strips embeds, upload the PNG there and give its address. "
            "The snippet has alt text, and links back to this page."
        </p>
        <label class="field">
            "Address of the uploaded picture"
            <input type="url" on:input=move |event| address.set(event_target_value(&event)) />
        </label>
        <Copyable label="Picture snippet" button="Copy snippet" rows=5 text=html />
    }
}

#[component]
fn TablePanel(card: Memo<Arc<Card>>) -> impl IntoView {
    let chosen = RwSignal::new(0);
    let text = Memo::new(move |_| {
        let (format, ..) = Format::ALL[chosen.get()];
        let card = card.get();
        card.table.as_ref().map(|table| export::table(table, &card.title, format)).unwrap_or_default()
    });
    let download = move || {
        let (.., extension) = Format::ALL[chosen.get()];
        browser::download_text(&files::name(&card.read().title, extension), &text.read());
    };
    let option = |at: usize| view! { <option value=at.to_string()>{Format::ALL[at].1}</option> };
    view! {
        <label class="field">
            "Format"
            <select on:change=move |event| chosen.set(event_target_value(&event).parse().unwrap_or(0))>
                {(0..Format::ALL.len()).map(option).collect_view()}
            </select>
        </label>
        <div class="unwrapped"><Copyable label="The table" button="Copy" rows=9 text /></div>
        <p><Button label="Download" on_press=download /></p>
        <div class="notes"><Paragraphs texts=Memo::new(move |_| card.read().notes.clone()) /></div>
    }
}
