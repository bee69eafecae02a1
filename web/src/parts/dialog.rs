//! A modal dialog, whose contents exist only while it is open.

use crate::browser;
use leptos::prelude::*;

pub fn dialog(
    title: &'static str,
    is_open: RwSignal<bool>,
    contents: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    while_open(title, is_open, Box::new(contents))
}

fn while_open(
    title: &'static str,
    is_open: RwSignal<bool>,
    contents: Box<dyn Fn() -> AnyView + Send + Sync>,
) -> AnyView {
    (move || is_open.get().then(|| opened(title, is_open, untrack(&contents)))).into_any()
}

#[inline(never)]
fn opened(title: &'static str, is_open: RwSignal<bool>, contents: AnyView) -> AnyView {
    let element = NodeRef::<leptos::html::Dialog>::new();
    Effect::new(move || _ = element.get().map(|element| element.show_modal()));
    view! {
        <dialog node_ref=element aria-label=title on:close=move |_: web_sys::Event| is_open.set(false)>
            <div class="heading">
                <h2>{title}</h2>
                <button type="button" on:click=move |_| element.get().iter().for_each(|element| element.close())>"Close"</button>
            </div>
            {contents}
        </dialog>
    }
    .into_any()
}

/// Says how the copying went.
pub fn copier(label: &'static str, copy: impl Fn() -> js_sys::Promise + 'static) -> AnyView {
    let said = RwSignal::new("");
    let click = move |_| {
        said.set("");
        browser::when(copy(), move |done| {
            _ = said.try_set(if done.is_some() { "Copied." } else { "This browser would not copy it." })
        });
    };
    view! { <button type="button" on:click=click>{label}</button><span class="faint" role="status">{said}</span> }
        .into_any()
}

/// Text to be copied, in a box from which it can also be taken by hand.
pub fn copyable(label: &'static str, button: &'static str, rows: u8, text: Signal<String>) -> AnyView {
    let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <label class="field">{label}<textarea class="code" readonly rows=rows prop:value=text on:focus=select /></label>
        <p class="buttons">{copier(button, move || browser::copy_text(&text.read_untracked()))}</p>
    }
    .into_any()
}
