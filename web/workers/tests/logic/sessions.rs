//! A session: what it asks for, what it shows, and what it drops.

use crate::rig::{Rig, reply_to, study};
use logic::messages::Worker::{Engine, Tools};
use logic::messages::{Reply, Request};
use logic::session::{Edited, Event, Showing, Standing, Status};
use study::{Rule, Study};
use workers::tools::answer;

const WITH_A_TOOL: &str = "#/rommel?remainder.open=true";

#[test]
fn the_form_comes_first_and_then_each_open_view() {
    let mut rig = Rig::loading(Showing::WholePage, study("#/rommel?factor=15"));
    assert!(matches!(rig.asked[..], [(_, Request::Open { .. })]));
    rig.step(Engine);
    assert_eq!(rig.figure(), Some("5/2"));
    let mut asked = Vec::new();
    while let [(ticket, Request::View { id, .. })] = &rig.asked[..] {
        assert_eq!(ticket.worker, Engine);
        assert_eq!(rig.state.data_state(), "working");
        asked.push(id.clone());
        rig.step(Engine);
    }
    assert_eq!(asked, ["curve", "odds"]);
    assert_eq!(rig.state.data_state(), "ready");
    assert!(rig.recorded.is_empty(), "a link that is followed is already in the address bar");
}

#[test]
fn no_built_in_page_needs_the_tools_as_it_opens() {
    for ruleset in rulesets::all() {
        let mut rig = Rig::loading(Showing::WholePage, Study::built_in(ruleset.id));
        assert_eq!(rig.finish(Engine).state.data_state(), "ready", "{}", ruleset.id);
    }
}

#[test]
fn an_overtaken_answer_never_lands_whenever_it_comes() {
    let fresh = Rig::page(&format!("{WITH_A_TOOL}&factor=26"));
    for steps_before in 0..4 {
        let mut rig = Rig::page(WITH_A_TOOL);
        rig.set("factor", "15");
        for _ in 0..steps_before {
            rig.step(Engine);
        }
        let overtaken = std::mem::take(&mut rig.asked);
        assert!(!overtaken.is_empty());
        rig.set("factor", "26").settle();
        for (ticket, request) in overtaken {
            rig.send(Event::Heard(ticket, reply_to(&request)));
        }
        assert_eq!(rig.figure(), Some("13/3"));
        assert!(rig.asked.is_empty());
        for view in &fresh.state.views {
            assert_eq!(*rig.card(&view.card.id), *view.card);
        }
    }
}

#[test]
fn an_overtaken_card_is_not_taken_for_the_one_that_is_awaited() {
    let mut rig = Rig::page("#/rommel");
    rig.set("factor", "15").step(Engine);
    let (old_ticket, old_request) = rig.take(Engine).unwrap();
    rig.set("factor", "26").step(Engine);
    rig.send(Event::Heard(old_ticket, reply_to(&old_request)));
    assert_eq!(rig.state.view("curve").unwrap().standing, Standing::Asked);
}

#[test]
fn figures_stay_dimmed_through_a_change_but_not_under_another_rule() {
    let mut rig = Rig::page("#/rommel");
    rig.set("factor", "15").step(Engine);
    assert!(rig.card("curve").chart.is_some());
    assert!(!rig.state.is_fresh("curve"));
    rig.settle().send(Event::Load(study("#/rommel?factor=3")));
    assert_eq!(rig.figure(), Some("5/2"));
    assert!(!rig.state.is_answer_fresh);
    rig.settle().send(Event::Load(study("#/crossfire")));
    assert_eq!(rig.figure(), None);
    assert!(rig.state.views.is_empty());
}

#[test]
fn light_views_come_with_the_answer_to_a_change_and_are_those_of_a_fresh_page() {
    for what_if in ["", "&page.if1.cover=true"] {
        let mut rig = Rig::page(&format!("#/warhammer-40k?toughness=3{what_if}"));
        rig.set("toughness", "5").step(Engine);
        assert_eq!(rig.state.data_state(), "ready");
        let fresh = Rig::page(&format!("#/warhammer-40k?toughness=5{what_if}"));
        for view in ["slain", "wounds", "steps"] {
            assert!(rig.state.is_fresh(view));
            assert_eq!(rig.card(view), fresh.card(view));
        }
    }
}

#[test]
fn the_first_answer_waits_for_no_view() {
    let mut rig = Rig::loading(Showing::WholePage, study("#/warhammer-40k"));
    rig.step(Engine);
    assert!(rig.state.is_answer_fresh && !rig.state.has_a_fresh_view());
}

#[test]
fn a_bad_input_keeps_the_last_figures_and_stays_out_of_the_link() {
    let mut rig = Rig::page("#/rommel");
    rig.set("factor", "15").settle();
    rig.set("factor", "lots").settle();
    assert_eq!(rig.state.status, Status::BadInput);
    assert_eq!(rig.figure(), Some("5/2"));
    assert!(rig.control("factor").fault.is_some());
    assert_eq!(rig.recorded, [(study("#/rommel?factor=15"), Edited::Setting("factor".into()))]);
    assert_eq!(Rig::page("#/rommel?factor=lots").figure(), None);
}

#[test]
fn a_mistake_in_the_text_keeps_the_last_figures_and_is_recorded() {
    for mistaken in ["2d6 +", "d6 div 0"] {
        let mut rig = Rig::own("2d6");
        rig.edit(mistaken).settle();
        assert!(matches!(rig.state.status, Status::Broken(_)), "{mistaken}");
        assert_eq!(rig.state.data_state(), "error");
        assert_eq!(rig.figure(), Some("7"));
        assert_eq!(rig.recorded[0], (Study::of_source(mistaken), Edited::Source));
    }
}

#[test]
fn a_mistake_is_not_hidden_by_a_limit_above_it() {
    let mut rig = Rig::own("2d6");
    rig.edit("20000d6\nd6 div 0").settle();
    assert!(matches!(&rig.state.status, Status::Broken(fault) if !fault.is_limit()), "{:?}", rig.state.status);
}

#[test]
fn a_failed_engine_stops_the_work_until_a_retry() {
    let mut rig = Rig::page(WITH_A_TOOL);
    rig.set("factor", "15").step(Engine);
    rig.fail(Engine, "It crashed.").finish(Tools);
    assert_eq!(rig.state.status, Status::Stopped("It crashed.".into()));
    assert!(!rig.state.is_fresh("curve") && !rig.state.is_fresh("remainder"));
    rig.send(Event::Retry).settle();
    assert_eq!(rig.state.data_state(), "ready");
    assert!(rig.state.is_fresh("remainder"));
}

#[test]
fn stop_ends_both_workers_and_keeps_what_was_done() {
    let mut rig = Rig::loading(Showing::WholePage, study(WITH_A_TOOL));
    rig.step(Engine);
    rig.step(Engine);
    rig.send(Event::Stop).settle();
    assert_eq!(rig.stopped, [Engine, Tools]);
    assert_eq!(rig.state.data_state(), "error");
    assert!(rig.state.is_fresh("curve"));
    assert!(!rig.state.is_fresh("odds"));
}

#[test]
fn stalled_tools_hold_up_no_other_view() {
    let mut rig = Rig::loading(Showing::WholePage, study(&format!("{WITH_A_TOOL}&roll.open=true")));
    rig.finish(Engine);
    assert_eq!(rig.state.data_state(), "working");
    assert!(rig.state.is_fresh("odds"));
    assert!(!rig.state.is_fresh("roll"));
}

#[test]
fn failed_tools_fail_only_their_own_views_and_can_be_tried_again() {
    let mut rig = Rig::loading(Showing::WholePage, study(&format!("{WITH_A_TOOL}&smooth.open=true")));
    rig.step(Engine);
    rig.fail(Tools, "No line.").finish(Engine);
    assert_eq!(rig.state.data_state(), "ready");
    for id in ["remainder", "smooth"] {
        assert_eq!(rig.state.view(id).unwrap().failure(), Some("No line."));
    }
    rig.send(Event::RetryViews);
    assert_eq!(rig.state.data_state(), "working");
    assert!(rig.state.is_fresh("curve"));
    assert!(rig.take(Engine).is_none());
    rig.finish(Tools);
    assert!(rig.state.is_fresh("remainder") && rig.state.is_fresh("smooth"));
    assert_eq!(rig.state.data_state(), "ready");
}

#[test]
fn a_long_job_shows_its_progress_and_its_figures_so_far() {
    let source = "param n = 3 in 1..9; show \"Sum\" = (n)d6; view all { plot: sweep, by: n }";
    let mut rig = Rig::loading(Showing::FirstView, Study::of_source(source));
    rig.step(Engine);
    let (ticket, request) = rig.take(Engine).unwrap();
    let clock = std::cell::Cell::new(0.0);
    let mut news = Vec::new();
    let card = answer(request, &|| clock.replace(clock.get() + 200.0), &mut |reply| news.push(reply));
    assert!(news.iter().all(|reply| matches!(reply, Reply::Progress(..))));
    rig.send(Event::Heard(ticket, news.swap_remove(4)));
    assert_eq!(rig.state.progress.map(|progress| progress.of), Some(9));
    assert!(rig.card("all").chart.is_some());
    assert!(!rig.state.is_fresh("all"));
    rig.send(Event::Heard(ticket, card));
    assert_eq!(rig.state.progress, None);
    assert!(rig.state.is_fresh("all"));
}

#[test]
fn an_edit_overrules_the_setting_of_an_input_that_it_changes_or_takes_away() {
    let both = Study::of_source("param n = 1; param m = 1; n + m").with("n", "5").with("m", "10");
    let mut rig = Rig::settled(Showing::WholePage, both);
    assert_eq!(rig.edit("param n = 2; param m = 1; n + m").settle().figure(), Some("12"));
    assert_eq!(rig.edit("param n = 2; n").settle().figure(), Some("2"));
    assert_eq!(rig.recorded.last().unwrap().0, Study::of_source("param n = 2; n"));
}

#[test]
fn text_that_is_put_back_is_the_built_in_again() {
    let mut rig = Rig::own("d6");
    rig.edit(rulesets::source("risk").unwrap());
    assert_eq!(rig.state.study.rule, Rule::BuiltIn("risk".into()));
}

#[test]
fn options_go_with_the_option_or_the_view_that_they_depend_on() {
    let mut rig = Rig::page("#/rommel?factor=3&curve.from=2&curve.title=Mine&same.from=4");
    rig.set("curve.by", "factor");
    assert_eq!(rig.state.study, study("#/rommel?factor=3&curve.by=factor&curve.title=Mine&same.from=4"));
    assert_eq!(rig.state.free_view_id(), "view1");
    rig.set("view1.plot", "odds").set("view1.title", "Mine");
    assert_eq!(rig.state.free_view_id(), "view2");
    rig.send(Event::Set("view1.plot".into(), None)).send(Event::ResetInputs);
    assert_eq!(rig.state.study, study("#/rommel?curve.by=factor&curve.title=Mine&same.from=4"));
}

#[test]
fn a_view_that_is_toggled_twice_leaves_nothing_in_the_link() {
    let mut rig = Rig::page("#/rommel");
    rig.send(Event::Toggle("odds".into())).settle();
    assert_eq!(rig.state.study.get("odds.open"), Some("false"));
    assert!(rig.card("odds").chart.is_none());
    rig.send(Event::Toggle("odds".into())).settle();
    assert!(rig.state.study.settings.is_empty());
}

#[test]
fn a_bad_option_keeps_the_views_last_figures() {
    let mut rig = Rig::page("#/rommel");
    let before = rig.card("curve").clone();
    rig.set("curve.from", "soon").settle();
    let after = rig.card("curve");
    assert_eq!(after.chart, before.chart);
    assert_eq!(after.controls.len(), before.controls.len());
    assert!(after.controls.iter().any(|control| control.fault.is_some()));
    assert!(!rig.state.is_fresh("curve"));
}

#[test]
fn an_action_is_taken_only_from_a_fresh_card_and_its_view_is_brought_into_sight() {
    let mut rig = Rig::page("#/rommel?simpler.open=true");
    let add = rig.card("simpler").sections[0].action.clone().unwrap().change;
    rig.set("factor", "15").send(Event::Act("simpler".into(), add.clone()));
    assert_eq!(rig.state.study.rule, Rule::BuiltIn("rommel".into()));
    rig.settle().send(Event::Act("simpler".into(), add)).finish(Engine);
    assert_eq!(rig.state.spotlight.as_deref(), Some("match1"));
}

#[test]
fn a_visit_is_counted_when_its_form_comes() {
    let mut rig = Rig::page("#/rommel");
    assert_eq!(rig.set("factor", "15").settle().state.visits, 1);
    assert_eq!(rig.send(Event::Load(study("#/rommel"))).state.visits, 1);
    assert_eq!(rig.settle().state.visits, 2);
}
