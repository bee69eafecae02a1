//! The Embed dialog: a live preview, and the snippet to paste.

use super::dialog::copyable;
use crate::browser;
use crate::session::Session;
use leptos::prelude::*;
use present::{Card, snippet};
use std::sync::Arc;
use study::{Study, Widget, link};

#[inline(never)]
pub fn panel(session: Session, card: Arc<Card>) -> AnyView {
    let study = RwSignal::new(session.study.get().with(Study::EMBED_VIEW, &card.id));
    let (height, wants_script) = (RwSignal::new(480), RwSignal::new(false));
    let set = move |key: &str, value: String| {
        study.update(|study| {
            _ = if value.is_empty() { study.settings.remove(key) } else { study.settings.insert(key.into(), value) }
        })
    };
    let select = move |label: &'static str, key: &'static str, options: Vec<(&'static str, &'static str)>| {
        let options = options
            .into_iter()
            .enumerate()
            .map(|(at, (value, name))| view! { <option value=if at == 0 { "" } else { value }>{name}</option> })
            .collect_view();
        view! { <label class="field">{label}<select on:change=move |event| set(key, event_target_value(&event))>{options}</select></label> }
    };
    let parts = [
        (card.chart.is_some(), "chart", "The chart"),
        (card.table.is_some(), "table", "The table"),
        (!card.sections.is_empty(), "words", "The text"),
    ];
    let movable = StoredValue::new(Vec::<String>::new());
    let input = |(heading, control): (Option<&String>, &study::Control)| {
        let key = control.key.clone();
        let toggle = move |event| {
            movable.write_value().retain(|own| *own != key);
            movable.write_value().extend(event_target_checked(&event).then(|| key.clone()));
            set(Study::EMBED_INPUTS, movable.read_value().join("|"));
        };
        view! { <label class="tick"><input type="checkbox" on:change=toggle />{heading.map(|heading| format!("{heading}: "))}{control.label.clone()}</label> }
    };
    let page = session.page.get().unwrap_or_default();
    let controls =
        page.form.iter().flat_map(|group| group.controls.iter().map(|control| (group.heading.as_ref(), control)));
    let inputs: Vec<_> =
        controls.filter(|(_, control)| !matches!(control.widget, Widget::Table(_))).map(input).collect();
    let has_no_inputs = inputs.is_empty();
    let address = Memo::new(move |_| browser::site_address("embed.html") + &link::write(&study.read()));
    let title = StoredValue::new(card.title.clone());
    let html = Signal::derive(move || {
        snippet::iframe(
            &address.read(),
            &title.read_value(),
            height.get(),
            wants_script.get().then(|| browser::site_address("fit.js")).as_deref(),
        )
    });
    // A new frame for each address, since changing one's address would add to this page's history.
    let preview = move |(address, _)| {
        let frame = NodeRef::<leptos::html::Iframe>::new();
        Effect::new(move || {
            frame.get().iter().for_each(|frame| browser::watch_preview(frame, move |needed| height.set(needed)))
        });
        view! { <iframe class="preview" title="Preview of the embed" node_ref=frame src=address height=height /> }
            .into_any()
    };
    view! {
        <div class="fields">
            {select("Show", Study::EMBED_PART, parts.into_iter().filter(|(is_there, ..)| *is_there).map(|(_, value, name)| (value, name)).collect())}
            {select("Colours", Study::EMBED_THEME, vec![("auto", "Automatic"), ("light", "Light"), ("dark", "Dark")])}
        </div>
        <details class="group" hidden=has_no_inputs><summary>"Inputs that the reader can move"</summary>{inputs}</details>
        <label class="tick"><input type="checkbox" on:change=move |event| wants_script.set(event_target_checked(&event)) />"Add a tiny script that fits the height"</label>
        {copyable("Snippet to paste into your post", "Copy snippet", 4, html)}
        {super::keyed::keyed(move || vec![(address.get(), 0)], preview)}
    }
    .into_any()
}
