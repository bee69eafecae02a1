//! A list whose items keep their elements, and so their focus, while the list changes.

use leptos::prelude::*;
use std::sync::Arc;

pub type Key = (String, usize);

/// Every list has the one type of key, so that the page holds the code for only one.
pub fn keyed(
    keys: impl Fn() -> Vec<Key> + Send + Sync + 'static,
    item: impl Fn(Key) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    erased(Box::new(keys), Arc::new(item))
}

pub fn counted(
    count: impl Fn() -> usize + Send + Sync + 'static,
    item: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    keyed(move || (0..count()).map(|at| (String::new(), at)).collect(), move |(_, at)| item(at))
}

#[inline(never)]
fn erased(keys: Box<dyn Fn() -> Vec<Key> + Send + Sync>, item: Arc<dyn Fn(Key) -> AnyView + Send + Sync>) -> AnyView {
    view! { <For each=keys key=Clone::clone children=move |key| item(key) /> }.into_any()
}
