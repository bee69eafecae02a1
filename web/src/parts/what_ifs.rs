//! What-ifs: the tabs that put one on the form, and their answers.

use super::button::Button;
use super::on_demand::{Piece, on_demand, piece};
use super::own_rule::FollowThePage;
use crate::reactive::{Shown, handler};
use crate::session::Session;
use card::{Changed, WhatIfAnswer};
use leptos::prelude::*;
use logic::markup;
use logic::session::{Event, State, WhatIfEvent};
use study::Key;
use wasm_split_helpers::wasm_split;

fn send(session: Session, event: WhatIfEvent) {
    session.send(Event::WhatIf(event));
}

fn chosen(state: &State) -> Option<&WhatIfAnswer> {
    state.what_ifs.iter().find(|what_if| Some(what_if.number) == state.chosen)
}

fn name_of(state: &State, number: usize) -> String {
    let answer = state.what_ifs.iter().find(|what_if| what_if.number == number);
    answer.map_or_else(|| format!("What if {number}"), |what_if| what_if.name.clone())
}

/// Says whether the form is the original's or a what-if's, and lists what that one changes.
#[component]
pub fn WhatIfTabs() -> impl IntoView {
    let session: Session = expect_context();
    view! { <Shown when=move || session.with(|state| !state.study.what_ifs().is_empty())>{on_demand(tabs)}</Shown> }
}

#[wasm_split(what_ifs, fallible)]
fn tabs() -> Piece {
    piece(|| view! { <Tabs /> })
}

#[component]
fn Tabs() -> impl IntoView {
    let session: Session = expect_context();
    let numbers =
        session.watch(|state| state.study.what_ifs().iter().map(|what_if| what_if.number).collect::<Vec<_>>());
    let tab = move |number: Option<usize>| {
        view! {
            <button
                type="button"
                class=format!("if{}", number.unwrap_or(0))
                aria-pressed=move || session.with(|state| state.chosen == number).to_string()
                on:click=handler(move |_| send(session, WhatIfEvent::Choose(number)))
            >
                {move || number.map_or("Original".into(), |number| session.with(|state| name_of(state, number)))}
            </button>
        }
    };
    let tabs = move || [None].into_iter().chain(numbers.get().into_iter().map(Some)).map(tab).collect_view();
    let number = session.watch(|state| state.chosen);
    view! {
        <div class="variants">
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
    view! { <Shown when=move || session.with(|state| state.chosen.is_some())>{let input = input.clone(); on_demand(move || changes(input.clone()))}</Shown> }
}

#[wasm_split(what_ifs, fallible)]
fn changes(input: Option<Key>) -> Piece {
    piece(move || {
        let is_own = expect_context::<Session>().watch(|state| state.what_if().is_some_and(|own| own.is_an_own_rule()));
        let key = input.clone();
        let follow = move || key.clone().filter(|_| is_own.get()).map(|key| on_demand(move || following(key.clone())));
        view! { {change_lines(input.clone())}{follow} }
    })
}

#[wasm_split(bringing, fallible)]
fn following(input: Key) -> Piece {
    piece(move || view! { <FollowThePage input=input.clone() /> })
}

fn change_lines(input: Option<Key>) -> impl IntoView {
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
    view! { <Shown when=move || session.with(|state| !state.what_ifs.is_empty())>{on_demand(answers)}</Shown> }
}

#[wasm_split(what_ifs, fallible)]
fn answers() -> Piece {
    piece(|| {
        let said = expect_context::<Session>().watch(|state| {
            markup::what_ifs(&state.what_ifs, state.page.as_ref().and_then(|page| page.what_ifs.as_ref()), state.chosen)
        });
        view! {
            <div inner_html=move || said.read().brief.clone() />
            <details class="more-results" hidden=move || said.read().more.is_empty()>
                <summary>{move || said.read().label.clone()}</summary>
                <div inner_html=move || said.read().more.clone() />
            </details>
        }
    })
}
