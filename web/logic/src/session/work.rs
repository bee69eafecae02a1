//! The rounds of work. Each asks for the form, and then gives each worker its open views in turn. It does so in a hurry
//! first, so that heavy work soon has an estimate to show, and then asks again for whatever came back as a draft.

use super::event::{Order, Ticket};
use super::state::{Showing, Standing, State, Status, View};
use crate::messages::{Budget, Figures, Request, Worker};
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
    state.is_hurried = state.budget == Budget::Full;
    for view in &mut state.views {
        (view.standing, view.is_a_draft) = (Standing::Stale, false);
    }
    let mut orders: Vec<_> = std::mem::take(&mut state.errands).busy().map(Order::Abandon).collect();
    orders.extend([Order::Abandon(Worker::Tools), ask_for_the_form(state)]);
    orders
}

fn budget(state: &State) -> Budget {
    if state.is_hurried { Budget::Hurried } else { state.budget }
}

fn ask(state: &State, worker: Worker, request: Request) -> Order {
    Order::Ask(Ticket { worker, round: state.round }, request)
}

fn ask_for_the_form(state: &State) -> Order {
    let is_embed = state.showing == Showing::Embed;
    let (study, side_by_side) = (state.study.clone(), state.meanings_side_by_side());
    let is_drawn = |view: &&View| view.card.table.is_some() && view.standing != Standing::Fresh;
    let drawn = state.views.iter().filter(is_drawn).map(|view| view.card.id.clone()).collect();
    let (budget, what_if) = (budget(state), state.chosen);
    ask(state, Worker::Engine, Request::Open { study, budget, is_embed, what_if, side_by_side, drawn })
}

fn ask_for_a_view(state: &mut State, at: usize, figures: Vec<Figures>) -> Order {
    let view = &mut state.views[at];
    view.standing = Standing::Asked;
    let (id, worker) = (view.card.id.clone(), view.worker);
    let figures = (worker == Worker::Engine && state.helpers > 0).then_some(figures);
    ask(state, worker, Request::View { study: state.study.clone(), budget: budget(state), id, figures })
}

/// Gives each free worker its next job, and ends the round when none is left.
///
/// The workers have a queue each, so that tools that are slow to load hold up no other view.
pub fn carry_on(state: &mut State) -> Vec<Order> {
    let mut orders = Vec::new();
    for helper in (0..state.helpers).map(Worker::Helper) {
        orders.extend(state.errands.deal(helper, state.helpers).map(|errand| ask(state, helper, errand)));
    }
    orders.extend([Worker::Engine, Worker::Tools].into_iter().filter_map(|worker| next_job(state, worker)));
    if !state.is_answer_fresh || state.views.iter().any(View::is_pending) {
        return orders;
    }
    if state.is_hurried && (state.is_answer_a_draft || state.views.iter().any(|view| view.is_a_draft)) {
        return try_in_full(state);
    }
    state.status = Status::Ready;
    orders
}

fn next_job(state: &mut State, worker: Worker) -> Option<Order> {
    let at = state.views.iter().position(|view| view.worker == worker && view.is_pending())?;
    match state.views[at].standing {
        Standing::Waiting => Some(ask_for_a_view(state, at, Vec::new())),
        Standing::Dealt if state.errands.busy().all(|busy| busy != worker) => match state.errands.news() {
            // So the view fills in as its errands come back.
            Some(figures) => Some(ask_for_a_view(state, at, figures)),
            None => state.errands.deal(worker, state.helpers).map(|errand| ask(state, worker, errand)),
        },
        _ => None,
    }
}

/// Asks again for the drafts, with the whole budget.
pub fn try_in_full(state: &mut State) -> Vec<Order> {
    state.is_hurried = false;
    if state.is_answer_a_draft {
        return vec![ask_for_the_form(state)];
    }
    state.views.iter_mut().filter(|view| view.is_a_draft).for_each(|view| view.standing = Standing::Waiting);
    carry_on(state)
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
