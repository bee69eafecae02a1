//! The Hitcurve page, and the same code as an embed.

mod address;
mod app;
mod browser;
mod line;
mod pages;
mod parts;
mod session;
mod store;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

fn main() {
    let root = document().get_element_by_id("app").expect("the page has a root");
    let is_embed = root.has_attribute("data-embed");
    root.set_text_content(None);
    leptos::mount::mount_to(root.unchecked_into(), move || app::root(is_embed)).forget();
}
