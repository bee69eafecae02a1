//! No form is refused anywhere in its ranges.

use crate::random_form::random_study;
use crate::rig::Rig;
use logic::messages::Worker;
use logic::session::Showing;

/// It stops at the first, hurried answer, which is what a visitor sees within the time that is promised.
#[test]
fn each_form_answers_at_random_points_at_length() {
    let seeds = std::env::var("HITCURVE_SEEDS").map_or(6, |seeds| seeds.parse().unwrap());
    for ruleset in rulesets::listed() {
        for seed in 0..seeds {
            let mut rig = Rig::loading(Showing::WholePage, random_study(ruleset.id, seed));
            rig.step(Worker::Engine);
            let (page, faults) = (rig.state.page.as_ref(), &rig.state.faults);
            let is_answered = page
                .is_some_and(|page| page.has_results && !page.answer.is_empty() && !page.has_bad_input())
                && faults.iter().all(|fault| fault.is_warning());
            assert!(is_answered, "{} at seed {seed}: {faults:?}", ruleset.id);
        }
    }
}
