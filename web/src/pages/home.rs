//! The home page.

use super::catalogue::{Games, Patterns};
use crate::browser;
use crate::parts::button::Button;
use crate::parts::chart::ChartView;
use crate::parts::notices::FaultNotice;
use crate::parts::text::Paragraphs;
use crate::parts::work::Work;
use crate::session::Session;
use leptos::context::Provider;
use leptos::prelude::*;
use logic::notices;
use logic::session::{Event, Showing, State};
use study::{Study, link};

/// What the tab remembers the roll by.
const ROLL: &str = "roll";
const ROLLS: [&str; 5] = ["count(6d6, 5+)", "2d6; d12", "highest(4d6, 3)", "d6 + 1 > d8", "rounds_to(15, d6)"];

/// A roll to try, and the lists of rulesets.
#[component]
pub fn HomePage() -> impl IntoView {
    // A session of its own keeps the roll out of the address bar and the drafts.
    let session = Session::new(Showing::FirstView, expect_context(), None);
    session.send(Event::Load(Study::of_source(browser::recall(ROLL).unwrap_or(ROLLS[0].into()))));
    Effect::new(move || session.with(|state| browser::remember(ROLL, state.study.source())));
    browser::set_title("Exact odds for wargame rules");
    Effect::new(move || browser::set_state(session.with(State::data_state)));
    view! {
        <section class="hero">
            <Provider value=session>
                <RollBox />
                <RollAnswer />
            </Provider>
        </section>
        <h2>"Rulesets"</h2>
        <Games />
        <h2>"Build your own"</h2>
        <Patterns />
    }
}

#[component]
fn RollBox() -> impl IntoView {
    let session: Session = expect_context();
    let roll = move || session.with(|state| state.study.source().to_string());
    let workbench = move || session.with(|state| link::write(&state.study));
    let notice = session.watch(notices::foremost);
    let chip = move |roll: &'static str| {
        view! { <Button label=roll on_press=move || session.send(Event::Edit(roll.into())) /> }
    };
    view! {
        <div>
            <h1>"Exact odds for tabletop wargame rules"</h1>
            <p class="lead">
                "Swap one rule for another, see whether it is still the same game, and share the chart."
            </p>
            <label for="roll">"Type a roll"</label>
            <input
                id="roll"
                class="roll"
                type="text"
                autocapitalize="off"
                autocomplete="off"
                spellcheck="false"
                prop:value=roll
                on:input=move |event| session.send(Event::Edit(event_target_value(&event)))
            />
            <div role="status">{move || notice.get().map(|notice| view! { <FaultNotice notice /> })}</div>
            <p class="chips">{ROLLS.into_iter().map(chip).collect_view()}</p>
            <p><a href=workbench>"Open this roll in the workbench"</a></p>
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
                <div class="answer" aria-live="polite"><Paragraphs texts=answer shows_fractions=true /></div>
                <ChartView chart=Memo::new(move |_| card.read().chart.clone()) />
                <div class="notes"><Paragraphs texts=Memo::new(move |_| card.read().notes.clone()) /></div>
            </div>
        </div>
    }
}
