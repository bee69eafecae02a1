//! Working on a whole list: taps, prices, and a rule of one's own.

use crate::rig::Rig;
use logic::session::{Event, WhatIfEvent};
use logic::{own_rule, spots};

const DUELLISTS: &str = "name,points,attacks,hits_on,save\nLevy,4,1,5,7\nGuard,6,1,4,4";

fn duellists() -> Rig {
    let study = study::Study::built_in("clash").with("units", DUELLISTS).with("budget", "6");
    Rig::settled(logic::session::Showing::WholePage, study)
}

#[test]
fn a_tap_on_a_cell_opens_that_fight_and_is_one_step_to_undo() {
    let mut rig = duellists();
    let chart = rig.card("matchups").chart.clone().unwrap();
    // The spots run from the bottom row, and each row ends with its average.
    assert_eq!(spots::tap(&chart, 2), None);
    rig.send(Event::Act("matchups".into(), spots::tap(&chart, 0).unwrap().clone())).settle();
    assert_eq!([&rig.control("us").value, &rig.control("them").value], ["Guard", "Levy"]);
    assert_eq!((rig.state.spotlight.as_deref(), rig.loss()), (Some("turns"), None));
    assert_eq!(rig.card("turns").chart.as_ref().unwrap().series[0].name, "Our Guard");
    assert!(!rig.undo().card("turns").is_open && rig.control("us").value == "Levy");
}

#[test]
fn the_fair_prices_go_into_the_list_in_one_step() {
    let mut rig = duellists();
    rig.set("budget", "30").set("prices.round", "0.01").set("prices.open", "true").settle();
    let change = rig.card("prices").actions[0].change.clone();
    rig.send(Event::Act("prices".into(), change)).settle();
    assert_eq!(rig.card("prices").sentences[0].to_string(), "Every price is within 5% of fair.");
    assert_eq!(
        rig.card("matchups").chart.as_ref().unwrap().series[0].points[1].as_ref().map(|dot| (dot.y * 50.0).round()),
        Some(25.0)
    );
    assert_eq!(rig.undo().control("units[1,points]").value, "4");
}

#[test]
fn steps_of_ones_own_fight_the_list_with_each_units_figures() {
    let mut rig = duellists();
    let melee = own_rule::melee_in_steps(&rig.state.rows, |name| rig.state.control(name).is_some()).unwrap();
    rig.send(Event::WhatIf(WhatIfEvent::AddOwnRule("Mine".into(), melee))).settle();
    let table = rig.card("matchups").sections[0].chart.clone().unwrap();
    // A levy fells a guard 1 time in 6, and a guard a levy 1 time in 2. The points buy one levy or two, as often.
    let (levy, guard) = (1.0 / 6.0, 0.5);
    let first = |fells: f64| fells / (1.0 - (1.0 - fells) * (1.0 - guard));
    let second = |if_first: f64| (1.0 - guard) * if_first;
    let one = first(levy);
    // Two break when one falls.
    let two = first(1.0 - (1.0 - levy) * (1.0 - levy));
    let wanted = (one + second(one) + two + second(two)) / 4.0;
    assert!((table.series[0].points[1].as_ref().unwrap().y - wanted).abs() < 1e-9);
    assert!(rig.card("flips").chart.is_some() && !rig.card("whatif").is_open);
    assert!(own_rule::melee_in_steps(&Rig::page("#/battle").state.rows, |_| true).is_none());
}
