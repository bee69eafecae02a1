//! Heavy work: a hurried estimate comes first, and a large view is dealt among helpers.

use crate::rig::{Rig, reply_to};
use logic::messages::{Budget, Reply, Request, Worker};
use logic::session::{Event, Showing, State};
use study::Study;

/// Its points share no work, and take more steps in all than one budget in a hurry. The mean is 7/2 for each die.
const SWEEP: &str = "param dice = 1 in 1..99\nshow \"Sum\" = sum(highest((dice + 200)d6, dice + 199)) * 0 + (dice)d6
view curve { plot: sweep, by: dice, from: 1, to: 32 }";

fn with_helpers(cores: usize) -> Rig {
    let mut rig = Rig::loading(Showing::WholePage, Study::of_source("1"));
    (rig.state, rig.asked) = (State::new(Showing::WholePage).with_cores(cores), Vec::new());
    rig.send(Event::Load(Study::of_source(SWEEP)));
    while !rig.asked.iter().any(|(ticket, _)| matches!(ticket.worker, Worker::Helper(_))) {
        assert!(rig.step(Worker::Engine), "nothing was dealt");
    }
    rig
}

/// In tenths.
fn means(rig: &Rig) -> Vec<i64> {
    let rows = rig.card("curve").table.iter().flat_map(|table| &table.rows);
    rows.filter_map(|row| Some((10.0 * row[1].run.figure?.value?).round() as i64)).collect()
}

fn expected() -> Vec<i64> {
    (1..=32).map(|dice| 35 * dice).collect()
}

#[test]
fn helpers_share_a_large_view() {
    let mut rig = with_helpers(3);
    let mut errands = [0; 2];
    while let Some(worker) = rig.asked.first().map(|(ticket, _)| ticket.worker) {
        assert_eq!(rig.state.data_state(), "working");
        if let Worker::Helper(number) = worker {
            errands[number] += 1;
        }
        rig.step(worker);
    }
    assert!(errands.iter().all(|count| *count > 1), "{errands:?}");
    assert_eq!((rig.state.data_state(), means(&rig)), ("ready", expected()));
}

#[test]
fn the_engine_does_it_alone_if_a_helper_fails() {
    let mut rig = with_helpers(2);
    rig.fail(Worker::Helper(0), "It could not be loaded.").settle();
    assert_eq!((rig.state.data_state(), means(&rig)), ("ready", expected()));
}

#[test]
fn helpers_give_way_to_the_user() {
    let mut rig = with_helpers(2);
    rig.send(Event::Stop);
    assert!(rig.stopped.contains(&Worker::Helper(0)));
    rig.edit("2d6").finish(Worker::Helper(0)).settle();
    assert!(rig.state.data_state() == "ready" && rig.state.view("curve").is_none());
}

/// Answers the engine's request as if a hurried try had run out of steps.
fn draft(rig: &mut Rig) {
    let (ticket, request) = rig.take(Worker::Engine).unwrap();
    rig.send(Event::Heard(ticket, Reply::Draft(reply_to(&request).into())));
}

#[test]
fn only_a_draft_is_asked_for_again_and_it_stays_in_sight() {
    let mut rig = Rig::loading(Showing::WholePage, Study::built_in("risk"));
    rig.step(Worker::Engine);
    draft(&mut rig);
    while matches!(rig.asked[0].1, Request::View { budget: Budget::Hurried, .. }) {
        rig.step(Worker::Engine);
    }
    let first = rig.state.views[0].card.id.clone();
    assert!(matches!(&rig.asked[..], [(_, Request::View { budget: Budget::Full, id, .. })] if *id == first));
    assert!(rig.state.is_fresh(&first) && rig.state.is_working());
    rig.step(Worker::Engine);
    assert_eq!((rig.state.data_state(), rig.asked.len()), ("ready", 0));
}

#[test]
fn what_is_refused_in_a_hurry_is_tried_in_full_at_once() {
    let mut rig = Rig::loading(Showing::WholePage, Study::of_source("param n = 2000; 10000 * d(n) + d(n)"));
    draft(&mut rig);
    assert!(rig.state.faults.is_empty() && rig.control("n").value == "2000");
    assert!(matches!(&rig.asked[..], [(_, Request::Open { budget: Budget::Full, .. })]));
    assert!(rig.settle().state.faults[0].is_limit());
}

#[test]
fn a_limit_that_no_fuller_try_would_lift_is_named_at_once() {
    let mut rig = Rig::loading(Showing::WholePage, Study::of_source("param n = 20000; (n)d6"));
    draft(&mut rig);
    assert!(rig.state.faults[0].message.contains("10,000 dice in one roll"));
}

#[test]
fn an_estimate_comes_first_and_then_the_worked_figure_at_length() {
    let source = "title \"Heavy\"\nshow \"Sum\" = sum(highest(320d20, 319)) * 0 + 2d6\nanswer \"Done.\"";
    let mut rig = Rig::loading(Showing::FirstView, Study::of_source(source));
    let trials = |rig: &Rig| rig.state.page.as_ref().unwrap().precision.trials();
    rig.step(Worker::Engine);
    assert!(trials(&rig).is_some() && rig.state.faults.is_empty(), "{:?}", rig.state.faults);
    rig.settle();
    assert_eq!((rig.state.data_state(), trials(&rig)), ("ready", None));
}

#[test]
fn each_act_of_the_rehearsal_is_a_sound_page() {
    let acts: Vec<Reply> = (0..).map_while(workers::rehearsal::rehearse).collect();
    assert!(acts.len() > 1);
    for act in acts {
        let Reply::Opened(opened) = act else { panic!("it does not open") };
        assert!(opened.page.faults.is_empty() && !opened.page.answer.is_empty(), "{:?}", opened.page.faults);
    }
}
