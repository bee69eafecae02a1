//! The lists of rulesets.

use crate::browser;
use crate::context::Lines;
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
        editions: &[],
    },
    Ruleset {
        id: "new",
        name: "Write a rule",
        question: "Anything that the forms cannot do, in a few lines of text.",
        shelf: None,
        editions: &[],
    },
];

/// What else a search finds each of those by.
const WORDS_FOR_TOOLS: [(&str, &str); 1] = [("table", "crt combat chart import excel csv")];

/// The page that lists the games.
#[component]
pub fn RulesetsPage() -> impl IntoView {
    browser::set_title("Rulesets");
    browser::set_state("ready");
    let pictures = RwSignal::new(Vec::new());
    draw_the_next(expect_context(), pictures);
    view! {
        <h1>"Rulesets"</h1>
        <p class="lead">"Published games. Set up your own fight, then ask what if."</p>
        <Tiles rulesets=games() pictures />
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

/// The pages that have these words. If any has them in its name, only those.
pub fn found_by(search: &str) -> Vec<&'static Ruleset> {
    let all = || {
        games()
            .into_iter()
            .chain(patterns())
            .filter(|_| search.contains(char::is_alphabetic) && search.trim().len() > 1)
    };
    let named: Vec<_> = all().filter(|ruleset| ruleset.is_named_by(search)).collect();
    if named.is_empty() {
        all().filter(|ruleset| ruleset.is_found_by(search, &WORDS_FOR_TOOLS)).collect()
    } else {
        named
    }
}

/// Each game's id, with its picture as SVG.
pub type Pictures = RwSignal<Vec<(&'static str, String)>>;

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
pub fn Tiles(rulesets: Vec<&'static Ruleset>, #[prop(optional, into)] pictures: Option<Pictures>) -> impl IntoView {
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
