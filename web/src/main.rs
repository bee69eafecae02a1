//! The page, the embed and the first worker. They are one module, so that what they share is loaded once.
//!
//! This crate only puts things on the screen and talks to the browser. What is decided is in `hitcurve-web-logic`.

mod address;
mod app;
mod browser;
mod canvas;
mod context;
mod fetching;
mod line;
mod pages;
mod parts;
mod reactive;
mod session;
mod undo;
mod worker;

use app::App;
use leptos::mount::mount_to;
use pages::embed::EmbedPage;
use wasm_bindgen::prelude::*;

fn main() {}

/// Puts the app in its root element. A worker, which runs the same module, never calls this.
#[wasm_bindgen(js_name = startPage)]
pub fn start_page(root: web_sys::HtmlElement, is_embed: bool, on_started: js_sys::Function) {
    let mount = move || {
        root.set_text_content(None);
        if is_embed {
            mount_to(root, EmbedPage).forget();
        } else {
            mount_to(root, App).forget();
        }
        _ = on_started.call0(&JsValue::NULL);
    };
    address::when_it_can_be_read(is_embed, mount);
}
