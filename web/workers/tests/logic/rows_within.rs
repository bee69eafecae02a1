//! Rows that belong to other rows, and inputs that choose a row, as those rows change.

use crate::rig::Rig;
use logic::rows;
use logic::session::{Event, RowsEvent, WhatIfEvent};

/// The Guard have 9 and 3 shots, and save on 5+. The Orks have 6, and save on 6+.
fn army() -> Rig {
    Rig::own(include_str!("../../../../tests/cases/army.dice"))
}

fn change<'r>(rig: &'r mut Rig, input: &str, event: RowsEvent) -> &'r mut Rig {
    rig.send(Event::Rows(input.into(), event)).settle()
}

/// The names of the weapons of each unit.
fn weapons(rig: &Rig) -> Vec<String> {
    assert_eq!(rig.state.data_state(), "ready", "{:?}", rig.state.faults);
    let (form, cells) = (rig.state.rows_of("weapons").unwrap(), rows::cells(&rig.state, "weapons").unwrap());
    let of =
        |unit| rows::within(form, Some(unit)).iter().map(|row| cells[*row][0].as_str()).collect::<Vec<_>>().join(" ");
    (0..rig.state.rows_of("units").unwrap().lines.len()).map(of).collect()
}

#[test]
fn a_renamed_row_keeps_its_own_and_stays_chosen() {
    let mut rig = army();
    // Keys come faster than answers.
    rig.set("units[1,name]", "Or").set("units[1,name]", "Orks").set("units[1,name]", "Orks of the hills").settle();
    assert_eq!(weapons(&rig), ["Lasgun Plasma", "Slugga"]);
    assert_eq!([&rig.control("us").value, &rig.control("them").value], ["Orks of the hills", "Orks"]);
    assert_eq!(rig.figure(), Some("10"));
}

#[test]
fn they_move_with_it_and_are_copied_with_it() {
    let mut rig = army();
    change(&mut rig, "units", RowsEvent::Copy(0));
    assert_eq!(weapons(&rig), ["Lasgun Plasma", "Lasgun Plasma", "Slugga"]);
    change(&mut rig, "weapons", RowsEvent::Add(Some(1)));
    change(&mut rig, "units", RowsEvent::Swap(0, 1));
    assert_eq!(weapons(&rig), ["Lasgun Plasma Gun", "Lasgun Plasma", "Slugga"]);
    assert_eq!((rig.control("us").value.as_str(), rig.figure()), ("Guard (2)", Some("10")));
}

#[test]
fn they_go_with_it_and_come_back_with_it() {
    let mut rig = army();
    change(&mut rig, "units", RowsEvent::Remove(0));
    assert_eq!((weapons(&rig), rig.figure()), (vec!["Slugga".into()], Some("5")));
    assert_eq!(rig.loss(), Some("A row is gone, and the rows within it went too."));
    assert_eq!(weapons(rig.undo()), ["Lasgun Plasma", "Slugga"]);
}

#[test]
fn a_what_if_follows_a_new_name() {
    let mut rig = army();
    rig.send(Event::WhatIf(WhatIfEvent::Add)).settle().set("us", "Orks").settle();
    change(&mut rig, "weapons", RowsEvent::Add(Some(1)));
    rig.send(Event::WhatIf(WhatIfEvent::Choose(None))).settle().set("units[2,name]", "Boyz").settle();
    rig.send(Event::WhatIf(WhatIfEvent::Choose(Some(1)))).settle();
    assert_eq!(weapons(&rig), ["Lasgun Plasma", "Slugga Gun"]);
    assert_eq!(rig.control("us").value, "Boyz");
}

#[test]
fn a_fault_shows_on_the_outer_row_or_where_no_row_holds_it() {
    let mut rig = army();
    rig.set("weapons[3,shots]", "many").settle();
    assert_eq!([0, 1].map(|unit| rows::fault(&rig.state, "units", unit).is_some()), [false, true]);
    change(&mut rig, "weapons", RowsEvent::Load("unit,name\nElves,Bow\nOrks,Axe".into()));
    assert_eq!(rows::within(rig.state.rows_of("weapons").unwrap(), None), [0]);
    assert!(rows::fault(&rig.state, "weapons", 0).unwrap().contains("“Elves” is not one of the choices"));
}
