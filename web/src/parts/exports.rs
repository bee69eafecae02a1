//! The row of buttons under a view: its link, its embed, its picture and its table.

use super::dialog::{copier, copyable, dialog};
use super::{chart, embedding, share};
use crate::app::Shell;
use crate::browser;
use crate::session::Session;
use leptos::prelude::*;
use present::export::{self, Format};
use present::{Card, snippet};
use std::sync::Arc;

pub fn bar(session: Session, card: Memo<Arc<Card>>) -> AnyView {
    let shell = Shell::get();
    let [is_embedding, is_picturing, is_copying] = [(); 3].map(|()| RwSignal::new(false));
    let copy_link = move |_| {
        let copying = browser::copy_text(&share::address(&session.study.get()));
        browser::when(copying, move |done| {
            shell.say(if done.is_some() {
                "Link copied."
            } else {
                "This browser would not copy it. The link is in the address bar."
            })
        });
    };
    let name = move |extension| browser::file_name(&card.read().title, extension);
    let png =
        move |_| card.read().chart.iter().for_each(|own| browser::download_picture(&name("png"), &chart::picture(own)));
    let svg = move |_| card.read().chart.iter().for_each(|own| browser::download_text(&name("svg"), &own.svg()));
    let has_no_chart = move || card.read().chart.is_none();
    view! {
        // Dimmed figures are not those of the link, so they cannot be exported.
        <fieldset class="exports" aria-label="Publish this view" disabled=move || !session.fresh.read().contains(&card.read().id)>
            <button type="button" on:click=copy_link>"Link"</button>
            <button type="button" on:click=move |_| is_embedding.set(true)>"Embed"</button>
            <button type="button" hidden=has_no_chart on:click=png>"PNG"</button>
            <button type="button" hidden=has_no_chart on:click=svg>"SVG"</button>
            <button type="button" hidden=has_no_chart on:click=move |_| is_picturing.set(true)>"Picture"</button>
            <button type="button" hidden=move || card.read().table.is_none() on:click=move |_| is_copying.set(true)>"Copy table"</button>
        </fieldset>
        {dialog("Embed this view", is_embedding, move || embedding::panel(session, card.get()))}
        {dialog("Use it as a picture", is_picturing, move || picture(session, card.get()))}
        {dialog("Copy or download the table", is_copying, move || table(card.get()))}
    }
    .into_any()
}

fn picture(session: Session, card: Arc<Card>) -> AnyView {
    let Some(own) = card.chart.clone() else { return ().into_any() };
    let (own, address) = (StoredValue::new(own), RwSignal::new(String::new()));
    let html = Signal::derive(move || {
        let address = Some(address.get())
            .filter(|address| !address.trim().is_empty())
            .unwrap_or("ADDRESS-OF-YOUR-PICTURE".into());
        own.with_value(|own| {
            snippet::image(address.trim(), &own.description(), &share::address(&session.study.read()), own.export_width)
        })
    });
    view! {
        <p class="buttons">
            <button type="button" on:click=move |_| browser::download_picture(&browser::file_name(&card.title, "png"), &chart::picture(&own.read_value()))>"Download PNG"</button>
            {copier("Copy PNG", move || browser::copy_picture(&chart::picture(&own.read_value())))}
        </p>
        <p>"If your blog or forum strips embeds, upload the PNG there and give its address. The snippet has alt text, and links back to this page."</p>
        <label class="field">"Address of the uploaded picture"<input type="url" on:input=move |event| address.set(event_target_value(&event)) /></label>
        {copyable("Picture snippet", "Copy snippet", 5, html)}
    }
    .into_any()
}

fn table(card: Arc<Card>) -> AnyView {
    let (chosen, card) = (RwSignal::new(0), StoredValue::new(card));
    let text = Signal::derive(move || {
        card.with_value(|card| {
            card.table
                .as_ref()
                .map(|table| export::table(table, &card.title, Format::ALL[chosen.get()].0))
                .unwrap_or_default()
        })
    });
    let download = move |_| {
        browser::download_text(&browser::file_name(&card.read_value().title, Format::ALL[chosen.get()].2), &text.get())
    };
    view! {
        <label class="field">
            "Format"
            <select on:change=move |event| chosen.set(event_target_value(&event).parse().unwrap_or(0))>
                {Format::ALL.iter().enumerate().map(|(at, (_, name, _))| view! { <option value=at>{*name}</option> }).collect_view()}
            </select>
        </label>
        <div class="unwrapped">{copyable("The table", "Copy", 9, text)}</div>
        <p><button type="button" on:click=download>"Download"</button></p>
        <div class="notes">{super::text::paragraphs(&card.read_value().notes, false)}</div>
    }
    .into_any()
}
