//! The Embed dialog: a live preview, and the snippet to paste.

use super::copy::Copyable;
use crate::browser;
use crate::parts::keyed::Keyed;
use crate::parts::tick::Tick;
use crate::reactive::{effect, handler, memo};
use crate::session::Session;
use card::{Card, Choice, snippet};
use leptos::html::Iframe;
use leptos::prelude::*;
use logic::embed;
use logic::item_id::ItemId;
use std::sync::Arc;
use study::{Key, Study, link};

/// The frame's height in pixels, until the preview says what it needs.
const FIRST_HEIGHT: u32 = 480;
const THEMES: [(&str, &str); 3] = [("", "Automatic"), ("light", "Light"), ("dark", "Dark")];

/// What the dialog holds, for one card.
#[component]
pub fn EmbedPanel(card: Arc<Card>) -> impl IntoView {
    let study = RwSignal::new(expect_context::<Session>().study().with(Key::EMBED_VIEW, &card.id));
    let height = RwSignal::new(FIRST_HEIGHT);
    let wants_script = RwSignal::new(false);
    let parts = embed::parts_on_offer(&card);
    let address = memo(move || browser::site_address("embed.html") + &link::write(&study.read()));
    let loads_at_once = RwSignal::new(false);
    let still = follow_still(study, card.clone(), memo(move || (!wants_script.get()).then(|| height.get())));
    let html = memo(move || {
        let Some(still) = still.get().or(loads_at_once.get().then(String::new)) else { return String::new() };
        let address = address.get() + if loads_at_once.get() { "" } else { &still };
        let script = wants_script.get().then(|| browser::site_address("fit.js"));
        snippet::iframe(&address, &card.title, height.get(), script.as_deref())
    });
    view! {
        <div class="fields">
            <EmbedOption study key=Key::EMBED_PART label="Show" choices=parts />
            <EmbedOption study key=Key::EMBED_THEME label="Colours" choices=Choice::list(&THEMES) />
        </div>
        <MovableInputs study />
        <Tick label="Load it at once, and not when the reader touches it" on_change=move |is_on| loads_at_once.set(is_on) />
        <Tick label="Add a tiny script that fits the height" on_change=move |is_on| wants_script.set(is_on) />
        <Copyable label="Snippet to paste into your post" button="Copy snippet" rows=4 text=html />
        // A new frame for each address, since changing one's address would add to this page's history.
        <Keyed each=move || vec![ItemId { name: address.get(), number: 0 }] let:key><Preview address=key.name height /></Keyed>
    }
}

/// What follows the link in a light embed's address. `None` while that is being made.
fn follow_still(study: RwSignal<Study>, card: Arc<Card>, height: Memo<Option<u32>>) -> RwSignal<Option<String>> {
    let still = RwSignal::new(None);
    effect(move || {
        let (asked, frame) = (study.get(), height.get());
        still.set(None);
        browser::when(
            browser::pack_still(embed::still(&asked, &card, &crate::fetching::origin_of(&asked), frame)),
            move |packed| {
                if study.try_get_untracked() == Some(asked) && height.get_untracked() == frame {
                    still.set(Some(packed.and_then(|packed| packed.as_string()).unwrap_or_default()));
                }
            },
        );
    });
    still
}

#[component]
fn EmbedOption(study: RwSignal<Study>, key: Key, label: &'static str, choices: Vec<Choice>) -> impl IntoView {
    let choose = move |event| embed::set_option(&mut study.write(), key.clone(), event_target_value(&event));
    let option = |Choice { value, label }| view! { <option value=value>{label}</option> };
    view! {
        <label class="field">
            {label}
            <select on:change=handler(choose)>{choices.into_iter().map(option).collect_view()}</select>
        </label>
    }
}

#[component]
fn MovableInputs(study: RwSignal<Study>) -> impl IntoView {
    let inputs = expect_context::<Session>().peek(embed::inputs_on_offer);
    let has_none = inputs.is_empty();
    let tick = move |Choice { value: key, label }| {
        view! { <Tick label on_change=move |is_on| embed::set_movable(&mut study.write(), &key, is_on) /> }
    };
    view! {
        <details class="group" hidden=has_none>
            <summary>"Inputs that the reader can move"</summary>
            {inputs.into_iter().map(tick).collect_view()}
        </details>
    }
}

/// The embed itself, which sets `height` to what it needs.
#[component]
fn Preview(address: String, height: RwSignal<u32>) -> impl IntoView {
    let frame = NodeRef::<Iframe>::new();
    effect(move || {
        if let Some(frame) = frame.get() {
            browser::watch_preview(&frame, move |needed| height.set(needed));
        }
    });
    view! {
        <iframe
            class="preview"
            title="Preview of the embed"
            node_ref=frame
            src=address
            height=move || height.get().to_string()
        />
    }
}
