//! The worker that reads workbooks and old encodings. It is loaded only when such a file is met.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(file: &[u8]) -> Vec<u8> {
    let sheets: messages::Sheets = sheet::files::sheets(file);
    messages::packed(&sheets)
}

fn main() {}
