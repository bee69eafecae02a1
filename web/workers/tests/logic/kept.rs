//! No change loses work: a table has one source of truth, and what is thrown away can be put back.

use crate::rig::{Rig, reply_to, study};
use logic::files::{self, Contents, FileKind};
use logic::session::{Event, Showing};
use logic::{form, notices};
use study::Study;

const TABLE: &str = "table t = \"\"\"\nRoll,Hits\n1-3,0\n4-6,2\n\"\"\"\nparam n = 0\nt[d6] + n";

#[test]
fn the_text_has_the_grids_edits_and_the_grid_the_texts() {
    let mut rig = Rig::own(TABLE);
    assert_eq!(rig.set("t", "Roll,Hits\n1-3,10\n4-6,2").settle().figure(), Some("6"));
    let text = rig.state.study.text().replace("4-6,2", "4-6,4");
    assert_eq!(rig.edit(&text).settle().figure(), Some("7"));
    assert_eq!(rig.control("t").value, "Roll,Hits\n1-3,10\n4-6,4");
    assert_eq!(rig.state.study.get("t"), None);
}

#[test]
fn a_fix_and_its_line_allow_for_the_grids_edits() {
    let mut rig = Rig::own(&format!("{TABLE} + count(6 * d6, 6)"));
    rig.set("t", "Roll,Hits\n1-2,0\n3-4,3\n5-6,6").settle();
    let notice = notices::of_page(&rig.state).remove(0);
    assert_eq!(notice.line, Some(8));
    let text = notices::fixed(&rig.state, &notice.fault.fix.unwrap()).unwrap();
    assert_eq!(rig.edit(&text).settle().figure(), Some("4"));
}

#[test]
fn whatever_throws_settings_away_can_be_undone() {
    let smooth = |rig: &Rig| Event::Act("smooth".into(), rig.card("smooth").actions[0].change.clone());
    let changes: [&dyn Fn(&Rig) -> Event; 4] = [
        &|_| Event::ResetInputs,
        &|_| Event::Set("view1.plot".into(), None),
        &|_| Event::Set("curve.by".into(), Some("modifier".into())),
        &smooth,
    ];
    for change in changes {
        let mut rig = Rig::page("#/rommel?factor=3&curve.to=9&view1.plot=rank&view1.title=Mine&smooth.open=true");
        let table = rig.control("crt").value.replace("\n1,0,0,0,0,0,1", "\n1,0,0,0,0,1,1");
        let before = rig.set("crt", &table).settle().state.study.clone();
        assert_eq!(rig.loss(), None);
        rig.send(change(&rig)).settle();
        assert!(rig.state.study != before && rig.loss().is_some());
        assert_eq!(rig.undo().state.study, before);
        assert_eq!(rig.recorded.last().unwrap().0, before);
    }
}

#[test]
fn a_setting_that_the_text_overrules_can_be_put_back_under_the_new_text() {
    let mut rig = Rig::settled(Showing::WholePage, Study::of_source("param n = 1; n").with("n", "5"));
    assert_eq!(rig.edit("param n = 2; 2 * n").settle().figure(), Some("4"));
    assert_eq!(rig.undo().figure(), Some("10"));
}

fn downloaded_and_opened(study: &Study, name: &str) -> Rig {
    let file = FileKind::Dice.delivery(study, reply_to(&FileKind::Dice.request(study.clone(), name))).text.unwrap();
    let Ok(Contents::Mechanic(opened)) = files::contents(files::plain_sheets(file.as_bytes()).unwrap()) else {
        panic!()
    };
    Rig::settled(Showing::WholePage, opened)
}

#[test]
fn a_file_keeps_its_name_its_format_and_a_mistyped_input() {
    let rig = downloaded_and_opened(&study("#/rommel?factor=lots&modifier=1&page.numbers=count"), "Gazala \"42\"");
    assert_eq!(rig.state.title(), "Gazala \"42\"");
    assert_eq!(form::general_controls(&rig.state.study, false)[0].value, "count");
    assert_eq!([&rig.control("factor").value, &rig.control("modifier").value], ["lots", "1"]);
    assert_eq!(
        notices::about_the_results(&rig.state).unwrap(),
        "“Combat factor” cannot be read. Mend it to see the results."
    );
    assert_eq!(downloaded_and_opened(&Study::of_source("d6"), "Mine").state.title(), "Mine");
}

#[test]
fn what_a_pasted_file_sets_can_be_changed_on_the_page() {
    let mut rig = Rig::own("d6");
    assert_eq!(rig.edit("param n = 1\nn\nset n = \"5\"").settle().figure(), Some("5"));
    let event = form::typed(rig.control("n"), "1");
    assert_eq!(rig.send(event).settle().figure(), Some("1"));
}

#[test]
fn a_picture_is_not_a_rule() {
    let picture = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../static/icon-192.png")).unwrap();
    assert!(
        files::contents(sheet::files::sheets(&picture)).unwrap_err().starts_with("This file cannot be read as text")
    );
}

#[test]
fn each_undo_takes_back_one_change_in_turn() {
    let rule = |rows: &str| format!("table t = \"\"\"\nRoll,Hits\n{rows}\n\"\"\"\nt[d6]");
    let mut rig = Rig::own(&rule("1-3,0\n4-6,2"));
    rig.set("t", "Roll,Hits\n1-3,10\n4-6,2").settle().send(Event::ResetInputs).settle();
    assert_eq!(rig.edit(&rule("1-3,7\n4-6,9")).settle().figure(), Some("8"));
    for figure in ["1", "6", "1"] {
        assert_eq!(rig.undo().figure(), Some(figure));
    }
    assert!(rig.past.is_empty());
}

#[test]
fn an_example_gives_way_again_to_the_words_that_were_typed() {
    let mut rig = Rig::own("d6");
    rig.edit("6 dice hit on 5+").settle().send(Event::Replace(Study::of_source("2d6"), Some("Replaced."))).settle();
    assert_eq!((rig.figure(), rig.loss()), (Some("7"), Some("Replaced.")));
    assert_eq!(rig.undo().state.typed_text(), "6 dice hit on 5+");
    assert_eq!(rig.figure(), Some("2"));
}
