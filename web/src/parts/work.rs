//! Work in progress, and work that was stopped.

use super::button::Button;
use crate::reactive::Shown;
use crate::session::Session;
use leptos::prelude::*;
use logic::session::{Event, State, Status};

/// The bar at the foot of the window. The style sheet holds it back for 300 ms, so quick work shows nothing.
#[component]
pub fn Work() -> impl IntoView {
    let session: Session = expect_context();
    let progress = move || session.with(|state| state.progress);
    let stopped = session.watch(|state| match &state.status {
        Status::Stopped(reason) => Some(reason.clone()),
        _ => None,
    });
    view! {
        <Shown when=move || session.with(State::is_working)>
            <div class="work">
                "Working…"
                <progress
                    aria-label="Progress"
                    max=move || progress().map(|progress| progress.of.to_string())
                    value=move || progress().map(|progress| progress.done.to_string())
                />
                <Button label="Stop" on_press=move || session.send(Event::Stop) />
            </div>
        </Shown>
        <Shown when=move || stopped.read().is_some()>
            <div class="work stopped" role="alert">
                {move || stopped.get().unwrap_or_default()}
                <Button label="Try again" on_press=move || session.send(Event::Retry) />
            </div>
        </Shown>
    }
}
