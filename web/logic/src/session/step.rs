//! One step of a session.

use super::event::{Event, Order, WhatIfEvent};
use super::holding::{self, Moves};
use super::references::Referred;
use super::state::{Edited, Standing, State, Status};
use super::{foreign, headers, replies, rows, settings, undoing, what_ifs, work};
use crate::messages::{Budget, Worker};
use crate::store;
use card::Change;
use study::{Key, Rule, Study, WhatIf};

const STOPPED: &str = "Stopped. Anything dimmed is not for the present inputs.";
const CLASHED: &str = "A what-if has its own change just there, and keeps it. It does not follow this edit.";

/// Moves the state on by an event, and gives what is to be done about it, in order.
pub fn next(state: &mut State, event: Event) -> Vec<Order> {
    let change = place_of_a_change(state, &event).map(|place| (state.moment(), place));
    if change.is_some() {
        state.loss = None;
    }
    let orders = step(state, event);
    let way_back = change.and_then(|(before, place)| undoing::way_back(state, before, place));
    way_back.into_iter().chain(orders).collect()
}

/// `None` unless the event may change what the user has made. Inside is what they are typing in, if anything.
fn place_of_a_change(state: &State, event: &Event) -> Option<Option<Key>> {
    let in_the_what_if = |change: Option<&Key>| {
        Some(Some(Key::WhatIf { number: state.chosen.unwrap_or(0), change: change.cloned().map(Box::new) }))
    };
    match event {
        Event::Set(key, _) if *key != Key::EXAMPLE => in_the_what_if(Some(key)),
        Event::Edit(text) if !store::is_replaced(&state.typed_text(), text) => in_the_what_if(Some(&Key::TEXT)),
        Event::WhatIf(WhatIfEvent::Rename(_)) => in_the_what_if(None),
        Event::Set(..) | Event::Edit(_) | Event::WhatIf(_) | Event::Rows(..) => Some(None),
        Event::ResetInputs | Event::Replace(..) | Event::Act(..) => Some(None),
        _ => None,
    }
}

fn step(state: &mut State, event: Event) -> Vec<Order> {
    match event {
        Event::Load(study) => load(state, study),
        Event::Replace(study, loss) => {
            let orders = load(state, study);
            (state.edited, state.loss) = (Some(Edited::Page(None)), loss);
            orders
        }
        Event::Restore(earlier) => undoing::restore(state, *earlier),
        Event::Close => {
            clear(state);
            stop(state)
        }
        Event::Set(Key::Input(input), text) if state.rows_of(&input).is_some() => rows::type_over(state, input, text),
        Event::Rows(key, event) => rows::step(state, key, event),
        Event::Set(key, plot @ Some(_)) if key.option() == Some("plot") => {
            state.awaits_a_view = true;
            set(state, None, key, plot)
        }
        Event::Set(key, value) if let Some(key) = key.in_the_original() => set(state, None, key, value),
        Event::Set(key, value) => set(state, state.what_if().filter(|what_if| what_if.takes(&key)), key, value),
        Event::WhatIf(event) => what_ifs::step(state, event),
        Event::ResetInputs => reset_inputs(state),
        Event::Edit(text) => {
            foreign::on_edit(state, &text);
            match state.what_if() {
                Some(what_if) => state.study.set_what_if_text(what_if, text),
                None => change_the_original(state, |study| study.set_text(text)),
            }
            edited(state)
        }
        Event::Toggle(id) => toggle(state, &id),
        Event::Act(id, change) => act(state, &id, change),
        Event::Stop => stop(state),
        Event::Retry => work::begin(state),
        Event::RetryViews => retry_views(state),
        Event::AllowHeavyWork => {
            state.budget = Budget::Full;
            work::begin(state)
        }
        Event::Heard(ticket, reply) if ticket.round == state.round => replies::hear(state, ticket.worker, reply),
        Event::Heard(..) => Vec::new(),
    }
}

fn load(state: &mut State, study: Study) -> Vec<Order> {
    let study = study.unpacked();
    state.loss = None;
    state.anchors = Default::default();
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
    state.foreign = Default::default();
    state.page = None;
    state.rows.clear();
    state.what_ifs.clear();
    state.chosen = None;
    state.faults.clear();
    state.views.clear();
}

fn change_the_original(state: &mut State, change: impl FnOnce(&mut Study)) {
    if state.study.with_texts_following(change) {
        state.loss = Some(CLASHED);
    }
}

/// Changes one setting of a what-if, or else of the original.
fn set(state: &mut State, what_if: Option<WhatIf>, key: Key, value: Option<String>) -> Vec<Order> {
    apply(state, what_if, key, value);
    work::begin(state)
}

fn apply(state: &mut State, what_if: Option<WhatIf>, key: Key, value: Option<String>) {
    let renaming = headers::renaming(state, &key, value.as_deref());
    let referred = key.field().and_then(|field| Referred::note(state, field.input));
    match what_if {
        Some(what_if) => what_ifs::set(state, what_if, &key, value),
        None => set_in_the_original(state, &key, value),
    }
    if let Some(renaming) = &renaming {
        renaming.apply(state);
    }
    for form in state.rows.clone().iter().filter(|form| renaming.is_some() || key.is_of(&form.input)) {
        holding::hold_on_to(state, form, &Moves::None);
    }
    if let Some(referred) = referred {
        referred.follow(state, &Moves::None, &[]);
    }
    state.edited = Some(Edited::Setting(key));
}

fn set_in_the_original(state: &mut State, key: &Key, value: Option<String>) {
    let before = state.study.clone().unpacked();
    let is_removed = key.option() == Some("plot") && value.is_none();
    state.study = before.clone();
    change_the_original(state, |study| settings::set(study, key, value));
    let has_lost_others = before.settings.keys().any(|other| other != key && state.study.get(other).is_none());
    if is_removed {
        state.loss = Some("The view was removed.");
    } else if has_lost_others && *key == Key::EXAMPLE {
        state.loss = Some("The example replaced your inputs.");
    } else if has_lost_others {
        state.loss = Some("Options that went with the old choice were cleared.");
    }
}

fn reset_inputs(state: &mut State) -> Vec<Order> {
    state.study = state.study.clone().unpacked();
    state.study.with_texts_following(Study::reset_inputs);
    state.loss = Some("The inputs and tables were reset.");
    holding::hold_on(state);
    state.edited = Some(Edited::Page(None));
    work::begin(state)
}

fn edited(state: &mut State) -> Vec<Order> {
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
    let orders = set(state, None, Key::of_view(id, "open"), value);
    state.spotlight = Some(id.into());
    orders
}

/// An action was worked out from one study, and would undo any later change, so only a fresh one is taken.
fn act(state: &mut State, id: &str, change: Change) -> Vec<Order> {
    match change {
        _ if !state.is_fresh(id) => Vec::new(),
        Change::Set { settings, leads_to } => {
            for (key, value) in settings {
                if leads_to.is_none() && key.input().is_some() && state.study.get(&key).is_some() {
                    state.loss = Some("Your edits were replaced.");
                }
                apply(state, None, key, value);
            }
            let orders = work::begin(state);
            state.spotlight = leads_to;
            orders
        }
        Change::Source(source) => {
            state.awaits_a_view = true;
            state.chosen = None;
            change_the_original(state, |study| study.rule = Rule::of_text(source));
            edited(state)
        }
    }
}

fn stop(state: &mut State) -> Vec<Order> {
    work::give_up(state, Status::Stopped(STOPPED.into()));
    let helpers = state.errands.busy().filter(|busy| *busy != Worker::Engine);
    [Worker::Engine, Worker::Tools].into_iter().chain(helpers).map(Order::Stop).collect()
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
