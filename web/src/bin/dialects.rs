//! The worker that reads plain words, Roll20, Foundry and AnyDice. It is loaded only when a text may be in one of them.

use logic::messages::{packed, unpacked};
use wasm_bindgen::prelude::*;

/// Does one job.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    let request = unpacked(request).expect("the page and its workers are of one version");
    packed(&workers::dialects::answer(request))
}

fn main() {}
