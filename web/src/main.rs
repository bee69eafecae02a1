//! The page, the embed and the engine's worker. They are one module, so that what they share is loaded once.

mod address;
mod app;
mod browser;
mod line;
mod pages;
mod parts;
mod session;
mod store;
mod worker;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen(js_name = startPage)]
pub fn start_page() {
    let root = document().get_element_by_id("app").expect("the page has a root");
    let is_embed = root.has_attribute("data-embed");
    root.set_text_content(None);
    leptos::mount::mount_to(root.unchecked_into(), move || app::root(is_embed)).forget();
}
