//! The form, its steppers, and moving about a chart.

use crate::rig::Rig;
use card::chart::{Rect, Spot};
use card::{Choice, Control, FormGroup, Widget};
use lang::Ends;
use logic::stepper::Range;
use logic::{form, spots};
use study::{Key, Study};

fn control(widget: Widget, value: &str) -> Control {
    Control::new("key".into(), "Label", widget, value.into(), value.into())
}

#[test]
fn typing_the_usual_value_takes_the_setting_away() {
    let mut rig = Rig::page("#/rommel");
    let factor = rig.control("factor").clone();
    assert_eq!(rig.send(form::typed(&factor, " 15 ")).state.study.get("factor"), Some("15"));
    assert!(form::has_changed_inputs(&rig.state.study));
    assert_eq!(rig.send(form::typed(&factor, "")).state.study.get("factor"), Some(""));
    assert_eq!(rig.send(form::typed(&factor, &factor.usual)).state.study.get("factor"), None);
}

#[test]
fn groups_with_one_heading_are_told_apart_and_only_the_first_opens_on_a_phone() {
    let group = |heading: &str, is_closed, value| FormGroup {
        heading: Some(heading.into()),
        is_closed,
        controls: vec![control(Widget::Text, value)],
    };
    let groups = [group("Rare", true, "a"), group("Side", false, "b"), group("Side", false, "c")];
    let keys = form::group_keys(&groups);
    assert_eq!(form::controls_of(&groups, &keys[2])[0].value, "c");
    let open = |is_wide| keys.iter().map(|key| form::starts_open(&groups, key, is_wide)).collect::<Vec<_>>();
    assert_eq!(open(true), [false, true, true]);
    assert_eq!(open(false), [false, true, false]);
}

#[test]
fn the_box_for_estimates_shows_only_once_one_is_asked_for() {
    let study = Study::of_source("d6");
    assert_eq!(form::general_controls(&study, false).len(), 1);
    assert_eq!(form::general_controls(&study.with(Key::ESTIMATE, "true"), false)[1].value, "true");
}

#[test]
fn ticks_keep_their_order_and_the_last_cannot_be_cleared() {
    let several = control(Widget::Several(["a", "b", "c"].map(Choice::plain).into()), "c");
    assert_eq!(form::with_tick(&several, "a", true).as_deref(), Some("a|c"));
    assert_eq!(form::with_tick(&several, "c", false), None);
}

#[test]
fn a_stepper_stays_in_its_range_and_writes_tidy_numbers() {
    let range = |ends, step, is_percent| Range::of(&control(Widget::Number { ends, step, is_percent }, ""));
    let tenths = range(Some(Ends { least: -1.0, most: 1.0 }), 0.1, false);
    assert_eq!(tenths.nudged("0,2", "0", 1.0), "0.3");
    assert_eq!(tenths.nudged("−0.1", "0", 1.0), "0");
    assert_eq!(tenths.nudged("7", "0", 1.0), "1");
    assert_eq!(tenths.nudged("lots", "0.5", 1.0), "0.5");
    assert!(tenths.has_a_slider() && tenths.has_signs());
    let percent = range(Some(Ends { least: 0.0, most: 50.0 }), 5.0, true);
    assert_eq!(percent.nudged("45%", "0%", -1.0), "40%");
    assert!(!percent.has_a_slider() && !percent.has_signs());
}

#[test]
fn keys_and_pointers_move_about_a_heat_map() {
    let spot = |at: usize| {
        let left = (at % 3 * 10) as f64;
        let top = if at < 3 { 10.0 } else { 0.0 };
        Spot { area: Rect { left, top, right: left + 10.0, bottom: top + 10.0 }, place: at % 3, row: Some(at / 3) }
    };
    let map: Vec<Spot> = (0..6).map(spot).collect();
    let after = |chosen, key| spots::after_key(&map, chosen, Some(1), key);
    assert_eq!(after(None, "ArrowRight"), Some(1));
    assert_eq!(after(Some(1), "ArrowUp"), Some(4));
    assert_eq!(after(Some(4), "ArrowDown"), Some(1));
    assert_eq!(after(Some(0), "ArrowLeft"), Some(0));
    assert_eq!(after(Some(0), "End"), Some(5));
    assert_eq!(after(Some(0), "Tab"), None);
    assert_eq!(spots::under(&map, 25.0, 5.0), Some(5));
    assert_eq!(spots::under(&map, 35.0, 5.0), None);
    assert_eq!(spots::tip_style(map[3].area, 30.0, 30.0), "right: 0; bottom: 0");
}
