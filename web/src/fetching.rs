//! Fetches the built-in pages' files as they turn out to be wanted.

use crate::browser;
use leptos::prelude::*;
use std::rc::Rc;

thread_local! {
    static ARRIVALS: ArcTrigger = ArcTrigger::new();
}

/// Tells `then` whether any came.
fn fetch(files: Vec<&str>, then: impl FnOnce(bool) + 'static) {
    browser::when(browser::fetch_pages(files.into_iter().map(String::from).collect()), move |fetched| {
        let mut has_news = false;
        for contents in fetched.iter().flat_map(|fetched| js_sys::Array::from(fetched).to_vec()) {
            has_news |= contents.as_string().is_some_and(|contents| rulesets::supply(&contents));
        }
        if has_news {
            ARRIVALS.with(Notify::notify);
        }
        then(has_news);
    });
}

/// Goes on once a trial has all the files that it wants, or all that can be had. Says whether it has to wait for that.
pub fn after_a_trial(trial: Rc<dyn Fn()>, go_on: Box<dyn FnOnce()>) -> bool {
    let ((), files) = rulesets::missed(&*trial);
    if files.is_empty() {
        go_on();
        return false;
    }
    fetch(files, move |has_news| if has_news { _ = after_a_trial(trial, go_on) } else { go_on() });
    true
}

/// Does some work with the files at hand. If it wants more, a reactive caller runs again when they have come.
pub fn following<T>(work: impl FnOnce() -> T) -> T {
    let (result, files) = rulesets::missed(work);
    if !files.is_empty() {
        ARRIVALS.with(Track::track);
        fetch(files, drop);
    }
    result
}

/// Where a study's cards come from.
pub fn origin_of(study: &study::Study) -> card::Origin {
    following(|| card::Origin::of(study, Some(&browser::site_address(""))))
}
