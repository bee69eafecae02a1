//! The first worker: the engine without its tools.

use js_sys::{Date, Function, Uint8Array};
use logic::messages::{packed, unpacked};
use wasm_bindgen::prelude::*;

/// Does one job, and gives `on_progress` any news of it on the way. Gives the bytes of the reply or, where the job needs
/// files that it has not been given, their names.
#[wasm_bindgen]
pub fn answer(request: &[u8], on_progress: &Function) -> JsValue {
    let request = unpacked(request).expect("the page and its workers are of one version");
    let mut tell = |news| _ = on_progress.call1(&JsValue::NULL, &Uint8Array::from(&packed(&news)[..]));
    match rulesets::missed(|| workers::engine::answer(request, &Date::now, &mut tell)) {
        (reply, missed) if missed.is_empty() => Uint8Array::from(&packed(&reply)[..]).into(),
        (_, missed) => missed.into_iter().map(JsValue::from).collect::<js_sys::Array>().into(),
    }
}

/// Takes in such a file, and says whether it is sound.
#[wasm_bindgen]
pub fn supply(contents: &str) -> bool {
    rulesets::supply(contents)
}

/// Plays one act of the [rehearsal](workers::rehearsal), and says whether there was one.
#[wasm_bindgen]
pub fn rehearse(act: usize) -> bool {
    workers::rehearsal::rehearse(act).is_some()
}
