//! A post, as its link opens it.

use super::card::{Cards, PostCard};
use crate::browser::{self, LocalStore};
use crate::context::Shell;
use crate::parts::button::Button;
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
    let cards = Cards::new();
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
    view! {
        <article class="post">
            <h1>{title}</h1>
            {parts}
            <p><Button label="Edit or export this post" on_press=edit /></p>
        </article>
    }
}
