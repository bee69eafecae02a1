//! A what-if holds on to a row, and a row to its unit.

use crate::rig::Rig;
use logic::session::{Event, RowsEvent, WhatIfEvent};

fn army() -> Rig {
    Rig::page("#/axis-and-allies?attacker=unit,count%0ATank,2%0AFighter,1&defender=unit,count%0AInfantry,1")
}

fn on(rig: &mut Rig, event: WhatIfEvent) -> &mut Rig {
    rig.send(Event::WhatIf(event)).settle()
}

fn change(rig: &mut Rig, event: RowsEvent) -> &mut Rig {
    rig.send(Event::Rows("attacker".into(), event)).settle()
}

/// The attackers of the what-if, and then of the original, which is left on the form.
fn armies(rig: &mut Rig) -> [String; 2] {
    [Some(1), None]
        .map(|chosen| on(rig, WhatIfEvent::Choose(chosen)).state.rows_of("attacker").unwrap().lines.join(", "))
}

#[test]
fn a_change_follows_its_row_through_a_paste_and_never_lands_on_a_stranger() {
    let mut rig = army();
    on(&mut rig, WhatIfEvent::Add).set("attacker[2,count]", "4");
    on(&mut rig, WhatIfEvent::Choose(None));
    change(&mut rig, RowsEvent::Load("unit,count\nFighter,2\nBomber,1\nTank,2".into()));
    assert_eq!(armies(&mut rig), ["4 Fighter, 1 Bomber, 2 Tank", "2 Fighter, 1 Bomber, 2 Tank"]);
    change(&mut rig, RowsEvent::Load("unit,count\nArtillery,2\nInfantry,1".into()));
    assert!(rig.loss().unwrap().starts_with("A what-if had changed a row that is gone"));
    assert_eq!(armies(&mut rig), ["2 Artillery, 1 Infantry"; 2]);
    assert_eq!(armies(rig.undo())[0], "4 Fighter, 1 Bomber, 2 Tank");
}

#[test]
fn a_change_does_not_land_on_the_rows_of_another_example() {
    let mut rig = Rig::page("#/chain-of-rolls?page.if1.steps[1,target]=2&page.if1.steps[2,target]=6");
    rig.set("page.example", "Bolt Action").settle();
    assert_eq!(
        Vec::from_iter(rig.state.study.what_ifs()[0].changes.keys().map(ToString::to_string)),
        ["steps[1,target]"]
    );
    assert!(rig.loss().unwrap().starts_with("A what-if had changed a row that is gone"));
}

#[test]
fn a_what_if_that_adds_a_row_still_follows_the_others() {
    let mut rig = army();
    change(on(&mut rig, WhatIfEvent::Add), RowsEvent::Add(None))
        .set("attacker[3,unit]", "Bomber")
        .set("attacker[2,count]", "3");
    on(&mut rig, WhatIfEvent::Choose(None)).set("attacker[1,count]", "5").set("attacker[2,count]", "2").settle();
    assert_eq!(armies(&mut rig), ["5 Tank, 3 Fighter, 1 Bomber", "5 Tank, 2 Fighter"]);
    change(&mut rig, RowsEvent::Swap(0, 1)).set("attacker[2,unit]", "Artillery").settle();
    change(&mut rig, RowsEvent::Add(None));
    assert_eq!(armies(&mut rig)[0], "3 Fighter, 5 Artillery, 1 Infantry, 1 Bomber");
    change(&mut rig, RowsEvent::Remove(1));
    assert_eq!(armies(&mut rig), ["3 Fighter, 1 Infantry, 1 Bomber", "2 Fighter, 1 Infantry"]);
}

#[test]
fn rows_follow_a_unit_that_is_renamed_letter_by_letter() {
    let mut rig = army();
    on(&mut rig, WhatIfEvent::Add).set("attacker[2,unit]", "Tank").settle();
    let stronger = rig.control("units").value.replace("Tank,3", "Tank,5");
    rig.set("units", &stronger);
    let table = on(&mut rig, WhatIfEvent::Choose(None)).control("units").value.clone();
    let before = rig.state.what_ifs[0].answer.clone();
    for name in ["Tan", "", "Fighter", "P", "Panzer"] {
        rig.set("units", &table.replace("Tank", name)).settle();
    }
    assert_eq!(armies(&mut rig), ["2 Panzer, 1 Panzer", "2 Panzer, 1 Fighter"]);
    assert_eq!(rig.state.what_ifs[0].answer, before);
}

fn battle(attacker: &str) -> Rig {
    Rig::page(&study::link::write(
        &study::Study::built_in("battle").with("attacker", attacker).with("defender", "name\nLevy"),
    ))
}

fn counts(rig: &mut Rig) -> String {
    armies(rig)[0].split(", ").map(|line| line.split(':').next().unwrap()).collect::<Vec<_>>().join(", ")
}

#[test]
fn twin_rows_are_told_apart() {
    let mut rig = battle("name,count\nSpear,4\nSpear,4");
    on(&mut rig, WhatIfEvent::Add).set("attacker[2,count]", "9");
    change(on(&mut rig, WhatIfEvent::Choose(None)), RowsEvent::Load("name,count\nSpear,2\nSpear,4".into()));
    assert_eq!(counts(&mut rig), "2 × Spear, 9 × Spear");

    let mut rig = battle("name,count\nSpear,4\nBow,2\nSpear,4");
    change(on(&mut rig, WhatIfEvent::Add), RowsEvent::Remove(0));
    on(&mut rig, WhatIfEvent::Choose(None)).set("attacker[3,count]", "7").settle();
    assert_eq!(counts(&mut rig), "2 × Bow, 7 × Spear");
}

#[test]
fn a_row_is_the_same_row_whichever_side_renames_it() {
    let mut rig = battle("name,count\nSpear,4");
    on(&mut rig, WhatIfEvent::Add).set("attacker[1,name]", "Pike").set("attacker[1,target]", "3").settle();
    change(&mut rig, RowsEvent::Add(None));
    on(&mut rig, WhatIfEvent::Choose(None));
    for typed in ["name,count\nS,4", "name,count\nUnit,4", "name,count\nBill,4", "name,count\nBill,6"] {
        rig.set("attacker", typed).settle();
    }
    assert_eq!(counts(&mut rig), "6 × Pike, 1 × Unit");
}
