//! Routes and the history.

use crate::rig::Rig;
use logic::history::{Entry, Trail, is_worth_a_draft};
use logic::route::{self, Route};
use logic::session::Edited;
use study::{Study, link};

#[test]
fn each_address_names_its_page() {
    let routes = [
        ("", Route::Home),
        ("#/", Route::Home),
        ("#/rulesets", Route::Rulesets),
        ("#/build", Route::Build),
        ("#/table", Route::Import),
        ("#/saved", Route::Saved),
        ("#/guide", Route::Manual("guide", String::new())),
        ("#/Guide", Route::Manual("guide", String::new())),
        ("#/Rommel", Route::Study),
        ("#/reference/loops", Route::Manual("reference", "loops".into())),
        ("#/rommel?factor=3", Route::Study),
        ("#/v9-00000/rommel", Route::Damaged(link::Fault::Newer)),
    ];
    for (address, route) in routes {
        assert_eq!(route::read(address, Vec::new).0, route, "{address}");
    }
}

#[test]
fn the_workbench_opens_on_the_latest_draft_or_else_an_example() {
    let visit = route::read("#/new", || vec![Study::of_source("4d8"), Study::of_source("d4")]).1.unwrap();
    assert_eq!(visit.study.source(), "4d8");
    assert!(visit.is_the_workbench && visit.is_for_editing);
    let edited_game = Study::of_source(format!("{}\nshow \"Mine\" = d6", Study::built_in("rommel").source()));
    let drafts = || vec![edited_game, Study::built_in("rommel").with("crt", "Roll,1\n1,1"), Study::of_source("d4")];
    assert_eq!(route::read("#/new", drafts).1.unwrap().study.source(), "d4");
    assert_eq!(route::read("#/new", Vec::new).1.unwrap().study.source(), rulesets::EXAMPLES[0].1);
}

#[test]
fn a_rule_opens_for_editing_unless_it_is_someone_elses_finished_page() {
    let titled = Study::of_source("title \"Mine\"\nd6");
    let is_for_editing = |study: &Study, drafts| route::read(&link::write(study), || drafts).1.unwrap().is_for_editing;
    assert!(is_for_editing(&Study::of_source("d6"), Vec::new()));
    assert!(!is_for_editing(&titled, Vec::new()));
    assert!(is_for_editing(&titled, vec![titled.clone()]));
    assert!(!is_for_editing(&Study::built_in("rommel"), Vec::new()));
}

#[test]
fn a_burst_of_changes_to_one_thing_is_one_step_for_back() {
    let factor = Edited::Setting("factor".into());
    let mut trail = Trail::default();
    assert_eq!(trail.record("#a", &factor, "#", 100.0), Some(Entry::New));
    assert_eq!(trail.record("#b", &factor, "#a", 600.0), Some(Entry::Replacement));
    assert_eq!(trail.record("#c", &factor, "#b", 1300.0), Some(Entry::New));
    assert_eq!(trail.record("#d", &Edited::Source, "#c", 1400.0), Some(Entry::New));
    assert_eq!(trail.record("#d", &Edited::Source, "#d", 1500.0), None);
    assert_eq!(trail.record("#e", &Edited::Source, "#d", 5000.0), Some(Entry::Replacement));
}

#[test]
fn only_text_and_tables_are_worth_a_draft() {
    let page = Rig::page("#/rommel").state.page;
    assert!(is_worth_a_draft(&Edited::Source, None));
    assert!(is_worth_a_draft(&Edited::Setting("crt".into()), page.as_deref()));
    assert!(!is_worth_a_draft(&Edited::Setting("factor".into()), page.as_deref()));
}
