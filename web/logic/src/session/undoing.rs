//! A session's part in the one Undo.

use super::event::Order;
use super::moment::Moment;
use super::state::{Edited, State};
use super::work;
use crate::undo::Change;
use study::Key;

/// The order that lets a change be undone, if anything has changed. `place` is what was typed in.
pub fn way_back(state: &State, before: Moment, place: Option<Key>) -> Option<Order> {
    let change = Change { place: place.map(String::from), loss: state.loss.map(String::from) };
    (before.study != state.study).then(|| Order::Remember(change, before.into()))
}

pub fn restore(state: &mut State, Moment { study, chosen, foreign, anchors }: Moment) -> Vec<Order> {
    // Text is kept whether or not it works.
    let record = (study.rule != state.study.rule).then(|| Order::Record(study.clone(), Edited::Source));
    (state.study, state.chosen, state.foreign, state.anchors) = (study, chosen, foreign, anchors);
    state.loss = None;
    state.edited = Some(Edited::Page(None));
    // The field that has the focus must change too.
    state.awaits_a_visit = true;
    record.into_iter().chain(work::begin(state)).collect()
}
