//! Faults as the page shows them.

use crate::rig::Rig;
use lang::{Fault, Span};
use logic::notices;
use study::Key;

#[test]
fn a_fault_has_its_line_and_a_fix_that_waits_for_fresh_text() {
    let mut rig = Rig::own("let r = 3d6\ncount(r, +5)");
    let notice = notices::foremost(&rig.state).unwrap();
    assert_eq!(notice.line, Some(2));
    let fix = notice.fault.fix.unwrap();
    assert_eq!(notices::fixed(&rig.state, &fix).unwrap(), "let r = 3d6\ncount(r, 5+)");
    rig.edit("# A remark moves it all.\nlet r = 3d6\ncount(r, +5)");
    assert_eq!(notices::of_page(&rig.state).len(), 1);
    assert_eq!(notices::fixed(&rig.state, &fix), None);
}

#[test]
fn an_estimate_is_offered_for_a_limit_of_exactness() {
    let many_outcomes = "d100000 * 100000 + d100000 > 5000100000";
    let many_states = "loop {x: 0} until x == 1 next {x: x + d{-2, 2}}";
    for source in [many_outcomes, many_states] {
        let mut rig = Rig::own(source);
        assert!(notices::of_page(&rig.state)[0].offers_an_estimate, "{source}");
        assert!(notices::of_view(&rig.state, &rig.state.views[0]).unwrap().offers_an_estimate, "{source}");
        rig.set(Key::ESTIMATE, "true");
        assert!(!notices::of_page(&rig.state)[0].offers_an_estimate);
    }
}

#[test]
fn no_estimate_is_offered_where_it_would_not_help() {
    for source in ["1000000000d6", "d6 div 0", "d6 +"] {
        assert!(!notices::of_page(&Rig::own(source).state)[0].offers_an_estimate, "{source}");
    }
}

#[test]
fn many_faults_in_the_text_do_not_hide_one_in_the_settings() {
    let mut state = Rig::own("d6 + d6 + d6").state;
    state.faults = (1..9).map(|end| Fault::warning(Span::new(0, end), "In the text.")).collect();
    state.faults.push(Fault::warning(Span::default(), "In the link."));
    let shown = notices::of_page(&state);
    assert_eq!(shown.len(), 6);
    assert_eq!(shown[5].fault.message, "In the link.");
    assert_eq!(shown[5].line, None);
}

#[test]
fn dimmed_or_missing_results_are_explained() {
    let mut rig = Rig::page("#/rommel");
    assert_eq!(notices::about_the_results(&rig.state), None);
    rig.set("factor", "lots").settle();
    assert!(notices::about_the_results(&rig.state).unwrap().contains("last good ones"));
    assert!(notices::about_the_results(&Rig::page("#/rommel?factor=lots").state).unwrap().contains("Mend it"));
}
