//! One step of a session.

use super::event::{Event, Order};
use super::state::{Edited, Standing, State, Status};
use super::{replies, settings, work};
use crate::messages::{Budget, Worker};
use present::Change;
use study::{Rule, Study};

const STOPPED: &str = "Stopped. Anything dimmed is not for the present inputs.";

/// The state after an event, and what is to be done about it, in order.
pub fn next(mut state: State, event: Event) -> (State, Vec<Order>) {
    let orders = match event {
        Event::Load(study) => load(&mut state, study),
        Event::Close => {
            clear(&mut state);
            stop(&mut state)
        }
        Event::Set(key, value) => set(&mut state, key, value),
        Event::ResetInputs => reset_inputs(&mut state),
        Event::Edit(source) => edit(&mut state, source),
        Event::Toggle(id) => toggle(&mut state, &id),
        Event::Act(id, change) => act(&mut state, &id, change),
        Event::Stop => stop(&mut state),
        Event::Retry => work::begin(&mut state),
        Event::RetryViews => retry_views(&mut state),
        Event::AllowHeavyWork => {
            state.budget = Budget::Full;
            work::begin(&mut state)
        }
        Event::Heard(ticket, reply) if ticket.round == state.round => replies::hear(&mut state, ticket.worker, reply),
        Event::Heard(..) => Vec::new(),
    };
    (state, orders)
}

fn load(state: &mut State, study: Study) -> Vec<Order> {
    // Another rule's results must not stand under this one's link, so they go at once.
    if state.study.rule != study.rule || state.status != Status::Ready {
        clear(state);
    }
    state.study = study;
    state.budget = state.showing.budget();
    state.edited = None;
    state.awaits_a_view = false;
    state.awaits_a_visit = true;
    work::begin(state)
}

fn clear(state: &mut State) {
    state.page = None;
    state.faults.clear();
    state.views.clear();
}

fn set(state: &mut State, key: String, value: Option<String>) -> Vec<Order> {
    settings::set(&mut state.study, &key, value);
    state.edited = Some(Edited::Setting(key));
    work::begin(state)
}

fn reset_inputs(state: &mut State) -> Vec<Order> {
    let Some(last) = state.study.settings.keys().rfind(|key| !key.contains('.')).cloned() else {
        return Vec::new();
    };
    state.study.settings.retain(|key, _| key.contains('.'));
    set(state, last, None)
}

fn edit(state: &mut State, source: String) -> Vec<Order> {
    state.study.rule = match rulesets::all().find(|ruleset| ruleset.source == source) {
        Some(ruleset) => Rule::BuiltIn(ruleset.id.into()),
        None => Rule::Source(source),
    };
    state.edited = Some(Edited::Source);
    // Text is kept whether or not it works.
    let mut orders = vec![Order::Record(state.study.clone(), Edited::Source)];
    orders.extend(work::begin(state));
    orders
}

fn toggle(state: &mut State, id: &str) -> Vec<Order> {
    let Some(view) = state.view(id) else { return Vec::new() };
    let opens = !view.card.is_open;
    let value = (opens != view.card.is_open_as_written).then(|| opens.to_string());
    set(state, format!("{id}.open"), value)
}

/// An action was worked out from one study, and would undo any later change, so only a fresh one is taken.
fn act(state: &mut State, id: &str, change: Change) -> Vec<Order> {
    match change {
        _ if !state.is_fresh(id) => Vec::new(),
        Change::Set(key, value) => set(state, key, value),
        Change::Source(source) => {
            state.awaits_a_view = true;
            edit(state, source)
        }
    }
}

fn stop(state: &mut State) -> Vec<Order> {
    work::give_up(state, Status::Stopped(STOPPED.into()));
    vec![Order::Stop(Worker::Engine), Order::Stop(Worker::Tools)]
}

fn retry_views(state: &mut State) -> Vec<Order> {
    // After a stop, other views may be missing too.
    if matches!(state.status, Status::Stopped(_)) {
        return work::begin(state);
    }
    for view in &mut state.views {
        if view.failure().is_some() {
            view.standing = Standing::Waiting;
            state.status = Status::Working;
        }
    }
    work::carry_on(state)
}
