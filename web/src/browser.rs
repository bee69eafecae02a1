//! What `web/js/browser.ts` does for the page.

use js_sys::{Function, Promise};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};

#[wasm_bindgen(js_namespace = hitcurve)]
extern "C" {
    #[wasm_bindgen(js_name = setAddress)]
    pub fn set_address(fragment: &str, is_new_entry: bool);
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address(file: &str) -> String;
    #[wasm_bindgen(js_name = setState)]
    pub fn set_state(state: &str);
    #[wasm_bindgen(js_name = fetchText)]
    pub fn fetch_text(asset: &str) -> Promise;
    /// Gives a function that sends the worker a request, or ends it if given nothing.
    #[wasm_bindgen(js_name = startWorker)]
    pub fn start_worker(name: &str, on_message: &JsValue) -> Function;
    #[wasm_bindgen(js_name = watchSize)]
    fn watch_size_js(element: &Element, on_change: &JsValue) -> Function;
    #[wasm_bindgen(js_name = watchDarkness)]
    pub fn watch_darkness(on_change: &JsValue);
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str) -> Promise;
    #[wasm_bindgen(js_name = copyPicture)]
    pub fn copy_picture(canvas: &HtmlCanvasElement) -> Promise;
    #[wasm_bindgen(js_name = downloadText)]
    pub fn download_text(name: &str, text: &str);
    #[wasm_bindgen(js_name = downloadPicture)]
    pub fn download_picture(name: &str, canvas: &HtmlCanvasElement);
    #[wasm_bindgen(js_name = storedKeys)]
    pub fn stored_keys() -> Vec<String>;
    pub fn stored(key: &str) -> Option<String>;
    /// With no text, takes the key out. False if the store is full or blocked.
    pub fn store(key: &str, text: Option<&str>) -> bool;
    #[wasm_bindgen(js_name = fitEmbed)]
    pub fn fit_embed();
    #[wasm_bindgen(js_name = watchPreview)]
    fn watch_preview_js(frame: &Element, on_height: &JsValue) -> Function;
    #[wasm_bindgen(js_name = openEditor)]
    pub fn open_editor(parent: &Element, text: &str, words: Vec<String>, on_change: &JsValue) -> Promise;
}

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Editor;
    #[wasm_bindgen(method, js_name = setText)]
    pub fn set_text(editor: &Editor, text: &str);
    #[wasm_bindgen(method, js_name = setNames)]
    pub fn set_names(editor: &Editor, names: Vec<String>);
    /// Three numbers for each mark: its start and end in bytes, and 1 for a warning.
    #[wasm_bindgen(method)]
    pub fn mark(editor: &Editor, places: Vec<u32>, messages: Vec<String>);
    #[wasm_bindgen(method)]
    pub fn show(editor: &Editor, start: u32, end: u32);
    #[wasm_bindgen(method)]
    pub fn destroy(editor: &Editor);
}

pub fn callback<T: wasm_bindgen::convert::FromWasmAbi + 'static>(work: impl Fn(T) + 'static) -> JsValue {
    Closure::<dyn Fn(T)>::new(work).into_js_value()
}

fn until_cleanup(stop: Function) {
    let stop = StoredValue::new_local(stop);
    on_cleanup(move || _ = stop.try_with_value(|stop| stop.call0(&JsValue::NULL)));
}

/// Also told when the pixel ratio changes.
pub fn watch_size(element: &Element, on_change: impl Fn() + 'static) {
    until_cleanup(watch_size_js(element, &callback(move |_: JsValue| on_change())));
}

pub fn watch_preview(frame: &Element, on_height: impl Fn(u32) + 'static) {
    until_cleanup(watch_preview_js(frame, &callback(on_height)));
}

/// Gives `then` the promise's value, or nothing if it is rejected.
pub fn when(promise: Promise, then: impl FnOnce(Option<JsValue>) + 'static) {
    wasm_bindgen_futures::spawn_local(async move { then(wasm_bindgen_futures::JsFuture::from(promise).await.ok()) });
}

/// Reads no more than one byte past the limit, which is enough for a refusal.
pub fn read_file(file: &web_sys::File, then: impl FnOnce(Option<Vec<u8>>) + 'static) {
    let Ok(start) = file.slice_with_i32_and_i32(0, dice::limits::TABLE_BYTES as i32 + 1) else { return then(None) };
    when(start.array_buffer(), |buffer| then(buffer.map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec())));
}

pub fn now() -> f64 {
    js_sys::Date::now()
}

pub fn has_focus(element: &Element) -> bool {
    document().active_element().is_some_and(|active| element.contains(Some(&active)))
}

/// A title as the name of a file.
pub fn file_name(title: &str, extension: &str) -> String {
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
    format!("{}.{extension}", if words.is_empty() { "hitcurve".into() } else { words.join("-").to_lowercase() })
}
