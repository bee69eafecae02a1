//! The worker that reads pasted tables, workbooks and old encodings. It is loaded only when one is met.

use logic::messages::{packed, unpacked};
use wasm_bindgen::prelude::*;

/// Does one job.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    let request = unpacked(request).expect("the page and its workers are of one version");
    packed(&workers::reader::answer(request))
}

fn main() {}
