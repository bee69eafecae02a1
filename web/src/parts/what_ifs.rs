//! What-ifs: the button that adds one, the tabs that put one on the form, and their answers.

use super::button::Button;
use super::text::Paragraphs;
use crate::reactive::handler;
use crate::session::Session;
use card::{Changed, WhatIfAnswer};
use leptos::prelude::*;
use logic::session::{Event, State, WhatIfEvent};
use study::Key;

fn send(session: Session, event: WhatIfEvent) {
    session.send(Event::WhatIf(event));
}

fn chosen(state: &State) -> Option<&WhatIfAnswer> {
    state.what_ifs.iter().find(|what_if| Some(what_if.number) == state.chosen)
}

/// Starts a what-if from the page as it stands.
#[component]
pub fn WhatIfButton() -> impl IntoView {
    let session: Session = expect_context();
    let is_full = move || session.with(|state| state.study.next_what_if().is_none());
    view! {
        <button type="button" class="main" disabled=is_full on:click=handler(move |_| send(session, WhatIfEvent::Add))>
            "What if…"
        </button>
    }
}

/// Says whether the form is the original's or a what-if's, and lists what that one changes.
#[component]
pub fn WhatIfTabs() -> impl IntoView {
    let session: Session = expect_context();
    let numbers =
        session.watch(|state| state.study.what_ifs().iter().map(|what_if| what_if.number).collect::<Vec<_>>());
    let tab = move |number: Option<usize>| {
        view! {
            <button
                type="button"
                aria-pressed=move || session.with(|state| state.chosen == number).to_string()
                on:click=handler(move |_| send(session, WhatIfEvent::Choose(number)))
            >
                {number.map_or("Original".into(), |number| format!("What if {number}"))}
            </button>
        }
    };
    let tabs = move || [None].into_iter().chain(numbers.get().into_iter().map(Some)).map(tab).collect_view();
    let number = session.watch(|state| state.chosen);
    view! {
        <div class="variants" hidden=move || numbers.read().is_empty()>
            <div class="segments" role="group" aria-label="What the form changes">{tabs}</div>
            {move || number.get().map(|_| view! { <ChosenWhatIf /> })}
        </div>
    }
}

#[component]
fn ChosenWhatIf() -> impl IntoView {
    let session: Session = expect_context();
    let name = session.watch(|state| chosen(state).map(|what_if| what_if.name.clone()).unwrap_or_default());
    let given = session.peek(State::what_if).map(|what_if| what_if.name).unwrap_or_default();
    view! {
        <div class="naming">
            <span aria-hidden="true">"Name"</span>
            <input
                type="text"
                aria-label="Name of the what-if"
                maxlength="60"
                value=given
                placeholder=move || name.get()
                on:input=handler(move |event| send(session, WhatIfEvent::Rename(event_target_value(&event))))
            />
            <Button label="Remove" class="link" on_press=move || send(session, WhatIfEvent::Remove) />
        </div>
        <Changes />
    }
}

/// What the what-if on the form changes in one input. Each change can be put back.
#[component]
pub fn Changes(
    /// The field's key. With none, they are the changes that have no field, such as that to the rule's text.
    #[prop(optional)]
    input: Option<Key>,
) -> impl IntoView {
    let session: Session = expect_context();
    let changes = session.watch(move |state| {
        let is_its_own = |Changed { key, .. }: &&Changed| {
            // A row's field has its own place on the form, and a table's cell has not.
            let field =
                [key.clone()].into_iter().chain(key.input().map(Key::from)).find(|key| state.control(key).is_some());
            field == input
        };
        chosen(state).iter().flat_map(|what_if| &what_if.changes).filter(is_its_own).cloned().collect::<Vec<_>>()
    });
    let line = move |Changed { key, words }| {
        let put_back = move || send(session, WhatIfEvent::PutBack(key.clone()));
        view! { <p class="change">{words}<Button label="Put back" class="link" on_press=put_back /></p> }
    };
    move || changes.get().into_iter().map(line).collect_view()
}

/// Before and after, for each what-if.
#[component]
pub fn WhatIfAnswers() -> impl IntoView {
    let session: Session = expect_context();
    let what_ifs = session.watch(|state| state.what_ifs.clone());
    let one = move |WhatIfAnswer { number, name, changes, answer, .. }| {
        let is_foremost =
            move || session.with(|state| state.foremost_what_if().is_some_and(|own| own.number == number));
        let heading = if changes.is_empty() { name } else { format!("What if — {name}") };
        view! {
            <div class="what-if" class:foremost=is_foremost>
                <strong>{heading}</strong>
                <Paragraphs texts=answer shows_fractions=true />
            </div>
        }
    };
    move || what_ifs.get().into_iter().map(one).collect_view()
}
