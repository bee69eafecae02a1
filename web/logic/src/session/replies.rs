//! What a session does with each reply of the present round.

use super::event::Order;
use super::state::{Edited, Showing, Standing, State, Status, View};
use super::{foreign, holding, settings, undoing, work};
use crate::messages::{Opened, Outline, Reply, Worker};
use card::{Card, Page};
use lang::Fault;
use std::sync::Arc;
use study::Key;

/// Takes in what a worker has said.
pub fn hear(state: &mut State, worker: Worker, reply: Reply) -> Vec<Order> {
    match reply {
        Reply::Opened(found) => opened(state, *found, false),
        Reply::Progress(progress, so_far) => {
            state.progress = Some(progress);
            // A whole draft says more than a part of what will take its place.
            if let (Some(view), Some(card)) = (asked_of(state, worker).filter(|view| !view.is_a_draft), so_far) {
                show(view, *card);
            }
            Vec::new()
        }
        Reply::Card(card) => take_card(state, worker, *card, false),
        Reply::Draft(draft) => match *draft {
            Reply::Opened(found) => opened(state, *found, true),
            Reply::Card(card) => take_card(state, worker, *card, true),
            _ => {
                state.is_answer_a_draft = true;
                work::try_in_full(state)
            }
        },
        Reply::Errands(wanted) => {
            state.errands.want(wanted);
            if let Some(view) = asked_of(state, worker) {
                view.standing = Standing::Dealt;
            }
            work::carry_on(state)
        }
        Reply::Figures(figures) => {
            state.errands.finish(worker, figures);
            work::carry_on(state)
        }
        Reply::Broken(fault) => {
            [Order::Abandon(Worker::Tools)].into_iter().chain(foreign::on_broken(state, fault)).collect()
        }
        Reply::Translated(reading) => foreign::on_read(state, *reading),
        Reply::Failed(_) if matches!(worker, Worker::Helper(_)) => {
            state.helpers = 0;
            state.errands.take_back(worker);
            work::carry_on(state)
        }
        Reply::Failed(reason) if worker == Worker::Dialects => foreign::on_failure(state, reason),
        Reply::Failed(reason) if worker == Worker::Tools => tools_failed(state, &reason),
        Reply::Failed(reason) => {
            work::give_up(state, Status::Stopped(reason));
            vec![Order::Abandon(Worker::Tools)]
        }
        Reply::File(_) | Reply::Table(..) | Reply::Sheets(_) | Reply::Roster(_) => Vec::new(),
    }
}

fn asked_of(state: &mut State, worker: Worker) -> Option<&mut View> {
    state.views.iter_mut().find(|view| view.worker == worker && view.standing == Standing::Asked)
}

fn take_card(state: &mut State, worker: Worker, card: Card, is_a_draft: bool) -> Vec<Order> {
    state.progress = None;
    if let Some(view) = asked_of(state, worker) {
        fill(view, card, is_a_draft);
    }
    if worker == Worker::Engine {
        state.errands = Default::default();
    }
    work::carry_on(state)
}

fn fill(view: &mut View, card: Card, is_a_draft: bool) {
    let is_sound = !has_a_bad_option(&card);
    view.standing = if is_sound { Standing::Fresh } else { Standing::Stale };
    view.is_a_draft = is_a_draft && is_sound;
    show(view, card);
}

fn tools_failed(state: &mut State, reason: &str) -> Vec<Order> {
    state.progress = None;
    for view in &mut state.views {
        if view.worker == Worker::Tools && view.is_pending() {
            view.standing = Standing::Failed(reason.into());
        }
    }
    work::carry_on(state)
}

fn opened(state: &mut State, found: Opened, is_a_draft: bool) -> Vec<Order> {
    let Opened { page, rows, header_choices, what_ifs, outlines, cards } = found;
    state.is_answer_a_draft = is_a_draft;
    let before = state.moment();
    let is_new_text = state.edited == Some(Edited::Source) && state.chosen.is_none();
    if is_new_text && settings::drop_overruled(&mut state.study, &page, state.page.as_deref()) {
        state.loss = Some("The new text overrules what was set on the form.");
        return undoing::way_back(state, before, None).into_iter().chain(work::begin(state)).collect();
    }
    state.rows = rows;
    state.header_choices = header_choices;
    if follow_new_rows(state, &page) {
        return state.loss.map(Order::Tell).into_iter().chain(work::begin(state)).collect();
    }
    state.forms += 1;
    state.visits += u64::from(std::mem::take(&mut state.awaits_a_visit));
    if page.has_bad_input() {
        state.faults = keep_the_last_answer(state, page).faults.clone();
        work::give_up(state, Status::BadInput);
        return Vec::new();
    }
    let mut orders = Vec::from_iter(foreign::on_opened(state));
    if let Some(edited) = state.edited.clone() {
        orders.push(Order::Record(state.study.clone(), edited));
    }
    let mistake = page.faults.iter().find(|fault| !fault.is_warning() && !fault.is_limit());
    if let Some(mistake) = mistake.filter(|_| !page.has_results && state.page.is_some()) {
        work::broken(state, mistake.clone());
        keep_the_last_answer(state, page);
    } else if is_a_draft && may_yet_be_answered(&page) {
        keep_the_last_answer(state, page);
        orders.extend(work::try_in_full(state));
    } else {
        state.faults = page.faults.clone();
        state.are_faults_fresh = true;
        state.is_answer_fresh = true;
        state.what_ifs = what_ifs;
        state.page = Some(Arc::new(page));
        list_views(state, outlines);
        for card in cards {
            if let Some(view) = state.views.iter_mut().find(|view| view.card.id == card.id) {
                fill(view, card, is_a_draft);
            }
        }
        orders.extend(work::carry_on(state));
    }
    orders
}

/// Whether a page that was refused in a hurry met only limits that a fuller try may stay within.
fn may_yet_be_answered(page: &Page) -> bool {
    let limits = || page.faults.iter().filter(|fault| fault.is_limit());
    limits().next().is_some() && limits().all(Fault::allows_an_estimate)
}

/// An example or an edit of the text may have brought other rows. Says whether the study has had to follow them.
fn follow_new_rows(state: &mut State, page: &Page) -> bool {
    if state.rows.is_empty() {
        return false;
    }
    let (study, last) = (state.study.clone(), state.page.replace(Arc::new(page.clone())));
    holding::hold_on(state);
    state.page = last;
    state.study != study
}

/// Shows the new form over the last good answer, or over none.
fn keep_the_last_answer(state: &mut State, page: Page) -> Arc<Page> {
    let kept = Arc::new(match state.page.as_deref() {
        Some(last) => Page { form: page.form, ..last.clone() },
        None => Page { answer: Vec::new(), what_ifs: None, notes: Vec::new(), ..page },
    });
    state.page = Some(kept.clone());
    kept
}

fn list_views(state: &mut State, outlines: Vec<Outline>) {
    let mut views = Vec::new();
    for Outline { mut card, worker } in outlines {
        if state.showing != Showing::WholePage {
            let is_wanted = state.study.get(Key::EMBED_VIEW).is_none_or(|id| id == card.id);
            if !is_wanted || !views.is_empty() {
                continue;
            }
            card.is_open = true;
        }
        if card.is_open && state.view(&card.id).is_none() && std::mem::take(&mut state.awaits_a_view) {
            state.spotlight = Some(card.id.clone());
        }
        let standing = if card.is_open { Standing::Waiting } else { Standing::Stale };
        views.push(match state.view(&card.id) {
            // The hurried try had steps enough for it.
            Some(last) if last.standing == Standing::Fresh && !last.is_a_draft => last.clone(),
            // An open view keeps its figures, dimmed, until the new ones come.
            Some(last) if last.card.is_open && card.is_open => View { standing, worker, ..last.clone() },
            _ => View { card: Arc::new(card), standing, is_a_draft: false, worker },
        });
    }
    state.views = views;
}

fn has_a_bad_option(card: &Card) -> bool {
    card.controls.iter().any(|control| control.fault.is_some())
}

/// A view with a bad option keeps its last good figures, and the options that the worker did not get as far as.
fn show(view: &mut View, card: Card) {
    if !has_a_bad_option(&card) {
        view.card = Arc::new(card);
        return;
    }
    let mut controls = card.controls;
    for old in view.card.controls.iter().skip(controls.len()) {
        if controls.iter().all(|new| new.key != old.key) {
            controls.push(old.clone());
        }
    }
    view.card = Arc::new(Card { controls, fault: card.fault, ..Card::clone(&view.card) });
}
