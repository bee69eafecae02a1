//! Controls that are chosen from a list.

use super::binding::Binding;
use super::text::TextInput;
use crate::browser::LocalStore;
use crate::reactive::{handler, memo};
use card::Choice;
use leptos::prelude::*;
use logic::form;
use logic::store::{self, Store};
use study::{Study, link};
use web_sys::HtmlInputElement;

fn choices(binding: Binding) -> Memo<Vec<Choice>> {
    memo(move || form::choices(&binding.control.read()).to_vec())
}

/// One choice among several.
#[component]
pub fn OneOf(binding: Binding) -> impl IntoView {
    let choices = choices(binding);
    // A link may hold a value that is not on offer. It is shown, but cannot be chosen again.
    let stray = move || {
        let value = binding.control.get().value;
        let is_stray = choices.read().iter().all(|choice| choice.value != value);
        is_stray.then(|| view! { <option disabled prop:selected=true>{value}</option> })
    };
    view! {
        <select
            id=binding.input_id()
            aria-describedby=binding.about_id()
            on:change=handler(move |event| binding.type_in(&event_target_value(&event)))
        >
            {stray}
            {move || view! { <Options binding choices=choices.get() /> }}
        </select>
    }
}

/// One of a few short choices. Any that do not fit in the row are in a list at its end.
#[component]
pub fn ButtonRow(binding: Binding) -> impl IntoView {
    let choices = choices(binding);
    let button = move |Choice { value, label }| {
        let own = value.clone();
        view! {
            <button
                type="button"
                aria-pressed=move || (binding.control.read().value == own).to_string()
                on:click=handler(move |_| binding.type_in(&value))
            >
                {label}
            </button>
        }
    };
    let row = move || {
        let mut choices = choices.get();
        let others = choices.split_off(form::buttons(&binding.control.read_untracked()).min(choices.len()));
        let list = (!others.is_empty()).then(|| view! { <OtherChoices binding choices=others /> });
        view! { {choices.into_iter().map(button).collect_view()}{list} }
    };
    view! { <div class="segments">{row}</div> }
}

#[component]
fn OtherChoices(binding: Binding, choices: Vec<Choice>) -> impl IntoView {
    let own = choices.clone();
    let is_elsewhere = move || own.iter().all(|choice| choice.value != binding.control.read().value);
    view! {
        <select aria-label="Other choices" on:change=handler(move |event| binding.type_in(&event_target_value(&event)))>
            <option disabled prop:selected=is_elsewhere>"…"</option>
            <Options binding choices />
        </select>
    }
}

#[component]
fn Options(binding: Binding, choices: Vec<Choice>) -> impl IntoView {
    let option = |Choice { value, label }| {
        let own = value.clone();
        view! { <option value=value prop:selected=move || binding.control.read().value == own>{label}</option> }
    };
    choices.into_iter().map(option).collect_view()
}

/// Any of several choices, but at least one.
#[component]
pub fn SeveralOf(binding: Binding) -> impl IntoView {
    let choices = choices(binding);
    let ticks = move || choices.get().into_iter().map(|choice| view! { <OneTick binding choice /> }).collect_view();
    view! { <div class="ticks">{ticks}</div> }
}

#[component]
fn OneTick(binding: Binding, choice: Choice) -> impl IntoView {
    let value = choice.value.clone();
    let is_on = move || form::is_ticked(&binding.control.read(), &value);
    let change = move |event| match form::with_tick(&binding.control.get(), &choice.value, event_target_checked(&event))
    {
        Some(text) => binding.type_in(&text),
        None => event_target::<HtmlInputElement>(&event).set_checked(true),
    };
    view! { <label class="tick"><input type="checkbox" prop:checked=is_on on:change=handler(change) />{choice.label}</label> }
}

/// Another rule: a saved one, a built-in one, or a pasted link.
#[component]
pub fn OtherRule(binding: Binding) -> impl IntoView {
    let mut choices = Vec::new();
    for (_, saved) in LocalStore.list(store::SAVED) {
        choices.push(Choice::new(saved.link, format!("Saved: {}", saved.name)));
    }
    for ruleset in rulesets::listed() {
        choices.push(Choice::new(link::write(&Study::built_in(ruleset.id)), ruleset.name));
    }
    view! {
        <select
            aria-label="Another ruleset or a saved mechanic"
            on:change=handler(move |event| binding.type_in(&event_target_value(&event)))
        >
            <option value="">"This rule, or the link pasted below"</option>
            <Options binding choices />
        </select>
        <TextInput binding mode="url" />
    }
}
