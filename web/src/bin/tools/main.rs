//! The worker that has the whole engine: its tools and the JSON format.

mod package;
mod still;

use js_sys::{Date, Function, Uint8Array};
use logic::messages::{packed, unpacked};
use wasm_bindgen::prelude::*;

/// Does one job, and gives `on_progress` any news of it on the way.
#[wasm_bindgen]
pub fn answer(request: &[u8], on_progress: &Function) -> Vec<u8> {
    rulesets::hold_all();
    let request = unpacked(request).expect("the page and its workers are of one version");
    let mut tell = |news| _ = on_progress.call1(&JsValue::NULL, &Uint8Array::from(&packed(&news)[..]));
    packed(&workers::tools::answer(request, &Date::now, &mut tell))
}

fn main() {}
