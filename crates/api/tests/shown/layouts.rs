//! Which views a page opens with, and which it offers as questions.

use super::*;

/// The ids of the views that are open, and of those that are offered.
fn layout(study: &Study) -> [Vec<String>; 2] {
    let views = api::engine().quick().open(study).unwrap().views();
    let ids = |is_open: bool| {
        let shown = views.iter().filter(|view| view.is_open() == is_open && (is_open || !view.is_spare));
        shown.map(|view| view.id.clone()).collect()
    };
    [ids(true), ids(false)]
}

#[test]
fn a_page_that_names_its_views_gets_no_leftover_ones() {
    let results = "show \"A\" = d6; show \"B\" = d8";
    assert_eq!(layout(&Study::of_source(results)), [vec!["odds"], vec!["summary", "words", "working", "roll"]]);
    let named = Study::of_source(format!("{results}; view mine {{ plot: odds, of: \"A\" }}"));
    assert_eq!(layout(&named), [vec!["mine"], vec!["working", "roll"]]);
}

#[test]
fn a_link_that_has_worked_on_a_leftover_view_still_opens_it() {
    let study = Study::of_source("show \"A\" = d6; show \"B\" = d8; view mine { plot: odds, of: \"A\" }");
    assert_eq!(layout(&study.with("odds.tally", "at_least"))[0], ["mine", "odds"]);
}

#[test]
fn every_view_of_a_listed_page_is_a_question() {
    let engine = api::engine().quick();
    for ruleset in rulesets::listed() {
        let opened = engine.open(&Study::built_in(ruleset.id)).unwrap();
        for view in opened.views().iter().filter(|view| !view.is_spare) {
            let title = opened.spec(view).outline().title;
            assert!(title.ends_with('?'), "{}: {title}", ruleset.id);
        }
    }
}
