//! The lists of rulesets.

use crate::browser;
use crate::context::Lines;
use crate::reactive::handler;
use leptos::prelude::*;
use logic::messages::{Reply, Request};
use rulesets::{Ruleset, Shelf};
use study::Study;

/// The two tiles that are not rulesets.
static TOOLS: [Ruleset; 2] = [
    Ruleset {
        id: "table",
        name: "Paste a results table",
        question: "From a spreadsheet, a web page or a file.",
        shelf: None,
        words: "",
        editions: &[],
    },
    Ruleset {
        id: "new",
        name: "Write a rule",
        question: "Anything that the forms cannot do, in a few lines of text.",
        shelf: None,
        words: "",
        editions: &[],
    },
];

/// The page that lists the games.
#[component]
pub fn RulesetsPage() -> impl IntoView {
    browser::set_title("Rulesets");
    browser::set_state("ready");
    view! {
        <h1>"Rulesets"</h1>
        <p class="lead">"Published games, each beside a rule that might replace it."</p>
        <Tiles rulesets=games() />
    }
}

/// The page that lists the ways to make a rule.
#[component]
pub fn BuildPage() -> impl IntoView {
    browser::set_title("Build your own");
    browser::set_state("ready");
    view! {
        <h1>"Build your own"</h1>
        <p class="lead">"Set up the rule as written, then ask what if."</p>
        <Tiles rulesets=patterns() />
    }
}

fn games() -> Vec<&'static Ruleset> {
    rulesets::on(Shelf::Games).collect()
}

fn patterns() -> Vec<&'static Ruleset> {
    rulesets::on(Shelf::Patterns).chain(&TOOLS).collect()
}

/// Both lists, with a search, and a small chart for each game.
#[component]
pub fn Catalogue(
    /// The charts wait for this, so that they do not hold up the top of the page.
    is_idle: Memo<bool>,
) -> impl IntoView {
    let wanted = RwSignal::new(String::new());
    let pictures = RwSignal::new(Vec::new());
    let lines: Lines = expect_context();
    Effect::new(move |has_begun: Option<bool>| {
        let begins = has_begun != Some(true) && is_idle.get();
        if begins {
            draw_the_next(lines, pictures);
        }
        begins || has_begun == Some(true)
    });
    let list = move |heading: &'static str, all: fn() -> Vec<&'static Ruleset>| {
        move || {
            let rulesets: Vec<_> = all().into_iter().filter(|ruleset| ruleset.is_found_by(&wanted.read())).collect();
            (!rulesets.is_empty()).then(|| view! { <h2>{heading}</h2><Tiles rulesets pictures /> })
        }
    };
    let finds_nothing =
        move || games().into_iter().chain(patterns()).all(|ruleset| !ruleset.is_found_by(&wanted.read()));
    view! {
        <label class="field search">
            "Find a game or a kind of rule"
            <input type="search" on:input=handler(move |event| wanted.set(event_target_value(&event))) />
        </label>
        <p role="status" hidden=move || !finds_nothing()>
            "No page has those words. You can " <a href="#/build">"build your own"</a> "."
        </p>
        {list("Rulesets", games)}
        {list("Build your own", patterns)}
    }
}

/// Each game's id, with its picture as SVG.
type Pictures = RwSignal<Vec<(&'static str, String)>>;

fn draw_the_next(lines: Lines, pictures: Pictures) {
    let Some(game) = pictures.try_with_untracked(Vec::len).and_then(|drawn| rulesets::on(Shelf::Games).nth(drawn))
    else {
        return;
    };
    lines.aside().ask(Request::Thumbnail(Study::built_in(game.id)), move |reply| {
        if let Reply::File(picture) = reply {
            pictures.try_update(|pictures| pictures.push((game.id, picture)));
            draw_the_next(lines, pictures);
        }
    });
}

#[component]
fn Tiles(rulesets: Vec<&'static Ruleset>, #[prop(optional, into)] pictures: Option<Pictures>) -> impl IntoView {
    let tile = move |&Ruleset { id, name, question, shelf, .. }| {
        let picture = move || {
            let pictures = pictures?.read();
            pictures.iter().find(|(own, _)| *own == id).map(|(_, picture)| picture.clone())
        };
        let has_room = pictures.is_some() && shelf == Some(Shelf::Games);
        view! {
            <li>
                <a href=format!("#/{id}")>
                    <span class="thumbnail" aria-hidden="true" hidden=!has_room inner_html=move || picture().unwrap_or_default() />
                    <strong>{name}</strong>
                    <span>{question}</span>
                </a>
            </li>
        }
    };
    view! { <ul class="tiles">{rulesets.into_iter().map(tile).collect_view()}</ul> }
}
