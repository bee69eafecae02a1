//! What-ifs, as the page makes and changes them.

use crate::rig::Rig;
use logic::session::{Event, Status, WhatIfEvent};

fn on(rig: &mut Rig, event: WhatIfEvent) -> &mut Rig {
    rig.send(Event::WhatIf(event)).settle()
}

/// The exact figures before and after, in the first what-if's answer.
fn shift(rig: &Rig) -> Vec<&str> {
    rig.state.what_ifs[0].answer[0].0.iter().filter_map(|run| run.exact.as_deref()).take(2).collect()
}

#[test]
fn the_form_changes_the_chosen_what_if_and_leaves_the_original() {
    let mut rig = Rig::page("#/dice-pool?dice=12");
    on(&mut rig, WhatIfEvent::Add);
    // The rule's own starting value is a change, since the original has another.
    let event = logic::form::typed(rig.control("dice"), "6");
    rig.send(event).settle();
    assert_eq!((rig.figure(), shift(&rig)), (Some("4"), vec!["4", "2"]));
    on(&mut rig, WhatIfEvent::Choose(None)).set("need", "4").settle();
    assert_eq!(shift(&rig), ["6", "3"]);
    on(&mut rig, WhatIfEvent::Choose(Some(1)));
    on(&mut rig, WhatIfEvent::PutBack("dice".into()));
    assert_eq!(rig.control("dice").value, "12");
    on(&mut rig, WhatIfEvent::Remove);
    assert_eq!(rig.state.what_ifs, []);
    assert_eq!(rig.undo().state.what_ifs.len(), 1);
}

#[test]
fn an_edited_cell_is_kept_as_one_cell() {
    let mut rig = Rig::page("#/rommel");
    on(&mut rig, WhatIfEvent::Add);
    let rows = rig.control("crt").value.replace("\n12,1,1,", "\n12,2,1,");
    rig.set("crt", &rows).settle();
    assert_eq!(Vec::from_iter(rig.state.study.settings.keys().map(ToString::to_string)), ["page.if1.crt[12,1]"]);
    assert_eq!(logic::form::changed_cells(rig.control("crt")), [(13, 1)]);
    assert_eq!(shift(&rig), ["2", "13/6"]);
}

#[test]
fn a_what_if_with_its_own_text_takes_the_originals_later_edits() {
    let rule =
        |dice: u32, need: u32| format!("let dice = {dice}\nlet need = {need}\nshow \"Hits\" = count((dice)d6, need+)");
    let mut rig = Rig::own(&rule(6, 5));
    on(&mut rig, WhatIfEvent::Add).edit(&rule(6, 4)).settle();
    assert_eq!(shift(&rig), ["2", "3"]);
    on(&mut rig, WhatIfEvent::Choose(None)).edit(&rule(12, 5)).settle();
    assert_eq!(shift(&rig), ["4", "6"]);
    rig.edit(&rule(12, 6)).settle();
    assert_eq!(shift(&rig), ["2", "6"]);
    assert!(rig.loss().unwrap().starts_with("A what-if has its own change just there"));
    rig.edit(&rule(18, 5)).settle();
    assert_eq!(shift(&rig), ["6", "9"]);
}

#[test]
fn two_changes_to_one_line_are_both_kept() {
    let mut rig = Rig::own("count(6d6, 5+)");
    on(&mut rig, WhatIfEvent::Add).edit("count(6d6, 4+)").settle();
    on(&mut rig, WhatIfEvent::Choose(None)).edit("count(12d6, 5+)").settle();
    assert_eq!((shift(&rig), rig.loss()), (vec!["4", "6"], None));
}

#[test]
fn a_fault_in_a_what_if_leaves_the_original_within_reach() {
    let mut rig = Rig::own("2d6");
    on(&mut rig, WhatIfEvent::Add).edit("2d6 +").settle();
    assert!(matches!(rig.state.status, Status::Broken(_)));
    on(&mut rig, WhatIfEvent::Choose(None));
    assert_eq!((rig.state.data_state(), rig.figure()), ("ready", Some("7")));
}

#[test]
fn there_are_five_at_most() {
    let mut rig = Rig::own("2d6");
    for _ in 0..6 {
        on(&mut rig, WhatIfEvent::Add);
    }
    assert_eq!(rig.state.what_ifs.len(), 5);
}
