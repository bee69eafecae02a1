//! What the npm package calls. Settings come as a key, its value, the next key, and so on.

use api::Options;
use wasm_bindgen::prelude::*;

fn paired(settings: &[String]) -> Vec<(&str, &str)> {
    settings.chunks_exact(2).map(|pair| (&*pair[0], &*pair[1])).collect()
}

/// Every result, as JSON.
#[wasm_bindgen]
pub fn run(mechanic: &str, settings: Vec<String>, is_quick: bool) -> Result<String, JsError> {
    let options = if is_quick { Options::default().quick() } else { Options::default() };
    Ok(options.run(mechanic, &paired(&settings))?)
}

/// A chart, as SVG.
#[wasm_bindgen]
pub fn chart(mechanic: &str, settings: Vec<String>, view: Option<String>) -> Result<String, JsError> {
    let options = view.map_or_else(Options::default, |view| Options::default().view(&view));
    Ok(options.chart(mechanic, &paired(&settings))?)
}
