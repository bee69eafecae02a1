//! Leptos's memos, effects, handlers and `Show`, with their closures boxed, so that the module holds their code once for
//! each type of value and not once for each use.

use leptos::prelude::*;

/// A value that is worked out again when what it reads changes, and tells of that only if it differs.
pub fn memo<T: PartialEq + Send + Sync + 'static>(read: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    fn boxed<T: PartialEq + Send + Sync + 'static>(read: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
        Memo::new(move |_| read())
    }
    boxed(Box::new(read))
}

/// Does some work now, and again when what it reads changes.
pub fn effect(work: impl Fn() + 'static) {
    fn boxed(work: Box<dyn Fn()>) {
        Effect::new(work);
    }
    boxed(Box::new(work));
}

/// What to do on an event.
pub fn handler<Event>(handle: impl FnMut(Event) + 'static) -> Box<dyn FnMut(Event)> {
    Box::new(handle)
}

/// What [`Shown`] follows.
pub struct Condition(Memo<bool>);

impl<F: Fn() -> bool + Send + Sync + 'static> From<F> for Condition {
    fn from(holds: F) -> Self {
        Self(memo(holds))
    }
}

/// Its children while a condition holds, and otherwise any fallback.
#[component]
pub fn Shown(
    /// The condition.
    #[prop(into)]
    when: Condition,
    /// What stands in for them.
    #[prop(optional, into)]
    fallback: ViewFn,
    /// They are made afresh each time that it comes to hold.
    children: ChildrenFn,
) -> impl IntoView {
    move || if when.0.get() { children() } else { fallback.run() }
}
