//! Controls that are typed in.

use super::binding::Binding;
use crate::reactive::handler;
use card::Control;
use leptos::html::{Input, Textarea};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

/// About how many letters fit on a line of the form.
const LETTERS_IN_A_LINE: usize = 22;
const MOST_LINES: usize = 6;

/// A `<textarea>` has the same `value` as an `<input>`.
fn show(element: &Element, control: &Control) {
    element.unchecked_ref::<HtmlInputElement>().set_value(&control.value);
}

/// One line of text.
#[component]
pub fn TextInput(
    /// Its control.
    binding: Binding,
    /// The keyboard that a phone is to show, as `inputmode` names it.
    mode: &'static str,
    /// Is given the element.
    #[prop(optional)]
    element: NodeRef<Input>,
) -> impl IntoView {
    binding.follow(Box::new(move || element.get().map(Into::into)), Box::new(show));
    view! {
        <input
            node_ref=element
            id=binding.input_id()
            type="text"
            inputmode=mode
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-describedby=binding.about_id()
            aria-invalid=move || binding.invalid()
            on:input=handler(move |event| binding.type_in(&event_target_value(&event)))
        />
    }
}

/// Several lines of text.
#[component]
pub fn TextArea(binding: Binding) -> impl IntoView {
    let element = NodeRef::<Textarea>::new();
    binding.follow(Box::new(move || element.get().map(Into::into)), Box::new(show));
    let rows = move || (binding.control.read().usual.len() / LETTERS_IN_A_LINE + 1).min(MOST_LINES).to_string();
    view! {
        <textarea
            node_ref=element
            id=binding.input_id()
            rows=rows
            autocapitalize="off"
            spellcheck="false"
            aria-describedby=binding.about_id()
            aria-invalid=move || binding.invalid()
            on:input=handler(move |event| binding.type_in(&event_target_value(&event)))
        />
    }
}
