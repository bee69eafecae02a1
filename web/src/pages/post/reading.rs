//! A post, as its link opens it.

use super::card::{Cards, PostCard};
use crate::browser::{self, LocalStore};
use crate::context::Shell;
use crate::parts::button::Button;
use crate::reactive::{effect, handler};
use card::article::paragraphs;
use leptos::either::Either;
use leptos::prelude::*;
use logic::{posts, store};
use study::post::{Block, Post};

/// Its title, its paragraphs, and cards that can be explored.
#[component]
pub fn ReadingPage(post: Post) -> impl IntoView {
    let shell: Shell = expect_context();
    let title = Some(post.title.clone()).filter(|title| !title.trim().is_empty()).unwrap_or(posts::UNTITLED.into());
    browser::set_title(&title);
    let (cards, count) = (Cards::new(), post.cards());
    let part = |(block, part): (usize, Block)| match part {
        Block::Card(study) => Either::Left(view! { <PostCard study block cards is_own=false /> }),
        Block::Text(text) => {
            let paragraph = |lines: Vec<&str>| view! { <p class="written">{lines.join("\n")}</p> };
            Either::Right(paragraphs(&text).into_iter().map(paragraph).collect_view())
        }
    };
    let parts = post.blocks.iter().cloned().enumerate().map(part).collect_view();
    let edit = move || match posts::take_up(&LocalStore, &post, browser::new_key(store::POST), browser::now() as u64) {
        Ok(()) => _ = window().location().set_hash("#/post"),
        Err(reason) => shell.say(reason),
    };
    let is_a_sheet = RwSignal::new(false);
    let paper = NodeRef::<leptos::html::Article>::new();
    effect(move || {
        let Some(paper) = paper.get() else { return };
        browser::watch_size(&paper.clone(), move || browser::fit_sheet(&paper));
    });
    view! {
        <p class="buttons post">
            <Button label="Print" on_press=|| _ = window().print() />
            <button type="button" aria-pressed=move || is_a_sheet.get().to_string() on:click=handler(move |_| is_a_sheet.set(!is_a_sheet.get()))>
                "Lay it out on one sheet"
            </button>
            <Button label="Edit or export this post" on_press=edit />
        </p>
        <div class:sheet=move || is_a_sheet.get()>
            <article class="post" data-cards=count.to_string() node_ref=paper>
                <h1>{title}</h1>
                {parts}
            </article>
        </div>
    }
}
