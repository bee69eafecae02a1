//! The home page, and the two lists of rulesets.

use crate::app::Shell;
use crate::browser;
use crate::parts::{chart::chart, notices, text};
use crate::session::{Session, Showing, Status};
use leptos::prelude::*;
use study::{Study, link};

const ROLLS: [&str; 5] = ["count(6d6, 5+)", "2d6; d12", "highest(4d6, 3)", "d6 + 1 > d8", "rounds_to(15, d6)"];

pub fn page() -> AnyView {
    let session = Session::new(Showing::FirstView, Shell::get().line.get_value());
    session.load(Study::of_source(ROLLS[0]));
    Effect::new(move || browser::set_state(session.state()));
    let roll = move || session.study.read().source().to_string();
    let card = Memo::new(move |_| session.cards.read().first().cloned());
    let is_stale = move || session.fresh.read().is_empty();
    let fault = move || match session.status.get() {
        Status::Broken(fault) => Some(notices::diagnostic(session, fault, None)),
        Status::Ready => {
            let warning = || session.page.get()?.diagnostics.first().cloned();
            card.get()
                .and_then(|card| card.fault.clone())
                .or_else(warning)
                .map(|fault| notices::diagnostic(session, fault, None))
        }
        _ => None,
    };
    view! {
        <section class="hero">
            <div>
                <h1>"Exact odds for tabletop wargame rules"</h1>
                <p class="lead">"Swap one rule for another, see whether it is still the same game, and share the chart."</p>
                <label for="roll">"Type a roll"</label>
                <input id="roll" class="roll" type="text" autocapitalize="off" autocomplete="off" spellcheck="false"
                    prop:value=roll on:input=move |event| session.edit(event_target_value(&event)) />
                <div role="status">{fault}</div>
                <p class="chips">{ROLLS.map(|roll| view! { <button type="button" on:click=move |_| session.edit(roll.into())>{roll}</button> })}</p>
                <p><a href=move || link::write(&session.study.read())>"Open this roll in the workbench"</a></p>
            </div>
            <div class="card live">
                {notices::work(session)}
                <div class:stale=is_stale>
                    <div class="answer" aria-live="polite">{move || session.page.get().map(|page| text::paragraphs(&page.answer, true))}</div>
                    {chart(Signal::derive(move || card.get()?.chart.clone()))}
                    <div class="notes">{move || card.get().map(|card| text::paragraphs(&card.notes, false))}</div>
                </div>
            </div>
        </section>
        <h2>"Rulesets"</h2>
        {games()}
        <h2>"Build your own"</h2>
        {patterns()}
    }
    .into_any()
}

pub fn rulesets() -> AnyView {
    view! { <h1>"Rulesets"</h1><p class="lead">"Published games, each beside a rule that might replace it."</p>{games()} }.into_any()
}

pub fn build() -> AnyView {
    view! { <h1>"Build your own"</h1><p class="lead">"Set up the rule as written and your house rule, and see how far apart they are."</p>{patterns()} }.into_any()
}

fn tiles(items: impl Iterator<Item = (&'static str, &'static str, &'static str)>) -> AnyView {
    let tile = |(id, name, question)| view! { <li><a href=format!("#/{id}")><strong>{name}</strong><span>{question}</span></a></li> };
    view! { <ul class="tiles">{items.map(tile).collect_view()}</ul> }.into_any()
}

fn games() -> AnyView {
    tiles(rulesets::GAMES.iter().map(|ruleset| (ruleset.id, ruleset.name, ruleset.question)))
}

fn patterns() -> AnyView {
    let table = ("table", "Paste a results table", "From a spreadsheet, a web page or a file.");
    let workbench = ("new", "Write a rule", "Anything that the forms cannot do, in a few lines of text.");
    tiles(
        [table]
            .into_iter()
            .chain(rulesets::PATTERNS.iter().map(|ruleset| (ruleset.id, ruleset.name, ruleset.question)))
            .chain([workbench]),
    )
}
