//! Steps that name one another: moving them, and writing them out as text.

use crate::rig::Rig;
use logic::session::{Event, RowsEvent, Showing, WhatIfEvent};
use logic::{form, rows, steps_as_text};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use study::Study;

/// The first goes to the last if it fails, and that one rolls for the hits of the second.
fn steps() -> Rig {
    let rows = "kind,name,failed,count\nTest,A,4\nHandful of dice,B\nTest,C\nSave,D,,2";
    Rig::settled(Showing::WholePage, Study::built_in("sequence").with("steps", rows))
}

fn change(rig: &mut Rig, event: RowsEvent) -> &mut Rig {
    rig.send(Event::Rows("steps".into(), event)).settle()
}

fn choose(rig: &mut Rig, chosen: Option<usize>) -> &mut Rig {
    rig.send(Event::WhatIf(WhatIfEvent::Choose(chosen))).settle()
}

fn line(rig: &Rig, name: &str) -> String {
    rig.state.rows[0].lines.iter().find(|line| line.starts_with(name)).unwrap().clone()
}

#[test]
fn a_step_still_leads_to_the_same_one_when_they_move() {
    let mut rig = steps();
    change(&mut rig, RowsEvent::Swap(2, 3));
    assert_eq!(line(&rig, "A"), "A: Roll 2D6, needing 7 or more. If it fails, go to step 3.");
    change(&mut rig, RowsEvent::Copy(0));
    assert_eq!(line(&rig, "D"), "D: Roll 1 die for each hit from step 3, saving on 4+.");
    assert!(rig.state.rows[0].lines[1].ends_with("go to step 4."));
}

#[test]
fn one_that_has_lost_its_step_takes_its_usual_way_and_says_so() {
    let mut rig = steps();
    change(&mut rig, RowsEvent::Remove(3));
    assert_eq!(line(&rig, "A"), "A: Roll 2D6, needing 7 or more. If it fails, end with “Failure”.");
    assert_eq!(rig.state.loss, Some("The row was removed. Check the row that named it."));
}

#[test]
fn one_that_is_moved_above_its_source_asks_for_another() {
    let mut rig = steps();
    change(&mut rig, RowsEvent::Swap(1, 3));
    assert_eq!(
        rows::fault(&rig.state, "steps", 1).unwrap(),
        "Row 2, How many: Row 4 does not come before this one. Choose again."
    );
}

#[test]
fn a_field_that_is_out_of_sight_holds_nothing_up() {
    let mut rig = steps();
    rig.set("steps[1,kind]", "Handful of dice").settle();
    assert_eq!(rig.set("steps[1,failed]", "9").settle().state.data_state(), "ready");
}

#[test]
fn a_what_if_keeps_its_own_ways_when_the_originals_steps_move() {
    let mut rig = steps();
    rig.send(Event::WhatIf(WhatIfEvent::Add)).settle().set("steps[1,failed]", "3").settle();
    rig.send(Event::WhatIf(WhatIfEvent::Add)).settle();
    change(&mut rig, RowsEvent::Copy(1));
    change(choose(&mut rig, None), RowsEvent::Swap(2, 3));
    assert!(line(choose(&mut rig, Some(1)), "A").ends_with("go to step 4."));
    assert!(line(choose(&mut rig, Some(2)), "A").ends_with("go to step 4."), "{:?}", rig.state.rows[0].lines);
    assert!(rig.state.rows[0].lines[3].starts_with("D: Roll 1 die for each hit from step 2"));
}

#[test]
fn the_text_has_a_line_for_each_step() {
    let text = steps_as_text::of(&Rig::page("#/sequence").state).unwrap();
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| line.contains("=>")).collect();
    assert_eq!(
        lines,
        [
            r#""1. Order" => if 2d6 + 1 >= 7 then {step: "2. Fire"} else {step: "No fire"},"#,
            r#""2. Fire" => {step: "3. Cover", hits: count(6d6, >= 5)},"#,
            r#""3. Cover" => {step: "4. Shaken", hits: count((hits)d6, < 4)},"#,
            r#""4. Shaken" => if hits >= 2 then {step: "5. Morale"} else {step: "Stands"},"#,
            r#""5. Morale" => if 2d6 >= 7 then {step: "Stands"} else {step: "Routs"}"#,
        ]
    );
    assert_eq!(steps_as_text::of(&Rig::page("#/rommel").state), None);
}

#[test]
fn an_edit_of_it_takes_the_place_of_the_form_and_can_be_undone() {
    let mut rig = Rig::page("#/sequence");
    let text = steps_as_text::of(&rig.state).unwrap().replace("2d6 + 1 >= 7", "false");
    rig.send(Event::Replace(steps_as_text::edited(&rig.state, text), None)).settle();
    assert_eq!(rig.card("odds").chart.as_ref().unwrap().x.texts, ["No fire"]);
    assert_eq!(rig.undo().state.study, Study::built_in("sequence"));
}

/// Each result's chances, or `None` where it has a fault.
fn results(study: &Study) -> Vec<Option<Vec<(String, String)>>> {
    let chances = |odds: &views::prelude::Odds| {
        let mut all: Vec<_> = odds
            .dist
            .outcomes()
            .map(|own| (own.to_string(), odds.dist.chance(|other| other == own).to_string()))
            .collect();
        all.sort();
        all
    };
    let engine = api::engine();
    let opened = engine.open(study).unwrap_or_else(|fault| panic!("{}\n{}", fault.message, study.source()));
    let is_of_a_stray_step = |warning: &lang::Fault| warning.message.starts_with("Nothing here ever gives");
    assert!(opened.mechanic().warnings.iter().all(is_of_a_stray_step), "{}", study.source());
    opened.results().iter().map(|entry| entry.odds.as_deref().ok().map(chances)).collect()
}

#[test]
fn the_text_of_any_steps_gives_the_odds_that_the_page_does() {
    let mut sound = 0;
    for seed in 0..60 {
        let mut random = rand_pcg::Pcg64::seed_from_u64(seed);
        let rows = format!(
            "kind,roll,their_roll,sides,total,dice_count{}",
            "\nTest,D4,D3-1,4,3,2".repeat(random.random_range(2..=5))
        );
        let start = Study::built_in("sequence").with("steps", rows).with("our_units", "3").with("their_units", "2");
        let mut rig = Rig::settled(Showing::FirstView, start);
        // The kinds come first, since they say which other fields there are.
        for are_kinds in [true, false] {
            for control in rig.state.page.clone().unwrap().controls().filter(|control| control.key.field().is_some()) {
                let is_its_turn = (control.key.field().unwrap().name == "kind") == are_kinds && !control.is_a_target;
                if let Some(choice) =
                    form::choices(control).choose(&mut random).filter(|_| is_its_turn && (are_kinds || random.random()))
                {
                    rig.set(&control.key, &choice.value);
                }
            }
            rig.settle();
        }
        let text = steps_as_text::of(&rig.state).unwrap();
        let wanted = results(&rig.state.study);
        assert_eq!(results(&Study::of_source(&text)), wanted, "{text}");
        sound += usize::from(wanted[0].is_some());
    }
    assert!(sound > 30, "{sound}");
}

#[test]
fn the_text_of_a_long_fight_is_no_more_work_than_the_page_allows() {
    let rig = Rig::page("#/sequence?page.example=A%20firefight,%20turn%20after%20turn&our_units=20&their_units=20");
    let engine = api::engine().quick();
    let opened = engine.open(&Study::of_source(steps_as_text::of(&rig.state).unwrap())).unwrap();
    assert!(opened.results().iter().all(|entry| entry.odds.is_ok()));
}
