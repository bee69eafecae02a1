//! The two lists of rulesets.

use crate::browser;
use leptos::prelude::*;
use rulesets::Ruleset;

/// The page that lists the games.
#[component]
pub fn RulesetsPage() -> impl IntoView {
    browser::set_title("Rulesets");
    browser::set_state("ready");
    view! {
        <h1>"Rulesets"</h1>
        <p class="lead">"Published games, each beside a rule that might replace it."</p>
        <Games />
    }
}

/// The page that lists the ways to make a rule.
#[component]
pub fn BuildPage() -> impl IntoView {
    browser::set_title("Build your own");
    browser::set_state("ready");
    view! {
        <h1>"Build your own"</h1>
        <p class="lead">"Set up the rule as written and your house rule, and see how far apart they are."</p>
        <Patterns />
    }
}

/// A tile for each game.
#[component]
pub fn Games() -> impl IntoView {
    view! { <ul class="tiles"><Tiles rulesets=&rulesets::GAMES /></ul> }
}

/// A tile for each way to make a rule.
#[component]
pub fn Patterns() -> impl IntoView {
    view! {
        <ul class="tiles">
            <Tile id="table" name="Paste a results table" question="From a spreadsheet, a web page or a file." />
            <Tiles rulesets=&rulesets::PATTERNS />
            <Tile id="new" name="Write a rule" question="Anything that the forms cannot do, in a few lines of text." />
        </ul>
    }
}

#[component]
fn Tiles(rulesets: &'static [Ruleset]) -> impl IntoView {
    let tile = |&Ruleset { id, name, question, .. }| view! { <Tile id name question /> };
    rulesets.iter().map(tile).collect_view()
}

#[component]
fn Tile(id: &'static str, name: &'static str, question: &'static str) -> impl IntoView {
    view! {
        <li>
            <a href=format!("#/{id}")><strong>{name}</strong><span>{question}</span></a>
        </li>
    }
}
