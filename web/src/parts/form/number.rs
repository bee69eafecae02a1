//! A number, with buttons to step it and perhaps a slider.

use super::binding::Binding;
use super::text::TextInput;
use crate::reactive::{Shown, handler};
use lang::Ends;
use leptos::html::Input;
use leptos::prelude::*;
use logic::stepper::{self, Range};

/// A box for a number, between a minus and a plus.
#[component]
pub fn Stepper(binding: Binding) -> impl IntoView {
    let element = NodeRef::<Input>::new();
    let range = move || Range::of(&binding.control.read());
    // The box changes at once, so that a second press need not wait for the worker.
    let put = move |text: String| {
        if let Some(element) = element.get_untracked() {
            element.set_value(&text);
        }
        binding.type_in(&text);
    };
    let nudge = move |steps: f64| {
        let typed = element.get_untracked().map(|element| element.value()).unwrap_or_default();
        let usual = binding.control.read().usual.clone();
        put(range().nudged(&typed, &usual, steps));
    };
    let press = move |event: web_sys::KeyboardEvent| {
        let steps = match event.key().as_str() {
            "ArrowUp" => 1.0,
            "ArrowDown" => -1.0,
            _ => return,
        };
        event.prevent_default();
        nudge(steps);
    };
    let mode = if range().has_signs() { "text" } else { "decimal" };
    let Range { step, ends, .. } = range();
    let (least, most) = ends.map(|Ends { least, most }| (least.to_string(), most.to_string())).unzip();
    view! {
        // A still page steps the number by these until the app has come.
        <div class="stepper" data-step=step.to_string() data-least=least data-most=most on:keydown=handler(press)>
            <button type="button" aria-label="Less" aria-controls=binding.input_id() on:click=handler(move |_| nudge(-1.0))>
                "−"
            </button>
            <TextInput binding mode element />
            <button type="button" aria-label="More" aria-controls=binding.input_id() on:click=handler(move |_| nudge(1.0))>
                "+"
            </button>
            <Shown when=move || range().has_a_slider()><Slider binding on_slide=put /></Shown>
        </div>
    }
}

/// Keys and screen readers pass it by, since the box beside it does the same.
#[component]
fn Slider(binding: Binding, on_slide: impl Fn(String) + 'static) -> impl IntoView {
    let range = move || Range::of(&binding.control.read());
    let ends = move || range().ends.unwrap_or_default();
    let slide = move |event| {
        if let Some(number) = stepper::read(&event_target_value(&event)) {
            on_slide(range().text(number));
        }
    };
    view! {
        <input
            type="range"
            tabindex="-1"
            aria-hidden="true"
            min=move || ends().least.to_string()
            max=move || ends().most.to_string()
            step=move || range().step.to_string()
            prop:value=move || stepper::read(&binding.control.read().value).unwrap_or(ends().least).to_string()
            on:input=handler(slide)
        />
    }
}
