//! A list whose items keep their elements, and so their focus, while the list changes.

use crate::reactive::memo;
use leptos::prelude::*;
use logic::item_id::ItemId;
use std::sync::Arc;

/// Leptos's `For`, with one type of key and of item, so that the module holds its code only once.
#[component]
pub fn Keyed<View: IntoView + 'static>(
    /// The key of each item, in order.
    each: impl Fn() -> Vec<ItemId> + Send + Sync + 'static,
    /// Makes an item.
    children: impl Fn(ItemId) -> View + Send + Sync + 'static,
) -> impl IntoView {
    list(Box::new(each), Arc::new(move |key| children(key).into_any()))
}

/// The keys of this many items, each known by its place.
pub fn places(count: usize) -> Vec<ItemId> {
    (0..count).map(|number| ItemId { name: String::new(), number }).collect()
}

/// The keys of items that are known by these names.
pub fn named(names: Vec<String>) -> Vec<ItemId> {
    names.into_iter().map(|name| ItemId { name, number: 0 }).collect()
}

fn list(
    each: Box<dyn Fn() -> Vec<ItemId> + Send + Sync>,
    item: Arc<dyn Fn(ItemId) -> AnyView + Send + Sync>,
) -> impl IntoView {
    let keys = memo(each);
    view! { <For each=move || keys.get() key=ItemId::clone children=move |key| item(key) /> }
}
