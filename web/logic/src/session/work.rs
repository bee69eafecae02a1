//! The rounds of work. Each asks for the form, and then gives each worker its open views in turn.

use super::event::{Order, Ticket};
use super::state::{Showing, Standing, State, Status};
use crate::messages::{Request, Worker};
use lang::Fault;

/// Starts a round, which overtakes any other.
pub fn begin(state: &mut State) -> Vec<Order> {
    state.round += 1;
    state.chosen = state.what_if().map(|what_if| what_if.number);
    state.status = Status::Working;
    state.progress = None;
    state.spotlight = None;
    state.is_answer_fresh = false;
    state.are_faults_fresh = false;
    for view in &mut state.views {
        view.standing = Standing::Stale;
    }
    let ticket = Ticket { worker: Worker::Engine, round: state.round };
    let is_embed = state.showing == Showing::Embed;
    let (study, side_by_side) = (state.study.clone(), state.meanings_side_by_side());
    let request = Request::Open { study, budget: state.budget, is_embed, what_if: state.chosen, side_by_side };
    vec![Order::Abandon(Worker::Tools), Order::Ask(ticket, request)]
}

/// Gives each free worker its next view, and ends the round when none is left.
///
/// The workers have a queue each, so that tools that are slow to load hold up no other view.
pub fn carry_on(state: &mut State) -> Vec<Order> {
    let mut orders = Vec::new();
    for worker in [Worker::Engine, Worker::Tools] {
        let next = state.views.iter_mut().find(|view| view.worker == worker && view.is_pending());
        if let Some(view) = next.filter(|view| view.standing == Standing::Waiting) {
            view.standing = Standing::Asked;
            let request = Request::View { study: state.study.clone(), budget: state.budget, id: view.card.id.clone() };
            orders.push(Order::Ask(Ticket { worker, round: state.round }, request));
        }
    }
    if state.is_answer_fresh && !state.views.iter().any(|view| view.is_pending()) {
        state.status = Status::Ready;
    }
    orders
}

/// Ends the round early. Whatever is still on its way will be dropped.
pub fn give_up(state: &mut State, status: Status) {
    state.round += 1;
    state.status = status;
    state.progress = None;
    for view in &mut state.views {
        if view.is_pending() {
            view.standing = Standing::Stale;
        }
    }
}

/// Ends the round with a fault that leaves no results.
pub fn broken(state: &mut State, fault: Fault) {
    state.faults = vec![fault.clone()];
    state.are_faults_fresh = true;

    give_up(state, Status::Broken(fault));
}
