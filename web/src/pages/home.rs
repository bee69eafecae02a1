//! The home page.

use super::catalogue::Catalogue;
use crate::browser;
use crate::parts::button::Button;
use crate::parts::chart::ChartView;
use crate::parts::notices::FaultNotice;
use crate::parts::read_as::ReadAs;
use crate::parts::text::Paragraphs;
use crate::parts::what_ifs::WhatIfAnswers;
use crate::parts::work::Work;
use crate::reactive::{effect, handler, memo};
use crate::session::Session;
use leptos::context::Provider;
use leptos::prelude::*;
use logic::notices;
use logic::session::{Event, Showing, State};
use study::{Rule, Study, WhatIf, link};

/// What the tab remembers the roll by.
const ROLL: &str = "roll";
const MOST_LINES: usize = 8;
const ROLLS: [&str; 6] =
    ["6 dice hit on 5+", "2d6 vs d12", "4d6kh3", "output [explode d6]", "d6 + 1 > d8", "rounds_to(15, d6)"];

/// The page that the swaps are made on.
const SWAPPED: &str = "dice-pool";
const SWAPS: [Swap; 4] = [
    Swap { words: "1s are rerolled", input: "rerolls", value: "Ones" },
    Swap { words: "they hit on 4+", input: "need", value: "4" },
    Swap { words: "6s explode", input: "explodes", value: "true" },
    Swap { words: "you roll 8", input: "dice", value: "8" },
];

#[derive(Clone, Copy)]
struct Swap {
    words: &'static str,
    input: &'static str,
    value: &'static str,
}

fn swapped(swap: Swap) -> Study {
    Study::built_in(SWAPPED).with(WhatIf::new(1).key(swap.input), swap.value)
}

/// A swap of one rule for another, a roll to try, and the lists of rulesets.
#[component]
pub fn HomePage() -> impl IntoView {
    // A session of its own keeps the roll out of the address bar and the drafts.
    let session = Session::new(Showing::FirstView, expect_context(), None);
    let roll = browser::recall(ROLL).filter(|roll| !roll.is_empty());
    session.send(Event::Load(roll.map_or_else(|| swapped(SWAPS[0]), Study::of_source)));
    effect(move || browser::remember(ROLL, &session.with(typed_roll)));
    browser::set_title("Exact odds for wargame rules");
    effect(move || browser::set_state(session.with(State::data_state)));
    view! {
        <section class="hero">
            <Provider value=session>
                <Swaps />
                <RollAnswer />
                <RollBox />
            </Provider>
        </section>
        <Catalogue is_idle=session.watch(|state| !state.is_working()) />
    }
}

fn typed_roll(state: &State) -> String {
    if matches!(state.study.rule, Rule::Source(_)) { state.typed_text() } else { String::new() }
}

/// Shows what a chip stands for.
fn replace(session: Session, study: Study) {
    let roll = session.peek(typed_roll);
    let was_typed = !roll.trim().is_empty() && !ROLLS.contains(&roll.as_str());
    session.send(Event::Replace(study, was_typed.then_some("The example replaced your roll.")));
}

#[component]
fn Swaps() -> impl IntoView {
    let session: Session = expect_context();
    let chip = move |swap: Swap| {
        let is_pressed = move || session.with(|state| state.study == swapped(swap)).to_string();
        let press = move |_| replace(session, swapped(swap));
        view! { <button type="button" aria-pressed=is_pressed on:click=handler(press)>{swap.words}</button> }
    };
    view! {
        <div>
            <h1>"Swap a rule. Is it still the same game?"</h1>
            <p class="lead">"Exact odds for tabletop wargames."</p>
            <p id="swaps"><strong>"Six dice hit on 5+. What if…"</strong></p>
            <p class="chips" role="group" aria-labelledby="swaps">{SWAPS.into_iter().map(chip).collect_view()}</p>
        </div>
    }
}

#[component]
fn RollBox() -> impl IntoView {
    let session: Session = expect_context();
    let workbench = move || session.with(|state| link::write(&state.study));
    let notice = session.watch(notices::foremost);
    let type_in = move |roll: String| {
        let is_a_swap = session.peek(|state| matches!(state.study.rule, Rule::BuiltIn(_)));
        session.send(if is_a_swap { Event::Replace(Study::of_source(roll), None) } else { Event::Edit(roll) });
    };
    let chip = move |roll: &'static str| view! { <Button label=roll on_press=move || replace(session, Study::of_source(roll)) /> };
    view! {
        <div class="own">
            <label for="roll">"Type a roll"</label>
            <p class="faint" id="notations">"In plain words, or as you would in "<a href="#/notations">"Roll20, Foundry or AnyDice"</a>"."</p>
            <textarea
                id="roll"
                aria-describedby="notations"
                class="roll"
                rows=move || session.with(typed_roll).split('\n').count().min(MOST_LINES).to_string()
                autocapitalize="off"
                autocomplete="off"
                spellcheck="false"
                placeholder=ROLLS[0]
                prop:value=move || session.with(typed_roll)
                on:input=handler(move |event| type_in(event_target_value(&event)))
            />
            <div role="status">{move || notice.get().map(|notice| view! { <FaultNotice notice /> })}</div>
            <ReadAs has_one_line=true />
            <p class="chips rolls">{ROLLS.into_iter().map(chip).collect_view()}</p>
            <p><a href=workbench>{move || if session.with(typed_roll).is_empty() { "Open this swap" } else { "Open this roll in the workbench" }}</a></p>
        </div>
    }
}

#[component]
fn RollAnswer() -> impl IntoView {
    let session: Session = expect_context();
    let card = session.card(|state| state.views.first());
    let answer = session.watch(|state| state.page.as_ref().map(|page| page.answer.clone()).unwrap_or_default());
    view! {
        <div class="card live">
            <Work />
            <div class:stale=move || !session.with(State::has_a_fresh_view)>
                <div class="answer" aria-live="polite">
                    <Paragraphs texts=answer shows_fractions=true />
                    <WhatIfAnswers />
                </div>
                <ChartView chart=memo(move || card.read().chart.clone()) />
                <div class="notes"><Paragraphs texts=memo(move || card.read().notes.clone()) /></div>
            </div>
        </div>
    }
}
