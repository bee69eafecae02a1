//! What the benchmark times in a browser's worker. It is built as the site is, but is no part of it.

use logic::messages::{Reply, packed};
use wasm_bindgen::prelude::*;

/// See [`api::probe`].
#[wasm_bindgen]
pub fn probe(source: &str, stage: u8) -> String {
    api::probe(source, stage, |card| packed(&Reply::Card(card.into())).len())
}

/// What the site's engine does while it is idle.
#[wasm_bindgen]
pub fn rehearse(act: usize) -> bool {
    workers::rehearsal::rehearse(act).is_some()
}

fn main() {}
