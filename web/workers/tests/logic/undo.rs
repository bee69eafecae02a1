//! The steps of the one Undo.

use logic::undo::{Change, Steps, Way, swapping};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
struct Desk {
    text: Rc<RefCell<&'static str>>,
    steps: Steps,
}

impl Desk {
    fn write(&mut self, text: &'static str, change: Change, now: f64) {
        let own = self.text.clone();
        self.steps.note(change, swapping(self.text.replace(text), move |other| Some(own.replace(other))), now);
    }

    fn go(&mut self, way: Way) -> &'static str {
        self.steps.go(way);
        *self.text.borrow()
    }
}

#[test]
fn any_number_of_removals_are_undone_and_done_again() {
    let mut desk = Desk::default();
    for text in ["abc", "ab", "a"] {
        desk.write(text, Change::loss("Removed."), 0.0);
    }
    assert_eq!(desk.steps.said.as_deref(), Some("Removed."));
    let ways = [Way::Back, Way::Back, Way::Forward, Way::Back, Way::Back, Way::Back];
    assert_eq!(ways.map(|way| desk.go(way)), ["ab", "abc", "ab", "abc", "", ""]);
    desk.write("new", Change::typing("box"), 0.0);
    assert!(!desk.steps.can_go(Way::Forward) && desk.steps.said.is_none());
}

#[test]
fn what_is_typed_in_one_place_without_a_pause_is_undone_together() {
    let mut desk = Desk::default();
    for (text, place, now) in [("D", "one", 0.0), ("DR", "one", 500.0), ("DRE", "two", 600.0), ("DREX", "two", 9000.0)]
    {
        desk.write(text, Change::typing(place), now);
    }
    assert_eq!([Way::Back; 3].map(|way| desk.go(way)), ["DRE", "DR", ""]);
}

#[test]
fn a_step_that_the_store_refuses_can_be_tried_again() {
    let mut steps = Steps::default();
    steps.note(Change::default(), swapping((), |()| None), 0.0);
    steps.go(Way::Back);
    assert!(steps.can_go(Way::Back) && steps.said.unwrap().contains("could not be put back"));
}
