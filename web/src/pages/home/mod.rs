//! The home page: a first step, three ways in, and a finished post.

mod ask;
mod example_post;

use crate::browser;
use crate::session::Session;
use ask::Ask;
use example_post::ExamplePost;
use leptos::context::Provider;
use leptos::prelude::*;
use logic::session::Showing;
use rulesets::Shelf;

const MOST_LINKS: usize = 4;

/// All of it.
#[component]
pub fn HomePage() -> impl IntoView {
    // A session of its own keeps the roll out of the address bar and the drafts.
    let session = Session::new(Showing::FirstView, expect_context(), None);
    browser::set_title("Exact odds for wargame rules");
    let first =
        |shelf: Shelf| rulesets::on(shelf).take(MOST_LINKS).map(|ruleset| (format!("#/{}", ruleset.id), ruleset.name));
    let link = |address: &str, name| (address.to_string(), name);
    let games = first(Shelf::Games).chain([link("#/rulesets", "All the games")]).collect();
    let others = [
        link("#/clash", "Price a list of units"),
        link("#/table", "Paste a results table"),
        link("#/new", "Write a rule"),
        link("#/build", "All the kinds of rule"),
    ];
    let rules = first(Shelf::Patterns).take(2).chain(others).collect();
    let posts = vec![
        link(&example_post::address(), "Read a finished post"),
        link("#/post", "Start your own"),
        link("#/guide/share-it", "Pictures, embeds and forums"),
    ];
    view! {
        <section class="hero">
            <h1>"Swap a rule. Is it still the same game?"</h1>
            <p class="lead">"Exact odds for tabletop wargames, with charts fit to publish."</p>
            <Provider value=session><Ask /></Provider>
        </section>
        <div class="ways">
            <Way heading="I play a game" words="Set up the fight on your table, and see the odds." links=games />
            <Way heading="I am writing one" words="Try a rule, change it, and see what moves." links=rules />
            <Way heading="I am writing about one" words="Gather charts into a post, for a blog, a forum or paper." links=posts />
        </div>
        <ExamplePost is_idle=session.watch(|state| state.page.is_some() && !state.is_working()) />
    }
}

#[component]
fn Way(heading: &'static str, words: &'static str, links: Vec<(String, &'static str)>) -> impl IntoView {
    let item = |(address, name)| view! { <li><a href=address>{name}</a></li> };
    view! { <section class="card"><h2>{heading}</h2><p class="faint">{words}</p><ul>{links.into_iter().map(item).collect_view()}</ul></section> }
}
