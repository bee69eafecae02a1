//! A piece of the page whose code is loaded when it is first shown.
//!
//! A function marked `#[wasm_split(PART, fallible)]` gives the piece. All that only such functions reach is cut out of
//! the first load, into the file of that part.

use super::notices::Failure;
use crate::browser;
use leptos::prelude::*;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;
use wasm_split_helpers::SplitLoaderError;

const NOT_LOADED: &str = "This part of Hitcurve could not be loaded. Check your connection. Your work is kept.";

/// What makes a piece, once its code is there.
pub type Piece = Result<ViewFn, SplitLoaderError>;
type Loading = Pin<Box<dyn Future<Output = Piece>>>;

/// What such a function returns.
pub fn piece<View: IntoView + 'static>(make: impl Fn() -> View + Send + Sync + 'static) -> Piece {
    Ok(make.into())
}

/// Shows the piece that `load` gives, or else says that it failed and offers to try again.
pub fn on_demand<Load: Future<Output = Piece> + 'static>(load: impl Fn() -> Load + 'static) -> AnyView {
    shown(Rc::new(move || Box::pin(load())))
}

fn shown(load: Rc<dyn Fn() -> Loading>) -> AnyView {
    let mut loading = load();
    // Code that is already there is shown in the same frame as what is round it.
    if let Poll::Ready(Ok(make)) = loading.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        return make.run();
    }
    let (made, failure) = (RwSignal::new(None::<ViewFn>), RwSignal::new(None));
    let wait_for = move |loading: Loading| {
        browser::await_parts(1);
        wasm_bindgen_futures::spawn_local(async move {
            match loading.await {
                Ok(make) => drop(made.try_set(Some(make))),
                Err(_) if failure.is_disposed() => {}
                Err(_) => {
                    failure.set(Some(NOT_LOADED.to_string()));
                    browser::set_state("error");
                }
            }
            // By then the piece has been made, and has said what the state is.
            set_timeout(|| browser::await_parts(-1), Duration::ZERO);
        });
    };
    wait_for(loading);
    let load = StoredValue::new_local(load);
    let on_retry = move || {
        failure.set(None);
        browser::set_state("ready");
        wait_for(load.get_value()());
    };
    view! { <Failure reason=failure on_retry />{move || made.get().map(|make| untrack(|| make.run()))} }.into_any()
}
